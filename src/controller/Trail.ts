import type { Capsule } from '../geometry/Capsule.js';

/** The corners of the path that a character took in one step, as x and y in turn. */
export class Trail {
  readonly points: number[] = [];
  length = 0;

  clear(): void {
    this.length = 0;
  }

  mark(capsule: Capsule): void {
    this.points[this.length++] = capsule.x;
    this.points[this.length++] = capsule.y;
  }
}
