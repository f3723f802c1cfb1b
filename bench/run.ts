// Runs each bench/*.bench.ts in a process of its own, so that one's heap and compiled code cannot
// colour the next. `npm run bench -- name` runs those whose file name contains `name`.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = dirname(fileURLToPath(import.meta.url));
const wanted = process.argv.slice(2);
const all = readdirSync(folder)
  .filter((file) => file.endsWith('.bench.ts'))
  .sort();
const unknown = wanted.find((name) => !all.some((file) => file.includes(name)));
if (unknown !== undefined) {
  console.error(`No benchmark matches "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`);
const chosen = all.filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
const failed = chosen.filter((file) => {
  // Bundled as a game is. Under tsx, each closure would be given its name as it was made, which is slow.
  const outfile = join(folder, '..', '.cache', 'bench', file.replace(/\.ts$/, '.mjs'));
  buildSync({
    entryPoints: [join(folder, file)],
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
  });
  return spawnSync(process.execPath, ['--expose-gc', outfile], { stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}`);
  process.exit(1);
}
