// Commands are integrated exactly under constant acceleration, so a path is the same at any step rate.
import { wrapAngle } from '../geometry/scalars.js';
import type { Vec } from '../geometry/Vector.js';
import type { Mover } from './Mover.js';

/** Brings `velocity` toward `target` at `rate` for one step, and writes the distance covered to `travel`. */
export function accelerate(
  { around: { dt } }: Mover,
  velocity: Vec,
  target: Vec,
  rate: number,
  travel: Vec,
): void {
  travel.set(velocity.x * dt, velocity.y * dt);
  if (rate === 0) return;

  const lackX = target.x - velocity.x;
  const lackY = target.y - velocity.y;
  const needed = Math.sqrt(lackX * lackX + lackY * lackY) / rate;
  const arrives = needed <= dt;
  // The share of the lack that is made up by the end of the step, and on average over it.
  const final = arrives ? 1 : dt / needed;
  const mean = arrives ? 1 - needed / (2 * dt) : final / 2;
  travel.x += lackX * mean * dt;
  travel.y += lackY * mean * dt;
  if (arrives) velocity.copy(target);
  else velocity.set(velocity.x + lackX * final, velocity.y + lackY * final);
}

/** The commanded acceleration toward the velocity `target`, as far as the ground gives grip for it. */
export function gripOf({ data, velocity }: Mover, target: Vec): number {
  const { groundCollider } = data;
  // Swinging on a constraint, it may be sped up or turned back, but is not braked.
  const isAhead = (velocity.x - target.x) * target.x + (velocity.y - target.y) * target.y >= 0;
  if (data.isTethered && !data.touchesGround && isAhead) return 0;
  const hasGrip = groundCollider && data.touchesGround && !data.isRising;
  return data.acceleration * (hasGrip ? groundCollider.surface.traction : 1);
}

/** Whether clamping holds the character, so that it has no vertical motion at all. */
export function isClamped({ data, ground }: Mover): boolean {
  return data.clamping && ground.isFound && !data.isRising;
}

export function rotate({ data, around: { dt } }: Mover): void {
  const { heading, wantedHeading, turnSpeed } = data;
  if (turnSpeed === 0 || heading === wantedHeading) return;
  const left = wrapAngle(wantedHeading - heading);
  const most = turnSpeed * dt;
  data.heading = Math.abs(left) <= most ? wantedHeading : wrapAngle(heading + Math.sign(left) * most);
}
