import { isObject } from '../../core/checks.js';
import { failCycle, failDamaged, failIn, parseJson, resolvePath } from '../Files.js';
import type { LevelBuilder } from '../LevelBuilder.js';
import { Fields } from './Fields.js';
import { fromXml } from './fromXml.js';
import { tilesById } from './readTileset.js';

export type FileType = 'map' | 'tileset' | 'template';

/** A map names a template, which names a tileset, whose shapes name a template: real chains end by then. */
const MAX_CHAIN = 8;

/** Tiled's own tileset for automapping rules is inside the program. */
const BUILT_IN = /^(qrc)?:\//;

/** A map's file and all that it leads to. They are fetched first, side by side, so that reading need not wait. */
export class TiledFiles {
  private readonly paths = new Set<string>();
  private readonly byPath = new Map<string, Fields>();

  private constructor(private readonly builder: LevelBuilder) {}

  static async open(builder: LevelBuilder): Promise<TiledFiles> {
    const opened = new TiledFiles(builder);
    await opened.fetch(builder.path, []);
    return opened;
  }

  get map(): Fields {
    return this.byPath.get(this.builder.path)!;
  }

  /** The file that a field names, if it names one. */
  namedBy(owner: Fields, key: 'source' | 'template'): Fields | undefined {
    const [path] = pathIn(owner, key);
    return path === undefined ? undefined : this.byPath.get(path);
  }

  /** `chain` has the files that led to this one. */
  private async fetch(path: string, chain: string[]): Promise<void> {
    if (this.paths.has(path)) return;
    this.paths.add(path);
    // A cycle does not always come back to the same path: a server may give one file for many.
    if (chain.length >= MAX_CHAIN) failCycle([...chain, path]);
    const file = parse(path, await this.builder.files.text(path, chain.at(-1)));
    if (chain.length === 0) expectOrthogonalMap(file);
    this.byPath.set(path, file);
    const named = this.builder.reading(path, () => new Set(pathsIn(file)));
    await Promise.all([...named].map((next) => this.fetch(next, [...chain, path])));
  }
}

export function expectType(file: Fields, type: FileType): void {
  const found = typeOf(file);
  if (found === type) return;
  failIn(
    file.path,
    found ? `it is a ${found}, not a ${type}` : `it is not a Tiled ${type}`,
    type === 'map' ? 'Give a map that Tiled saved as TMX or JSON.' : 'Check the file that names it.',
  );
}

function expectOrthogonalMap(map: Fields): void {
  expectType(map, 'map');
  const orientation = map.text('orientation');
  if (orientation === '' || orientation === 'orthogonal') return;
  failIn(
    map.path,
    `it is ${orientation === 'staggered' ? 'isometric (staggered)' : orientation}, and only orthogonal maps can be loaded`,
    'Draw the level on a map whose orientation is Orthogonal.',
  );
}

/** Old JSON does not say what it is. */
function typeOf(file: Fields): FileType | undefined {
  if (file.has('layers')) return 'map';
  if (file.has('object')) return 'template';
  return file.has('tilewidth') || file.raw('type') === 'tileset' ? 'tileset' : undefined;
}

/** The format is told from the text, since either is saved under several endings. */
function parse(path: string, text: string): Fields {
  const json = text.startsWith('<') ? parseXml(path, text) : parseJson(path, text);
  return new Fields(isObject(json) ? json : {}, path, 'the file');
}

function parseXml(path: string, text: string): unknown {
  try {
    return fromXml(text);
  } catch (cause) {
    failDamaged(path, (cause as Error).message.split('\n')[0], cause);
  }
}

/** Every file that a part of a file names, at any depth. */
function pathsIn(part: Fields): string[] {
  const inner = [
    ...part.list('tilesets', 'tileset'),
    ...part.list('layers', 'layer'),
    ...part.list('objects', 'object'),
    ...tilesById(part).map(([, tile]) => tile),
    ...['tileset', 'object', 'objectgroup'].filter((key) => part.has(key)).map((key) => part.child(key)),
  ];
  return [...pathIn(part, 'source'), ...pathIn(part, 'template'), ...inner.flatMap(pathsIn)];
}

function pathIn(owner: Fields, key: string): string[] {
  const named = owner.text(key);
  return named === '' || BUILT_IN.test(named) ? [] : [resolvePath(owner.path, named)];
}
