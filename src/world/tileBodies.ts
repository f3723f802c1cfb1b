import type Matter from 'matter-js';
import { checkKeys, checkPositive, checkVector } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Vector } from '../geometry/Vector.js';
import type { Corners } from './joinOutlines.js';
import { resolveMatter, type MatterLibrary } from './matter/copies.js';
import { band, TileJoiner } from './TileJoiner.js';
import { BUILDING, type SlopeTile, type Tile, tileReader } from './tileLegend.js';

/** Rows from top to bottom. A row is a string with one character to a tile, or an array of tile ids. */
export type TileGrid = readonly ArrayLike<string | number>[];

export interface TileOptions {
  /** The side of a tile, in pixels. Default 32. */
  tileSize?: number;
  /** For tiles that are not square. Each defaults to `tileSize`. */
  tileWidth?: number;
  tileHeight?: number;
  /** Where the map's top left corner lies in the world. Default (0, 0). */
  origin?: Readonly<Vector>;
  /** What cells mean, besides or instead of `#` and 1 (solid), `-` (one-way), `/`, `\`, `H` (ladder), `~` (water), and `.`, space, 0 and -1. */
  legend?: Readonly<Record<string | number, Tile>>;
  /** The copy of Matter to make the bodies with, if it is not the `matter-js` that this package imports. */
  matter?: MatterLibrary;
}

/** A one-way tile is a plank along the top of its cell, a quarter of a tile thick. */
const PLANK = [/* @__PURE__ */ band(0, 0.25)];

/**
 * Turns a grid of tiles into few static, convex bodies, for the game to add to its world.
 * Tiles are joined along rows first, so that a level floor has no seam for a crate to catch on.
 */
export function tileBodies(grid: TileGrid, options: TileOptions = {}): Matter.Body[] {
  checkKeys(BUILDING, 'options', options, [
    'tileSize',
    'tileWidth',
    'tileHeight',
    'origin',
    'legend',
    'matter',
  ]);
  const {
    tileSize = 32,
    tileWidth = tileSize,
    tileHeight = tileSize,
    origin = { x: 0, y: 0 },
    legend = {},
  } = options;
  checkPositive(BUILDING, 'tileSize', tileSize);
  checkPositive(BUILDING, 'tileWidth', tileWidth);
  checkPositive(BUILDING, 'tileHeight', tileHeight);
  checkVector(BUILDING, 'origin', origin);
  const matter = resolveMatter(BUILDING, options.matter);

  const joiner = new TileJoiner({ width: tileWidth, height: tileHeight }, origin);
  readRows(grid, legend).forEach((tiles, row) =>
    tiles.forEach((tile, column) => {
      if (typeof tile === 'object') joiner.add(column, row, 'solid', outlinesOf(tile));
      else if (tile !== 'empty') joiner.add(column, row, tile, tile === 'one-way' ? PLANK : undefined);
    }),
  );
  return joiner.bodies(matter, () => 'Tiles');
}

function readRows(grid: TileGrid, legend: Readonly<Record<string, Tile>>): Tile[][] {
  if (!Array.isArray(grid)) refuse(BUILDING, 'grid', 'an array of rows', grid);
  const read = tileReader(legend);
  return Array.from(grid, (cells: TileGrid[number], row) => {
    if (typeof cells?.length !== 'number')
      refuse(BUILDING, `row ${row}`, 'a string or an array of tiles', cells);
    return columnsOf(cells).map((cell, column) => read(cell, row, column));
  });
}

/** A text file's byte order mark and line endings are no columns. */
function columnsOf(row: TileGrid[number]): (string | number)[] {
  const cells = Array.from(row);
  if (cells[0] === '\uFEFF') cells.shift();
  while (cells.at(-1) === '\r' || cells.at(-1) === '\n') cells.pop();
  return cells;
}

function outlinesOf({ left, right, ceiling }: SlopeTile): Corners[] {
  const floor = [
    { x: 1, y: 1 },
    { x: 0, y: 1 },
    ...(left > 0 ? [{ x: 0, y: 1 - left }] : []),
    ...(right > 0 ? [{ x: 1, y: 1 - right }] : []),
  ];
  if (floor.length < 3) return [];
  return [ceiling ? floor.map(({ x, y }) => ({ x, y: 1 - y })).reverse() : floor];
}
