import type { DroppedFile } from './droppedFiles.js';

export type Editor = 'Tiled' | 'LDtk';

/** The editor whose map this is. Undefined for a tileset, a template, an image or anything else. */
export async function editorOf({ path, file }: DroppedFile): Promise<Editor | undefined> {
  if (/\.tm[xj]$/i.test(path)) return 'Tiled';
  if (/\.ldtk$/i.test(path)) return 'LDtk';
  if (/\.xml$/i.test(path)) return /<map\s[^>]*\btilewidth=/.test(await file.text()) ? 'Tiled' : undefined;
  if (!/\.json$/i.test(path)) return undefined;
  // It is searched and not parsed, so that a damaged map reaches its loader, which says what is wrong.
  const text = await file.text();
  if (/"jsonVersion"\s*:/.test(text) && /"defs"\s*:/.test(text)) return 'LDtk';
  const isTiled = /"layers"\s*:/.test(text) && /"(tilewidth|tilelayer|objectgroup)"/.test(text);
  return isTiled ? 'Tiled' : undefined;
}
