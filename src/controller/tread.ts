import { isRound, nextVertex, previousVertex, STRIDE } from '../geometry/Convex.js';
import { containsPoint } from '../geometry/ray.js';
import { EPSILON, TOUCH } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

/** A corner is under the foot, not beside it, once the contact normal has this much along up. */
export const MIN_CORNER_RISE = 0.004;

/** A top face must be open this far in. Less is a flaw in a wall of tiles, not a ledge. */
const FOOTHOLD = 1;

export function isWalkableEdge({ build }: Move, { points }: Near, edge: number): boolean {
  return points[edge + 3] >= build.walkableRise;
}

/**
 * Finds where the walkable top of the touched shape begins, and writes it to `move.judged`. The contact may
 * be on that corner, on the riser, or on a shoulder between the two that is no taller than a step: a
 * chamfer, or the side of a pebble. With `anyShoulder`, that may be of any height.
 */
export function findTread(move: Move, near: Near, anyShoulder: boolean): boolean {
  const { judged } = move;
  // Vertices run clockwise, so from the left side of a shape its top lies ahead.
  const inward = near.normalX < 0 ? 1 : -1;
  if (!(isRound(near) ? findRoundTread : findPolygonTread)(move, near, inward, anyShoulder)) return false;
  judged.collider = near.collider;
  judged.found = judged.isStep = true;
  judged.isSteep = false;
  return isOpen(move, near, inward);
}

function findPolygonTread(move: Move, near: Near, inward: number, anyShoulder: boolean): boolean {
  const { feature, points } = near;
  if (near.onCorner) {
    const before = previousVertex(near, feature);
    if (isWalkableEdge(move, near, feature)) return setTread(move, near, feature, feature);
    if (isWalkableEdge(move, near, before)) return setTread(move, near, feature, before);
  }

  let corner = near.onCorner || inward < 0 ? feature : nextVertex(near, feature);
  for (let left = near.size; left > 0; left -= STRIDE) {
    const edge = inward > 0 ? corner : previousVertex(near, corner);
    if (isWalkableEdge(move, near, edge)) {
      setTread(move, near, corner, edge);
      return anyShoulder || hasShortShoulder(move, near, corner, inward);
    }
    if (points[edge + 2] * inward >= 0) {
      // A peak, with no top at all.
      setTread(move, near, corner, edge);
      move.judged.normalX = 0;
      move.judged.normalY = 1;
      return anyShoulder || hasShortShoulder(move, near, corner, inward);
    }
    corner = inward > 0 ? nextVertex(near, corner) : edge;
  }
  return false;
}

function setTread({ judged }: Move, { points }: Near, corner: number, edge: number): true {
  judged.pointX = points[corner];
  judged.pointY = points[corner + 1];
  judged.normalX = points[edge + 2];
  judged.normalY = points[edge + 3];
  return true;
}

function hasShortShoulder({ build }: Move, near: Near, top: number, inward: number): boolean {
  const { points } = near;
  let bottom = top;
  for (let left = near.size; left > 0; left -= STRIDE) {
    const edge = inward > 0 ? previousVertex(near, bottom) : bottom;
    if (points[edge + 3] < MIN_CORNER_RISE) break;
    bottom = inward > 0 ? edge : nextVertex(near, bottom);
  }
  return points[top + 1] - points[bottom + 1] <= build.stepHeight + TOUCH;
}

function findRoundTread({ build, judged }: Move, near: Near, inward: number, anyShoulder: boolean): boolean {
  const { points, radius } = near;
  const rise = build.walkableRise;
  if (!anyShoulder && radius * rise > build.stepHeight + EPSILON) return false;
  const last = near.size - STRIDE;
  const top = points[last + 1] > points[1] ? last : 0;
  judged.pointX = points[top] - inward * build.walkableSide * radius;
  judged.pointY = points[top + 1] + rise * radius;
  judged.normalX = 0;
  judged.normalY = 1;
  return true;
}

/** In a wall or slope of tiles, each tile has a top, but the next tile covers it. */
function isOpen(move: Move, near: Near, inward: number): boolean {
  const { around, judged, probe } = move;
  const { radius, half } = around.capsule;
  // A top further off than this is out of the question, and not worth a search.
  if (judged.pointY > near.y + half + radius + move.build.stepHeight) return false;
  const depth = Math.min(FOOTHOLD, radius / 4);
  // Low enough to be inside any steep face that goes on from here.
  const lift = Math.min(0.5, move.build.walkableSide / move.build.walkableRise);
  probe.x = judged.pointX + (judged.normalX * lift + judged.normalY * inward) * depth;
  probe.y = judged.pointY + (judged.normalY * lift - judged.normalX * inward) * depth;
  move.coverProbe();
  for (let i = 0; i < around.count; i++) {
    const other = around.near[i];
    if (other !== near && other.role === Role.Solid && containsPoint(other, probe)) return false;
  }
  return true;
}
