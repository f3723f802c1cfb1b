import { checkBoolean, checkKeys } from '../core/checks.js';
import { refuse, show } from '../core/errors.js';

/** Ground whose top runs between two heights, given as shares of the tile: 0 is its bottom, 1 its top. */
export interface SlopeTile {
  left: number;
  right: number;
  /** When true it hangs from the top of the tile, and the two heights are how far down it comes. */
  ceiling?: boolean;
}

/** What one cell of a tile map holds. */
export type Tile = 'empty' | 'solid' | 'one-way' | 'ladder' | 'water' | SlopeTile;

export const BUILDING = 'build tile bodies';

const plainTiles: readonly unknown[] = ['empty', 'solid', 'one-way', 'ladder', 'water'];

const defaultLegend: Readonly<Record<string, Tile>> = {
  ' ': 'empty',
  '.': 'empty',
  '#': 'solid',
  '-': 'one-way',
  '/': { left: 0, right: 1 },
  '\\': { left: 1, right: 0 },
  H: 'ladder',
  '~': 'water',
  '-1': 'empty',
  0: 'empty',
  1: 'solid',
};

function checkTile(name: string, tile: Tile): void {
  if (plainTiles.includes(tile)) return;
  if (typeof tile !== 'object')
    refuse(BUILDING, name, '"empty", "solid", "one-way", "ladder", "water" or { left, right }', tile);
  checkKeys(BUILDING, name, tile, ['left', 'right', 'ceiling']);
  checkBoolean(BUILDING, `${name}.ceiling`, tile.ceiling ?? false);
  for (const side of ['left', 'right'] as const) {
    const height = tile[side];
    if (typeof height === 'number' && height >= 0 && height <= 1) continue;
    refuse(BUILDING, `${name}.${side}`, 'a share of the tile, from 0 to 1', height);
  }
}

/** Looks cells up in the default legend, with the game's own entries laid over it. */
export function tileReader(
  legend: Readonly<Record<string, Tile>>,
): (cell: unknown, row: number, column: number) => Tile {
  if (typeof legend !== 'object' || legend === null) refuse(BUILDING, 'legend', 'an object', legend);
  const tiles = new Map(Object.entries({ ...defaultLegend, ...legend }));
  for (const [cell, tile] of tiles) checkTile(`legend[${show(cell)}]`, tile);
  return (cell, row, column) => {
    const key = String(cell);
    // Between commas a cell may be padded or blank. A lone tab is neither: its width is unknown.
    const bare = key.length > 1 ? key.trim() : key;
    const tile = tiles.get(key) ?? (bare === '' ? 'empty' : tiles.get(bare));
    if (tile !== undefined) return tile;
    const problem = /[\r\n]/.test(bare)
      ? 'has a line break. Split the text into rows with split(/\\r\\n?|\\n/)'
      : `is not in the legend. Add it with the legend option. Known: ${[...tiles.keys()].map(show).join(', ')}`;
    throw new RangeError(`Cannot ${BUILDING}: ${show(cell)} in row ${row}, column ${column} ${problem}.`);
  };
}
