// Builds dist/esm and dist/cjs with one file for each source file, so that the entry points share modules.
import { build } from 'esbuild';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { root } from './project.js';

/** `require` cannot load these, or what they import, in Jest or an older Node, so dist/cjs gets copies. */
const ESM_ONLY = ['@kninnug/constrainautor', 'clipper2-ts', 'delaunator', 'earcut', 'tinyqueue'];

const dist = join(root, 'dist');
const copyOf = (library) => join(dist, 'cjs', 'vendor', `${library.split('/').at(-1)}.js`);

function stop(diagnostics) {
  const host = {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => root,
    getNewLine: () => '\n',
  };
  throw new Error(`Cannot build the package:\n${ts.formatDiagnostics(diagnostics, host)}`);
}

/** Types are checked by `tsc`, not here: this also runs on each install from a git URL. */
function compile(folder, module, rewrite = (_path, code) => code) {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    join(root, 'scripts', 'tsconfig.build.json'),
    { module, outDir: join(dist, folder), noCheck: true },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => stop([diagnostic]) },
  );
  const program = ts.createProgram(fileNames, options);
  const emitted = program.emit(undefined, (path, code) => ts.sys.writeFile(path, rewrite(path, code)));
  const diagnostics = [...program.getSyntacticDiagnostics(), ...emitted.diagnostics];
  if (diagnostics.length > 0) stop(diagnostics);
}

function requireCopies(path, code) {
  return code.replace(/require\("([^"]+)"\)/g, (call, library) => {
    if (!ESM_ONLY.includes(library)) return call;
    return `require("./${relative(dirname(path), copyOf(library)).replaceAll('\\', '/')}")`;
  });
}

function licenceOf(folder) {
  const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`Cannot copy ${folder} into the package: it has no licence file.`);
  const text = readFileSync(join(root, folder, file), 'utf8');
  return `/*! ${folder.split('node_modules/').at(-1)}\n\n${text.trim().replaceAll('*/', '* /')}\n*/\n`;
}

async function copyAsCommonJs(library) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [library],
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    metafile: true,
    write: false,
  });
  const folders = Object.keys(metafile.inputs).map(
    (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)[0],
  );
  ts.sys.writeFile(copyOf(library), [...new Set(folders)].map(licenceOf).join('') + outputFiles[0].text);
}

rmSync(dist, { recursive: true, force: true });
compile('esm', ts.ModuleKind.ESNext);
compile('cjs', ts.ModuleKind.CommonJS, requireCopies);
await Promise.all(ESM_ONLY.map(copyAsCommonJs));
writeFileSync(join(dist, 'cjs', 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
