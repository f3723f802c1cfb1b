import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Gives a function that writes texts, by path, to a new folder, and returns the paths of what is at its top. */
export function useDisk() {
  let root;
  beforeAll(() => (root = mkdtempSync(join(tmpdir(), 'maps-'))));
  afterAll(() => rmSync(root, { recursive: true }));
  return (texts) => {
    const folder = mkdtempSync(join(root, 'drop-'));
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return [...new Set(Object.keys(texts).map((path) => join(folder, path.split('/')[0])))];
  };
}

/** Drags real files and folders over the page, as the desktop does. */
export async function drag({ page }, files, types = ['dragEnter', 'dragOver', 'drop']) {
  const desktop = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of types) await desktop.send('Input.dispatchDragEvent', { type, x: 200, y: 150, data });
}
