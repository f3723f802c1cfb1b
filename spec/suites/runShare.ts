import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The folders of `spec` in each suite. Any that is named nowhere is in `rest`. */
const shares = {
  controller: ['controller', 'character', 'geometry', 'world', 'soak', 'support'],
  navigation: ['navigation', 'demo'],
};
/** These need a browser or a fresh install, and have commands of their own. */
const LEFT_OUT = ['browser', 'online', 'package', 'phaser'];

export function runShare(name) {
  const root = join(__dirname, '..');
  for (const file of readdirSync(root, { recursive: true }).sort()) {
    const [folder] = file.split(sep);
    const share = Object.keys(shares).find((each) => shares[each].includes(folder)) ?? 'rest';
    if (share !== name || !file.endsWith('.spec.ts') || LEFT_OUT.includes(folder)) continue;
    describe(file, () => {
      jest.requireActual(join(root, file));
      afterAll(() => jest.restoreAllMocks());
    });
  }
}
