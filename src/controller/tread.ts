import { isRound, nextVertex, previousVertex, STRIDE, type Convex } from '../geometry/Convex.js';
import { EPSILON, TOUCH } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import type { Mover } from './Mover.js';
import type { Near } from './Near.js';

/** A corner is under the foot, not beside it, once the contact normal has this much along up. */
export const MIN_CORNER_RISE = 0.004;

/** A top face must be open this far in. Less is a flaw in a wall of tiles, not a ledge. */
const FOOTHOLD = 1;

/** A face with less than this along up is a shape's side. */
const SIDE_RISE = 0.02;

export function isWalkableEdge(mover: Mover, { points }: Convex, edge: number): boolean {
  return mover.upOf(points[edge + 2], points[edge + 3]) >= mover.walkableRise;
}

/**
 * Finds where the walkable top of the touched shape begins, and writes it to `move.judged`. The contact may
 * be on that corner, on the riser, or on a shoulder between the two that is no taller than a step: a
 * chamfer, or the side of a pebble. With `anyShoulder`, that may be of any height.
 */
export function findTread(move: Move, near: Near, anyShoulder: boolean): boolean {
  const { mover, judged } = move;
  // Vertices run clockwise, so from the left side of a shape its top lies ahead.
  const inward = mover.rightOf(near.normalX, near.normalY) < 0 ? 1 : -1;
  const found = (isRound(near.shape) ? findRoundTread : findPolygonTread)(move, near, inward, anyShoulder);
  if (!found) return false;
  judged.collider = near.collider;
  judged.found = judged.isStep = true;
  judged.isSteep = false;
  return isOpen(move, near, inward);
}

function findPolygonTread(move: Move, near: Near, inward: number, anyShoulder: boolean): boolean {
  const { mover, judged } = move;
  const { shape, feature } = near;
  const { points } = shape;
  if (near.onCorner) {
    const before = previousVertex(shape, feature);
    if (isWalkableEdge(mover, shape, feature)) return setTread(move, shape, feature, feature);
    if (isWalkableEdge(mover, shape, before)) return setTread(move, shape, feature, before);
  }

  let corner = near.onCorner || inward < 0 ? feature : nextVertex(shape, feature);
  for (let left = points.length; left > 0; left -= STRIDE) {
    const edge = inward > 0 ? corner : previousVertex(shape, corner);
    if (isWalkableEdge(mover, shape, edge)) {
      setTread(move, shape, corner, edge);
      return anyShoulder || hasShortShoulder(mover, shape, corner, inward);
    }
    if (mover.rightOf(points[edge + 2], points[edge + 3]) * inward >= 0) {
      // A peak, with no top at all.
      setTread(move, shape, corner, edge);
      judged.normalX = mover.upX;
      judged.normalY = mover.upY;
      return hasShortShoulder(mover, shape, corner, inward);
    }
    corner = inward > 0 ? nextVertex(shape, corner) : edge;
  }
  return false;
}

function setTread({ judged }: Move, { points }: Convex, corner: number, edge: number): true {
  judged.pointX = points[corner];
  judged.pointY = points[corner + 1];
  judged.normalX = points[edge + 2];
  judged.normalY = points[edge + 3];
  return true;
}

function hasShortShoulder(mover: Mover, shape: Convex, top: number, inward: number): boolean {
  const { points } = shape;
  let bottom = top;
  for (let left = points.length; left > 0; left -= STRIDE) {
    const edge = inward > 0 ? previousVertex(shape, bottom) : bottom;
    if (mover.upOf(points[edge + 2], points[edge + 3]) < SIDE_RISE) break;
    bottom = inward > 0 ? edge : nextVertex(shape, bottom);
  }
  const height = mover.upOf(points[top] - points[bottom], points[top + 1] - points[bottom + 1]);
  return height <= mover.settings.stepHeight + TOUCH;
}

function findRoundTread({ mover, judged }: Move, near: Near, inward: number, anyShoulder: boolean): boolean {
  const { points, radius } = near.shape;
  const rise = mover.walkableRise;
  if (!anyShoulder && radius * rise > mover.settings.stepHeight + EPSILON) return false;
  const last = points.length - STRIDE;
  const top = mover.upOf(points[last] - points[0], points[last + 1] - points[1]) > 0 ? last : 0;
  const side = -inward * Math.sqrt(1 - rise * rise);
  judged.pointX = points[top] + mover.worldX(side, rise) * radius;
  judged.pointY = points[top + 1] + mover.worldY(side, rise) * radius;
  judged.normalX = mover.upX;
  judged.normalY = mover.upY;
  return true;
}

/** In a wall or slope of tiles, each tile has a top, but the next tile covers it. */
function isOpen({ mover, around, judged, point }: Move, near: Near, inward: number): boolean {
  const depth = Math.min(FOOTHOLD, mover.radius / 4);
  point.x = judged.pointX + (judged.normalX / 2 - judged.normalY * inward) * depth;
  point.y = judged.pointY + (judged.normalY / 2 + judged.normalX * inward) * depth;
  return !around.isSolidAt(point, near);
}
