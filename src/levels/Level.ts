import type { Vector } from '../geometry/Vector.js';
import type { MatterLibrary } from '../world/matter/copies.js';
import type { Body } from '../world/matter/types.js';

/** What a tile, an IntGrid value or an object is to a character. */
export type Kind = 'solid' | 'one-way' | 'ladder' | 'water' | 'sensor' | 'empty';

/** By name, with the types that the editor gives them. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only the map's maker knows their types
export type Properties = Record<string, any>;

/** A tile, an IntGrid value or an object, as `kindOf` is asked about it. */
export interface Piece {
  /** The name of its layer. */
  layer: string;
  /** A tile's id in its tileset, or the IntGrid value. Undefined for an object that shows no tile. */
  id: number | undefined;
  /** Empty if it has none. */
  name: string;
  /** Its class or type in Tiled, or an entity's identifier in LDtk. Empty if it has none. */
  type: string;
  properties: Properties;
}

export interface LevelOptions {
  /** Gives a file's text. The default is `fetch`. Images are never read. */
  read?: (path: string) => string | Promise<string>;
  /** Says what a piece is, or returns `undefined` to follow what the map says. */
  kindOf?: (piece: Piece) => Kind | undefined;
  /** The copy of Matter to make the bodies with, if it is not the `matter-js` that this package imports. */
  matter?: MatterLibrary;
}

/** An object or an entity. */
export interface Marker {
  /** What other objects' properties refer to it by: its id in Tiled, or its iid in LDtk. */
  id?: number | string;
  name: string;
  type: string;
  /** Its centre. */
  position: Vector;
  width: number;
  height: number;
  properties: Properties;
  /** The corners of a Tiled polyline or polygon, in the world and in the order drawn. */
  points?: Vector[];
  /** Absent if its kind is `'empty'` or it has no outline, as for a point. It is also among the level's `bodies`. */
  body?: Body;
}

export interface Level {
  /** All static, and each labelled with its kind. Add them to the world. */
  bodies: Body[];
  markers: Marker[];
  /** The size of a cell of the map's grid. */
  tileSize: { width: number; height: number };
  /** What the map covers, in the world. */
  bounds: { min: Vector; max: Vector };
}
