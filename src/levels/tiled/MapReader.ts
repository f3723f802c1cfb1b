import { failCycle } from '../Files.js';
import type { Fields } from './Fields.js';
import { readLayers } from './readLayers.js';
import { readObject } from './readObject.js';
import { readTileset } from './readTileset.js';
import { expectType, type FileType, type TiledFiles } from './TiledFiles.js';
import type { NumberedTileset, Size, TiledMap, TiledObject, Tileset } from './TiledMap.js';

/** Makes one model of a map's files, reading each tileset and template once. */
export class MapReader {
  private readonly tilesets = new Map<Fields, Tileset>();
  private readonly templates = new Map<Fields, TiledObject>();
  /** The files that are being read, each named by the one before. */
  private readonly chain: Fields[];
  private readonly cell: Size;

  constructor(private readonly files: TiledFiles) {
    const { map } = files;
    this.chain = [map];
    this.cell = { width: map.whole('tilewidth', 1), height: map.whole('tileheight', 1) };
  }

  read(): TiledMap {
    const { map } = this.files;
    const tilesets = this.numbered(map.list('tilesets', 'tileset'));
    return {
      size: { width: map.whole('width', 0), height: map.whole('height', 0) },
      isInfinite: Boolean(map.raw('infinite')),
      cell: this.cell,
      tilesets,
      layers: readLayers(map, (object) => this.object(object, tilesets)),
    };
  }

  private numbered(tilesets: Fields[]): NumberedTileset[] {
    return tilesets
      .map((fields) => ({ firstGid: fields.whole('firstgid', 1), tileset: this.tileset(fields) }))
      .sort((one, other) => one.firstGid - other.firstGid);
  }

  private tileset(fields: Fields): Tileset {
    const file = this.files.namedBy(fields, 'source');
    if (!file) return readTileset(fields, this.cell, (shape) => this.object(shape, []));
    return this.once(file, 'tileset', this.tilesets, () => this.tileset(file));
  }

  private object(fields: Fields, tilesets: NumberedTileset[]): TiledObject {
    const file = this.files.namedBy(fields, 'template');
    const template = file && this.once(file, 'template', this.templates, () => this.template(file));
    return readObject(fields, tilesets, template);
  }

  /** A template numbers its tiles by a tileset of its own. */
  private template(file: Fields): TiledObject {
    return this.object(
      file.child('object'),
      this.numbered(file.has('tileset') ? [file.child('tileset')] : []),
    );
  }

  private once<T>(file: Fields, type: FileType, done: Map<Fields, T>, read: () => T): T {
    const known = done.get(file);
    if (known) return known;
    if (this.chain.includes(file)) failCycle([...this.chain, file].map(({ path }) => path));
    expectType(file, type);
    this.chain.push(file);
    const result = read();
    this.chain.pop();
    done.set(file, result);
    return result;
  }
}
