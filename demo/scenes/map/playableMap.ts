import type { Vector } from 'matter-character';
import type { Level } from 'matter-character/levels';
import { findSpawn, hasPlayerSize, spawnMarkerOf } from './spawn.js';

/** The size of the character for which the package's default tuning is made. */
const USUAL = { width: 24, height: 48 };
/** So that it walks down a passage of two tiles, and crawls down one of one. */
const TILES_TALL = 1.5;

/** A user's map, and how to play it. */
export interface PlayableMap {
  name: string;
  level: Level;
  /** The map's bounds, with whatever sticks out of them. */
  extent: Level['bounds'];
  /** The character's size, and that as a multiple of the usual one. */
  size: { width: number; height: number };
  scale: number;
  /** Where its centre starts. */
  start: Vector;
}

export function playableMap(name: string, level: Level): PlayableMap {
  const marker = spawnMarkerOf(level);
  const tile = level.tileSize.height;
  // A player that the map's maker has drawn says more than the grid, which large art only snaps to.
  const height = marker && hasPlayerSize(marker) ? Math.max(marker.height, tile) : TILES_TALL * tile;
  const scale = height / USUAL.height;
  const size = { width: USUAL.width * scale, height };
  return { name, level, extent: extentOf(level), size, scale, start: findSpawn(level, size, marker) };
}

function extentOf({ bounds, bodies }: Level): Level['bounds'] {
  const { min, max } = structuredClone(bounds);
  for (const body of bodies) {
    for (const axis of ['x', 'y'] as const) {
      min[axis] = Math.min(min[axis], body.bounds.min[axis]);
      max[axis] = Math.max(max[axis], body.bounds.max[axis]);
    }
  }
  return { min, max };
}
