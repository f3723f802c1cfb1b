// A map as the loader uses it, whatever format and version it was saved in: references are followed,
// templates applied and groups flattened.

import type { Vector } from '../../geometry/Vector.js';
import type { Properties } from '../Level.js';

export interface Size {
  width: number;
  height: number;
}

export interface TiledMap {
  /** In cells. An infinite map pays no heed to it. */
  size: Size;
  isInfinite: boolean;
  cell: Size;
  /** In the order of their `firstGid`. */
  tilesets: NumberedTileset[];
  layers: Layer[];
}

export interface Layer {
  name: string;
  type: string;
  properties: Properties;
  /** The group that it is in. */
  parent: Layer | undefined;
  /** In pixels, with that of its groups. */
  offset: Vector;
  chunks: Chunk[];
  objects: TiledObject[];
}

/** A rectangle of cells. A layer of a finite map has one. */
export interface Chunk extends Size {
  column: number;
  row: number;
  /** Row by row, and 0 for an empty cell. They are decoded only when asked for. */
  gids: () => ArrayLike<number>;
}

export interface Tileset {
  /** Only those that have something of their own. */
  tiles: Map<number, Tile>;
  /** What every other tile is like. */
  plainTile: Tile;
  /** How far from its place a tile is drawn. */
  offset: Vector;
  /** The point of a tile object that its x and y give, as shares of its width and height. */
  anchor: Vector;
  /** Whether tiles in a layer are scaled to the map's cell. */
  fitsGrid: boolean;
  /** Whether a scaled tile keeps its proportions. */
  keepsAspect: boolean;
}

export interface NumberedTileset {
  firstGid: number;
  tileset: Tileset;
}

export interface Tile extends Size {
  type: string;
  properties: Properties;
  /** Its collision shapes, from its top left corner. */
  shapes: TiledObject[];
}

/** What a global tile id stands for: a tile, and how it is flipped. */
export interface Stamp {
  tileset: Tileset;
  id: number;
  tile: Tile;
  flipsX: boolean;
  flipsY: boolean;
  /** Done before the flips. With one of them, it makes a quarter turn. */
  swapsAxes: boolean;
}

export type Form = 'rectangle' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point' | 'text';

export interface TiledObject extends Vector, Size {
  /** Objects have had one since Tiled 0.11. */
  id: number | undefined;
  name: string;
  type: string;
  properties: Properties;
  /** In degrees, clockwise about its x and y. */
  rotation: number;
  form: Form;
  /** Of a polygon or a polyline, from its x and y. */
  points: Vector[];
  /** Of a tile object. */
  stamp: Stamp | undefined;
}
