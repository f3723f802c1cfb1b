// Makes a user's project for each version of Phaser, from the packed package, for the specs in spec/phaser.
import { buildSync } from 'esbuild';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './project.js';

const folder = join(root, '.cache', 'phaser');

const compilerOptions = {
  strict: true,
  target: 'es2022',
  module: 'esnext',
  moduleResolution: 'bundler',
  types: [],
  // Phaser's own declarations need it.
  skipLibCheck: true,
  noEmit: true,
};

function npm(cwd, command) {
  execSync(`npm ${command} --loglevel=error`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
}

function makeProject(version, tarball) {
  const project = join(folder, version.split('.')[0]);
  cpSync(join(root, 'demo', 'phaser'), join(project, 'demo'), { recursive: true });
  cpSync(join(root, 'spec', 'phaser', 'programs'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  npm(project, `install --prefer-offline --no-audit --no-fund ../${tarball} phaser@${version}`);
  for (const [globalName, entry] of Object.entries({ demo: 'demo/main.ts', sandbox: 'sandbox.js' })) {
    const outfile = `${globalName}.bundle.js`;
    buildSync({ absWorkingDir: project, entryPoints: [entry], bundle: true, globalName, outfile });
  }
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
npm(root, 'pack --pack-destination .cache/phaser');
const [tarball] = readdirSync(folder);
for (const alias of ['phaser', 'phaser4']) {
  makeProject(readJson('node_modules', alias, 'package.json').version, tarball);
}
