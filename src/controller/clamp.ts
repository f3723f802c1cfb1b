import { TOUCH } from '../geometry/tolerances.js';
import { WALL_RISE } from './Build.js';
import { descend } from './descend.js';
import { findGround } from './ground.js';
import type { Move } from './Move.js';

/** Ground nearer than this needs no drop. */
const RESTING = 1e-4;

/**
 * After a stride, puts the character back on ground that has fallen away from `move.lastGround`: by any
 * walkable slope, or by one step. It clears the ground at a ledge.
 */
export function clampToGround(move: Move): void {
  if ((findGround(move) && move.ground.distance < RESTING) || !move.sticks) return;
  if (!move.ground.found) return stepDown(move);
  move.reach = TOUCH;
  if (!descend(move)) findGround(move);
}

function stepDown(move: Move): void {
  const { at, build, ground, lastGround } = move;
  const { x, y } = at;
  const steepest = Math.max(move.climbsSteep ? 0 : build.walkableRise, WALL_RISE);
  move.reach = build.stepHeight + build.capsule.radius + move.strideLength * (1 + 1 / steepest);
  if (!descend(move)) return;

  const run = ground.pointX - lastGround.pointX;
  const bySlope = Math.max(
    0,
    (run * lastGround.normalX) / lastGround.normalY,
    (run * ground.normalX) / ground.normalY,
  );
  if (lastGround.pointY - ground.pointY - bySlope <= build.stepHeight + TOUCH) return;
  at.x = x;
  at.y = y;
  ground.clear();
}
