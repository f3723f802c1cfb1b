import type { NumberedTileset, Stamp } from './TiledMap.js';

const FLIPS_X = 1 << 31;
const FLIPS_Y = 1 << 30;
const SWAPS_AXES = 1 << 29;
/** The fourth flag turns hexagons. It can be left over in a map that once had them. */
const WITHOUT_FLAGS = (1 << 28) - 1;

/** Undefined if the global tile id belongs to none of the tilesets. */
export function stampOf(gid: number, tilesets: NumberedTileset[]): Stamp | undefined {
  const number = gid & WITHOUT_FLAGS;
  const owner = tilesets.filter(({ firstGid }) => firstGid <= number).at(-1);
  if (!owner) return undefined;
  const { tileset, firstGid } = owner;
  const id = number - firstGid;
  return {
    tileset,
    id,
    tile: tileset.tiles.get(id) ?? tileset.plainTile,
    flipsX: (gid & FLIPS_X) !== 0,
    flipsY: (gid & FLIPS_Y) !== 0,
    swapsAxes: (gid & SWAPS_AXES) !== 0,
  };
}

/** An empty cell can have flags too. */
export function isBlank(gid: number): boolean {
  return (gid & WITHOUT_FLAGS) === 0;
}
