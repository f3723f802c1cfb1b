import type Matter from 'matter-js';
import type { BodyCollider } from './BodyCollider.js';

/**
 * The bodies that have never moved, laid out flat. A level's tiles are checked on every step, and this way
 * the check reads nothing of ours that is not in order in memory.
 */
export class Watchlist {
  private readonly bodies: Matter.Body[];
  private readonly axes: unknown[];
  private readonly poses: Float64Array;

  /** Each entry starts out unknown, so that the first search reports them all. */
  constructor(readonly colliders: readonly BodyCollider[]) {
    this.bodies = colliders.map(({ body }) => body);
    this.axes = colliders.map(() => undefined);
    this.poses = new Float64Array(3 * colliders.length);
  }

  /** The index of the first body from `start` on that differs from when it was last reported, or -1. */
  nextChanged(start: number): number {
    const { bodies, axes, poses } = this;
    for (let i = start; i < bodies.length; i++) {
      const body = bodies[i];
      const { x, y } = body.position;
      if (
        x === poses[3 * i] &&
        y === poses[3 * i + 1] &&
        body.angle === poses[3 * i + 2] &&
        body.axes === axes[i]
      )
        continue;
      poses[3 * i] = x;
      poses[3 * i + 1] = y;
      poses[3 * i + 2] = body.angle;
      axes[i] = body.axes;
      return i;
    }
    return -1;
  }
}
