import type { Vector } from '../../geometry/Vector.js';
import { between, boxAround, distance, type Box } from '../shapes/plane.js';
import type { Gate } from './shortestPath.js';

/** Corners lie on a grid this fine, on which tests for which side of a line a point lies are exact. */
export const UNITS_PER_PIXEL = 1024;
/** A search starts and ends this many pixels inside a cell, so never on a line between two. */
export const NUDGE = 1e-5;

export interface Corner extends Vector {
  /** Shortest paths bend only where an obstacle is. */
  touchesWall: boolean;
}

/** A way out of a cell, its ends named as seen from inside. */
export interface Portal {
  left: Corner;
  right: Corner;
  to: Cell;
}

/** A point, and the cell it is in. */
export interface Spot {
  point: Vector;
  cell: Cell;
}

/** A convex piece of the plane that is clear of walls, and costs the same all over. */
export class Cell {
  readonly box: Box;
  /** Cells with a way between them have the same number. A hazard's is 0. */
  island = 0;
  /** The portals to the other cells of its tile. */
  readonly innerPortals: Portal[] = [];
  /** Those, and the portals to other tiles, once the tile has been stitched. */
  allPortals: Portal[] | undefined = undefined;
  /** The gates on its borders, once a search has needed them. */
  gates: readonly Gate[] | undefined = undefined;
  tile: { stitch(): void } | undefined = undefined;

  constructor(
    readonly corners: readonly Corner[],
    readonly cost: number,
  ) {
    this.box = boxAround(corners);
  }

  get portals(): readonly Portal[] {
    if (!this.allPortals) this.tile!.stitch();
    return this.allPortals!;
  }
}

/** Whether an agent's centre may be anywhere in a cell. If not, the cell is part of a hazard. */
export function isFloor({ cost }: Cell): boolean {
  return cost < Infinity;
}

export function nudged({ point, cell }: Spot): Spot {
  const middle = cell.corners.reduce<Vector>((mean, corner, i) => between(mean, corner, 1 / (i + 1)), point);
  return { point: between(point, middle, Math.min(1, NUDGE / distance(point, middle))), cell };
}
