// Type-checks each ```ts block of the docs against the built package, and follows their links.
// A block is a module of its own; one fenced "```ts continued" goes on from the block before it.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { root } from './project.js';

const folder = join(root, '.cache', 'samples');
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, text: readFileSync(join(root, page), 'utf8') }));

const FENCE = /^ *```(.*)\r?\n([^]*?)^ *```/gm;
const JEST_GLOBALS = ['describe', 'expect', 'it', 'test']
  .map((name) => `declare const ${name}: typeof import('@jest/globals').${name};`)
  .join('\n');

/** Each sample's code stands on the same lines as in its page, so that errors name the page's line. */
function samplesOf({ page, text }) {
  const samples = [];
  for (const { 1: info, 2: code, index } of text.matchAll(FENCE)) {
    if (!/^(ts|typescript)\b/.test(info)) continue;
    if (!info.includes('continued') || samples.length === 0) samples.push({ page, code: '' });
    const sample = samples.at(-1);
    const gap = text.slice(0, index).split('\n').length - sample.code.split('\n').length + 1;
    sample.code += '\n'.repeat(gap) + code;
  }
  return samples;
}

function typeErrors(samples) {
  rmSync(folder, { recursive: true, force: true });
  const files = samples.map((_, index) => join(folder, `${index}.ts`));
  const globals = join(folder, 'globals.d.ts');
  samples.forEach(({ code }, index) => ts.sys.writeFile(files[index], code));
  ts.sys.writeFile(globals, JEST_GLOBALS);
  const program = ts.createProgram([...files, globals], {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: ['node'],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  });
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    const page = file && samples[files.indexOf(join(file.fileName))]?.page;
    const place =
      file &&
      `${page ?? relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1}`;
    return `${place ?? 'samples'}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

/** Headings become anchors as on GitHub. */
function hasAnchor(file, anchor) {
  const headings = readFileSync(file, 'utf8')
    .replace(FENCE, '')
    .matchAll(/^#+ (.*)/gm);
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  return [...headings].some(([, heading]) => anchorOf(heading) === anchor);
}

function leadsSomewhere(page, target) {
  const [path, anchor] = target.split('#');
  const file = path ? join(root, dirname(page), path) : join(root, page);
  return existsSync(file) && (anchor === undefined || hasAnchor(file, anchor));
}

function brokenLinks({ page, text }) {
  const prose = text.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\((?!\w+:)([^)\s]+)/g)]
    .filter(([, target]) => !leadsSomewhere(page, target))
    .map(([, target]) => `${page}: the link to ${target} leads nowhere.`);
}

const samples = pages.flatMap(samplesOf);
const problems = [...typeErrors(samples), ...pages.flatMap(brokenLinks)];
if (samples.length === 0) problems.push('No samples were found.');
for (const problem of problems) console.error(problem);
console.log(`Checked ${samples.length} samples in ${pages.length} pages: ${problems.length} problems.`);
process.exitCode = problems.length > 0 ? 1 : 0;
