import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const checkout = join(__dirname, '..', '..');
export const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
export const entryPoints = [
  '',
  '/fsm',
  '/behavior',
  '/animation',
  '/moves',
  '/levels',
  '/navigation',
  '/pixi',
  '/phaser',
  '/inspector',
].map((path) => `matter-character${path}`);

/** Runs a program and returns what it printed; if it fails, throws with all that it said. */
export function run(cwd, program, ...args) {
  const shell = program === 'npm' && process.platform === 'win32';
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, shell, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

export function packTarball(folder) {
  return join(
    folder,
    run(checkout, 'npm', 'pack', '--silent', '--pack-destination', folder).split('\n').at(-1),
  );
}

/** A repository of the work tree as it stands, with nothing built or installed. */
export function publishToGit(folder) {
  const repository = join(folder, 'repository');
  const files = run(checkout, 'git', 'ls-files', '--cached', '--others', '--exclude-standard', '-z').split(
    '\0',
  );
  for (const file of files.filter((file) => file && existsSync(join(checkout, file)))) {
    cpSync(join(checkout, file), join(repository, file));
  }
  const settings = ['user.name=Spec', 'user.email=spec@example.com', 'commit.gpgsign=false'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'Spec');
  return `git+${pathToFileURL(repository)}`;
}

/** A user's project, outside the checkout. */
export class Consumer {
  constructor(readonly folder) {
    mkdirSync(folder);
    this.write('package.json', '{ "private": true }');
  }

  install(...packages) {
    run(this.folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  }

  write(file, text) {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text);
  }

  node(...args) {
    return run(this.folder, process.execPath, ...args);
  }

  /** Runs one of the checkout's tools, so that the project needs none of its own. */
  tool(script, ...args) {
    return this.node(join(checkout, 'node_modules', script), ...args);
  }
}
