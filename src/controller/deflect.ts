import { isRound } from '../geometry/Convex.js';
import { SKIN } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import type { Mover } from './Mover.js';
import type { Near } from './Near.js';

/** A rising head slips past a corner whose normal is at least this far sideways: 30% of the width. */
const NUDGE_SIDE = 0.4;

/** An overhang flatter than 45° is a ceiling. */
const CEILING_SIDE = Math.SQRT1_2;

/** A face turns a fall aside by at most this many times its length. A flatter one slows it instead. */
const MAX_SIDESTEP = 2.5;

export function isCeiling(mover: Mover, near: Near): boolean {
  if (mover.upOf(near.normalX, near.normalY) >= 0) return false;
  const nudges = near.onCorner && mover.isRising;
  return Math.abs(mover.rightOf(near.normalX, near.normalY)) < (nudges ? NUDGE_SIDE : CEILING_SIDE);
}

/**
 * Turns `move.motion` to run along a surface that cannot be stood on. A ceiling changes only its vertical
 * part and anything else only its sideways part, so steering into a steep face never adds height or slows
 * a fall. Returns nothing, but leaves in `move.path.fraction` the share of the motion that was kept.
 */
export function deflect({ mover, motion, path }: Move, near: Near): void {
  const side = mover.rightOf(near.normalX, near.normalY);
  const rise = mover.upOf(near.normalX, near.normalY);
  path.fraction = 1;
  if (motion.x * side + motion.y * rise >= 0) return;
  if (isCeiling(mover, near)) {
    motion.y = (-motion.x * side) / rise;
    return;
  }

  if (Math.abs(side) * MAX_SIDESTEP < Math.abs(rise) && motion.y < 0)
    motion.y *= (Math.abs(side) * MAX_SIDESTEP) / rise;
  motion.x = side === 0 ? 0 : (-motion.y * rise) / side;

  // The tangent to a corner leads further out than is needed to get past it.
  if (!near.onCorner && !isRound(near.shape)) return;
  const needed = (1 - Math.abs(side)) * (mover.radius + near.shape.radius) + SKIN;
  if (motion.x * side <= 0 || Math.abs(motion.x) <= needed) return;
  path.fraction = needed / Math.abs(motion.x);
  motion.set(motion.x * path.fraction, motion.y * path.fraction);
}
