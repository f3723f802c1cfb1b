import type { Vector } from '../../geometry/Vector.js';
import type { Box } from '../shapes/plane.js';

/** Corners lie on a grid this fine, on which tests for which side of a line a point lies are exact. */
export const UNITS_PER_PIXEL = 1024;

export interface Corner extends Vector {
  /** Shortest paths bend only where a wall is. */
  touchesWall: boolean;
}

/** A way out of a cell, its ends named as seen from inside. */
export interface Portal {
  left: Corner;
  right: Corner;
  to: Cell;
}

/** A convex piece of floor, anywhere on which the agent's centre may be. */
export interface Cell {
  corners: Corner[];
  box: Box;
  portals: Portal[];
  /** Cells with a way between them have the same number. */
  island: number;
}
