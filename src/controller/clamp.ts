import { TOUCH } from '../geometry/tolerances.js';
import { descend } from './descend.js';
import type { Footing } from './Footing.js';
import { findGround } from './ground.js';
import type { Move } from './Move.js';
import { WALL_RISE, type Mover } from './Mover.js';

/** Ground nearer than this needs no drop. */
const RESTING = 1e-4;

/** The steepness of ground, as a rise over a run to the right. */
export function gradientOf(mover: Mover, { normalX, normalY }: Footing): number {
  return -mover.rightOf(normalX, normalY) / mover.upOf(normalX, normalY);
}

/**
 * After a stride of the length in `move.reach`, puts the character back on ground that has fallen away
 * from `move.lastGround`: by any walkable slope, or by one step. It clears the ground at a ledge.
 */
export function clampToGround(move: Move): void {
  const { mover, lastGround } = move;
  const { ground, x, y } = mover;
  if ((findGround(move) && ground.distance < RESTING) || !move.sticks) return;

  const touched = ground.found;
  const steepest = move.climbsSteep ? WALL_RISE : Math.max(mover.walkableRise, WALL_RISE);
  move.reach = touched ? TOUCH : mover.settings.stepHeight + mover.radius + move.reach * (1 + 1 / steepest);
  if (!descend(move)) {
    if (touched) findGround(move);
    return;
  }
  if (touched) return;

  const run = mover.rightOf(ground.pointX - lastGround.pointX, ground.pointY - lastGround.pointY);
  const drop = mover.upOf(lastGround.pointX - ground.pointX, lastGround.pointY - ground.pointY);
  const bySlope = Math.max(0, -run * gradientOf(mover, lastGround), -run * gradientOf(mover, ground));
  if (drop - bySlope <= mover.settings.stepHeight + TOUCH) return;
  mover.x = x;
  mover.y = y;
  ground.clear();
}
