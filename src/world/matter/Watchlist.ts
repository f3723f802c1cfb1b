import type Matter from 'matter-js';
import { asFractions } from '../../geometry/Convex.js';
import type { BodyCollider } from './BodyCollider.js';

/**
 * The bodies that have never moved, laid out flat. A level's tiles are checked on every step, and this way
 * the check reads nothing of ours that is not in order in memory.
 */
export class Watchlist {
  readonly colliders: BodyCollider[] = [];
  private readonly bodies: Matter.Body[] = [];
  private readonly axes: unknown[] = [];
  /** Three numbers for each body: x, y and its angle. */
  private readonly poses = asFractions([]);

  add(collider: BodyCollider): void {
    this.put(this.colliders.length, collider);
    this.axes.push(collider.axes);
    this.poses.push(...collider.seen);
  }

  /** The last entry takes its place. */
  remove(collider: BodyCollider): void {
    const { colliders, bodies, axes, poses } = this;
    const index = collider.watchIndex;
    const last = colliders.length - 1;
    this.put(index, colliders[last]);
    axes[index] = axes[last];
    for (let i = 0; i < 3; i++) poses[3 * index + i] = poses[3 * last + i];
    colliders.length = bodies.length = axes.length = last;
    poses.length = 3 * last;
  }

  /** The index of the first body from `start` on that differs from its collider's reading, or -1. */
  nextChanged(start: number): number {
    const { bodies, axes, poses } = this;
    for (let i = start; i < bodies.length; i++) {
      const body = bodies[i];
      const { x, y } = body.position;
      if (x !== poses[3 * i] || y !== poses[3 * i + 1] || body.angle !== poses[3 * i + 2]) return i;
      if (body.axes !== axes[i]) return i;
    }
    return -1;
  }

  private put(index: number, collider: BodyCollider): void {
    collider.watchIndex = index;
    this.colliders[index] = collider;
    this.bodies[index] = collider.body;
  }
}
