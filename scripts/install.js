// Installs the locked dependencies if any is missing or stale, so that one command works on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './project.js';

const { packages } = readJson('package-lock.json');

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  return (
    existsSync(join(root, folder, 'package.json')) && readJson(folder, 'package.json').version === version
  );
}

if (!Object.entries(packages).every(isInstalled)) {
  console.log('Installing dependencies…');
  const command = 'npm install --no-save --include=dev --ignore-scripts';
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' }).status ?? 1;
}
