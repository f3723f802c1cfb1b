// Installs the locked dependencies if any is missing or stale, so that one command works on a fresh clone.
// The arguments are the folders to do it in; by default, the top one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './project.js';

function isInstalled(project, [folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = join(project, folder, 'package.json');
  return existsSync(join(root, manifest)) && readJson(manifest).version === version;
}

for (const project of process.argv.length > 2 ? process.argv.slice(2) : ['.']) {
  const { name, packages } = readJson(project, 'package-lock.json');
  if (Object.entries(packages).every((entry) => isInstalled(project, entry))) continue;
  console.log(`Installing the dependencies of ${name}…`);
  const command = 'npm install --no-save --include=dev --ignore-scripts';
  const { status } = spawnSync(command, { cwd: join(root, project), shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
