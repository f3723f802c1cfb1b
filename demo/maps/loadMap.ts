import { type Level, loadLDtk, loadTiled, type Piece } from 'matter-character/levels';
import { isGround, isSpawn } from '../scenes/map/spawn.js';
import type { Editor } from './editorOf.js';
import { type FileStore, nameOf, type StoredFile } from './FileStore.js';
import { type LevelChoice, levelChoicesOf } from './ldtkLevels.js';

export interface MapFile {
  file: StoredFile;
  editor: Editor;
}

/** What the user has asked to play. */
export interface Selection {
  map: MapFile;
  /** The label of one of an LDtk project's levels. Left out, the first. */
  level?: string;
  /** All that is in these is solid, and the rest is as the map says. */
  solidLayers: readonly string[];
}

export interface LoadResult {
  /** Only if there is something in it to stand on. */
  level?: Level;
  /** Those of an LDtk project, and the one that was loaded. */
  levelChoices: LevelChoice[];
  levelChoice?: LevelChoice;
  /** The files that were read. */
  used: Set<StoredFile>;
  /** The names of those that were asked for, and have not been dropped. */
  missing: Set<string>;
  /** The layers that have anything in them. */
  layers: Set<string>;
  /** The loader's refusal, unless it was only that nothing is solid. */
  error?: string;
}

/** The loader's cure for this is `kindOf`, which the page offers as tick boxes. */
const NOTHING_SOLID = ': nothing in it is solid by default.';

export async function loadMap({ map, level, solidLayers }: Selection, store: FileStore): Promise<LoadResult> {
  const { file, editor } = map;
  const levelChoices = editor === 'LDtk' ? levelChoicesOf(await file.Read()) : [];
  const levelChoice = levelChoices.find(({ label }) => label === level) ?? levelChoices.at(0);
  const result: LoadResult = {
    levelChoices,
    levelChoice,
    used: new Set(),
    missing: new Set(),
    layers: new Set(),
  };

  function read(path: string): Promise<string> {
    const found = path === file.path ? file : store.Find(path);
    if (!found) {
      result.missing.add(nameOf(path));
      throw new Error('it has not been dropped');
    }
    result.used.add(found);
    return found.Read();
  }

  function kindOf(piece: Piece): 'solid' | undefined {
    result.layers.add(piece.layer);
    return solidLayers.includes(piece.layer) && !isSpawn(piece) ? 'solid' : undefined;
  }

  try {
    const load = editor === 'LDtk' ? loadLDtk : loadTiled;
    const loaded = await load(file.path, { read, kindOf, ...levelChoice?.options });
    if (loaded.bodies.some(isGround)) result.level = loaded;
  } catch (error) {
    const { message } = error as Error;
    if (!message.includes(NOTHING_SOLID)) result.error = message;
  }
  return result;
}
