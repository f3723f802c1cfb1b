import { join } from 'node:path';
import { checkout, run } from '../package/consumer.js';
import { projectOf, VERSIONS } from './support/index.js';

it.each(VERSIONS)("the demo and programs/types.ts type-check against Phaser %i's own types", (version) => {
  const tsc = join(checkout, 'node_modules/typescript/bin/tsc');
  const files = run(projectOf(version), process.execPath, tsc, '--listFiles').split(/\r?\n/);
  for (const file of ['demo/Play.ts', 'types.ts', 'node_modules/phaser/types/phaser.d.ts']) {
    expect(files).toContainEqual(expect.stringContaining(`.cache/phaser/${version}/${file}`));
  }
});
