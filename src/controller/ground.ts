import { isRound, previousVertex } from '../geometry/Convex.js';
import { EPSILON, SKIN, TOUCH } from '../geometry/tolerances.js';
import type { Footing } from './Footing.js';
import type { Move } from './Move.js';
import { WALL_RISE, type Mover } from './Mover.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';
import { findTread, isWalkableEdge, MIN_CORNER_RISE } from './tread.js';

/** Two faces must close by at least this sine to count as a V. A shaft's walls do not. */
const MIN_WEDGE = 1e-3;

/** Whether the contact measured in `near` can be stood on. If so, it is described in `move.judged`. */
export function judge(move: Move, near: Near): boolean {
  const { mover, judged } = move;
  const { shape, feature } = near;
  const rise = mover.upOf(near.normalX, near.normalY);
  if (rise < MIN_CORNER_RISE) return false;
  if (near.role === Role.OneWay && !(isAbove(near) && holds(move, near))) return false;

  const walkable = rise >= mover.walkableRise;
  const isEdge =
    near.onCorner &&
    !(isWalkableEdge(mover, shape, feature) && isWalkableEdge(mover, shape, previousVertex(shape, feature)));
  judged.distance = Math.max(near.gap - SKIN, 0);
  if ((isEdge || !walkable) && findTread(move, near, false)) return true;
  if (!walkable && !(move.climbsSteep && rise >= WALL_RISE)) return false;

  judged.found = true;
  judged.collider = near.collider;
  judged.pointX = near.pointX;
  judged.pointY = near.pointY;
  judged.normalX = near.normalX;
  judged.normalY = near.normalY;
  judged.isSteep = !walkable;
  // A large round foot meets even a high spike or pebble at a gentle angle.
  judged.isStep = walkable && (isEdge || (isRound(shape) && shape.radius < mover.radius));
  return true;
}

/** Sets the character's ground to the best footing that it touches, if any. */
export function findGround(move: Move): boolean {
  const { mover, around, judged } = move;
  const { ground } = mover;
  ground.clear();
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    // A corner beside a face that is underfoot is the usual case, at every seam, and needs no judging.
    const outranked = ground.found && !ground.isStep && !ground.isSteep;
    if (!near.isFirm || !around.touches(near) || (outranked && near.gap - SKIN >= ground.distance)) continue;
    if (judge(move, near) && (!ground.found || isBetter(mover, judged, ground))) ground.copy(judged);
  }
  return (ground.found && !ground.isSteep) || findWedge(move) || ground.found;
}

/** Plain ground comes before a step's edge, and that before a steep face; then the lower or nearer wins. */
function isBetter(mover: Mover, footing: Footing, other: Footing): boolean {
  if (footing.isSteep !== other.isSteep) return other.isSteep;
  if (footing.isStep !== other.isStep) return other.isStep;
  const above = mover.upOf(footing.pointX - other.pointX, footing.pointY - other.pointY);
  if (footing.isStep && Math.abs(above) > TOUCH) return above < 0;
  return footing.distance < other.distance - EPSILON;
}

/** Steep contacts on both sides that together stop a descent are level ground. */
function findWedge({ mover, around }: Move): boolean {
  let left: Near | undefined;
  let right: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Solid || !around.touches(near)) continue;
    const rise = mover.upOf(near.normalX, near.normalY);
    if (mover.rightOf(near.normalX, near.normalY) > 0) {
      if (!left || rise > mover.upOf(left.normalX, left.normalY)) left = near;
    } else if (!right || rise > mover.upOf(right.normalX, right.normalY)) {
      right = near;
    }
  }
  if (!left || !right || left.normalY * right.normalX - left.normalX * right.normalY < MIN_WEDGE)
    return false;

  const { ground } = mover;
  const support = mover.upOf(left.normalX - right.normalX, left.normalY - right.normalY) >= 0 ? left : right;
  ground.found = true;
  ground.collider = support.collider;
  ground.pointX = support.pointX;
  ground.pointY = support.pointY;
  ground.normalX = mover.upX;
  ground.normalY = mover.upY;
  ground.distance = 0;
  ground.isStep = ground.isSteep = false;
  return true;
}
