import { isRound, previousVertex } from '../geometry/Convex.js';
import { EPSILON, SKIN, TOUCH } from '../geometry/tolerances.js';
import { WALL_RISE } from './Build.js';
import type { Footing } from './Footing.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';
import { measureAtSeam } from './seams.js';
import { findTread, isWalkableEdge, MIN_CORNER_RISE } from './tread.js';

/** Two faces must close by at least this sine to count as a V. A shaft's walls do not. */
const MIN_WEDGE = 1e-3;

/** More than a sweep leaves over, so that the corner it stopped at is never hidden by rounding. */
const NEARER = 1e-5;

/** Whether the contact measured in `near` can be stood on. If so, it is described in `move.judged`. */
export function judge(move: Move, near: Near): boolean {
  const { build, judged } = move;
  const { feature, normalY: rise } = near;
  if (rise < MIN_CORNER_RISE) return false;
  if (near.role === Role.OneWay && !(isAbove(near) && holds(move, near))) return false;

  const walkable = rise >= build.walkableRise;
  const isEdge =
    near.onCorner &&
    !(isWalkableEdge(move, near, feature) && isWalkableEdge(move, near, previousVertex(near, feature)));

  judged.distance = Math.max(near.gap - SKIN, 0);
  judged.contactX = near.normalX;
  if ((isEdge || !walkable) && findTread(move, near, false)) return true;
  if (!walkable && !(move.climbsSteep && rise >= WALL_RISE)) return false;

  judged.found = true;
  judged.collider = near.collider;
  judged.pointX = near.pointX;
  judged.pointY = near.pointY;
  judged.normalX = near.normalX;
  judged.normalY = rise;
  judged.isSteep = !walkable;
  // A large round foot meets even a high spike or pebble at a gentle angle.
  judged.isStep = walkable && (isEdge || (isRound(near) && near.radius < build.capsule.radius));
  return true;
}

/**
 * Whether a touched corner lies on another shape that is nearer still. Then it is a seam in that surface, and
 * its normal, which is a little off the surface's, means nothing.
 */
function isHidden(move: Move, corner: Near): boolean {
  const { around, probe } = move;
  if (!corner.onCorner) return false;
  for (let i = 0; i < around.count; i++) {
    const other = around.near[i];
    if (other.role !== Role.Solid || !measureAtSeam(move, corner, other)) continue;
    if (!probe.onCorner && probe.gap < corner.gap - NEARER) return true;
  }
  return false;
}

/** Sets the ground to the best footing that the character touches, if any. */
export function findGround(move: Move): boolean {
  const { around, ground, judged } = move;
  let touched = 0;
  ground.clear();
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!near.isFirm || !around.touches(near)) continue;
    touched++;
    // A corner beside a face that is underfoot is the usual case, at every seam, and needs no judging.
    if (ground.found && !ground.isStep && !ground.isSteep && near.gap - SKIN >= ground.distance) continue;
    if (judge(move, near) && (!ground.found || isBetter(judged, ground)) && !isHidden(move, near))
      ground.copy(judged);
  }
  return (ground.found && !ground.isSteep) || (touched > 1 && findWedge(move)) || ground.found;
}

/** Plain ground comes before a step's edge, and that before a steep face; then the lower or nearer wins. */
function isBetter(footing: Footing, other: Footing): boolean {
  if (footing.isSteep !== other.isSteep) return other.isSteep;
  if (footing.isStep !== other.isStep) return other.isStep;
  if (footing.isStep && Math.abs(footing.pointY - other.pointY) > TOUCH) return footing.pointY < other.pointY;
  return footing.distance < other.distance - EPSILON;
}

/** Steep contacts on both sides that together stop a descent are level ground. */
function findWedge(move: Move): boolean {
  const { around, ground } = move;
  let left: Near | undefined;
  let right: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Solid || !around.touches(near) || isHidden(move, near)) continue;
    if (near.normalX > 0) left = left && left.normalY >= near.normalY ? left : near;
    else right = right && right.normalY >= near.normalY ? right : near;
  }
  if (!left || !right || left.normalX * right.normalY - left.normalY * right.normalX < MIN_WEDGE)
    return false;

  const support = left.normalY >= right.normalY ? left : right;
  ground.found = true;
  ground.collider = support.collider;
  ground.pointX = support.pointX;
  ground.pointY = support.pointY;
  ground.normalX = ground.contactX = ground.distance = 0;
  ground.normalY = 1;
  ground.isStep = ground.isSteep = false;
  return true;
}
