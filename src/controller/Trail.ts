import { asFractions } from '../geometry/Convex.js';
import type { Vec } from '../geometry/Vector.js';

/** The corners of the path that a character took in one step, as x and y in turn. */
export class Trail {
  readonly points = asFractions([0]);
  length = 0;

  clear(): void {
    this.length = 0;
  }

  mark(at: Vec): void {
    this.points[this.length++] = at.x;
    this.points[this.length++] = at.y;
  }
}
