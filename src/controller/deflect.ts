import { isRound } from '../geometry/Convex.js';
import { SKIN } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

/** A rising head slips past a corner whose normal is at least this far sideways: 30% of the width. */
const NUDGE_SIDE = 0.4;

/** An overhang flatter than 45° is a ceiling. */
const CEILING_SIDE = Math.SQRT1_2;

/** A face turns a fall aside by at most this many times its length. A flatter one slows it instead. */
const MAX_SIDESTEP = 2.5;

export function isCeiling(move: Move, near: Near): boolean {
  return (
    near.normalY < 0 && Math.abs(near.normalX) < (near.onCorner && move.isRising ? NUDGE_SIDE : CEILING_SIDE)
  );
}

/**
 * Turns `move.motion` to run along a surface that cannot be stood on. A ceiling changes only its vertical
 * part and anything else only its sideways part, so steering into a steep face never adds height or slows
 * a fall. The share of the motion that was kept is left in `move.path.fraction`.
 */
export function deflect(move: Move, near: Near): void {
  const { motion, path } = move;
  const { normalX: side, normalY: rise } = near;
  path.fraction = 1;
  if (motion.x * side + motion.y * rise >= 0) return;
  if (isCeiling(move, near)) {
    motion.y = (-motion.x * side) / rise;
    return;
  }

  if (Math.abs(side) * MAX_SIDESTEP < rise && motion.y < 0)
    motion.y *= (Math.abs(side) * MAX_SIDESTEP) / rise;
  motion.x = side === 0 ? 0 : (-motion.y * rise) / side;

  // The tangent to a corner leads further out than is needed to get past it.
  if (!near.onCorner && !isRound(near)) return;
  const needed = (1 - Math.abs(side)) * (move.build.capsule.radius + near.radius) + SKIN;
  if (motion.x * side <= 0 || Math.abs(motion.x) <= needed) return;
  path.fraction = needed / Math.abs(motion.x);
  motion.x *= path.fraction;
  motion.y *= path.fraction;
}

/**
 * Slows the character to the pace at which a wall gives way: by its own motion, like a crate being pushed,
 * or by leaning back from a character who rises. It never speeds it up or turns it round.
 */
export function slowAgainst({ velocity, carry, dt }: Move, wall: Near): void {
  const away = Math.sign(wall.normalX);
  if (velocity.x * away >= 0) return;
  const retreat = wall.hasMoved ? wall.moveX / dt - carry.x : 0;
  const allowed = retreat - (velocity.y * wall.normalY) / wall.normalX;
  velocity.x = away * Math.max(velocity.x * away, Math.min(allowed * away, 0));
}
