import { previousVertex } from '../geometry/Convex.js';
import { POINT } from '../geometry/ray.js';
import { separate } from '../geometry/separation.js';
import { TOUCH } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import { NO_SHAPE } from './Mover.js';
import { Role, type Near } from './Near.js';
import { isWalkableEdge, MIN_CORNER_RISE } from './tread.js';

/** Two shapes this close at a corner are one platform. */
const SEAM = 0.5;

/** Once the feet are in a one-way shape, it lets the character through until they are out again. */
export function isAbove(near: Near): boolean {
  return near.gap >= -TOUCH;
}

/** Whether a one-way shape is solid at the contact measured in `near`. */
export function holds(move: Move, near: Near): boolean {
  const { mover } = move;
  const rise = mover.upOf(near.normalX, near.normalY);
  if (!near.onCorner || mover.topDown) return rise >= mover.walkableRise;
  if (mover.isRising || rise < MIN_CORNER_RISE) return false;
  const { shape, feature } = near;
  const hasTop =
    isWalkableEdge(mover, shape, feature) || isWalkableEdge(mover, shape, previousVertex(shape, feature));
  return hasTop && !isSeamOfPassage(move, near);
}

/** Whether this corner joins a one-way shape that the character is in, and so is no edge at all. */
function isSeamOfPassage({ mover, around, probe }: Move, corner: Near): boolean {
  for (let i = 0; i < around.count; i++) {
    const { shape, collider } = around.near[i];
    if (shape === corner.shape || !collider.surface.oneWay) continue;
    probe.x = corner.pointX;
    probe.y = corner.pointY;
    separate(POINT, shape, probe);
    if (probe.gap > SEAM) continue;
    probe.x = corner.x;
    probe.y = corner.y;
    separate(mover, shape, probe);
    if (probe.gap < -TOUCH) return true;
  }
  return false;
}

/** A platform that was dropped through is solid again after a landing, a jump, or once it is left behind. */
export function finishDrop({ mover, around }: Move): void {
  if (mover.droppingThrough === NO_SHAPE) return;
  let isNear = false;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    isNear ||= near.role === Role.Ignored && near.shape.order === mover.droppingThrough;
  }
  if (!isNear || mover.touchesGround || mover.isRising) mover.droppingThrough = NO_SHAPE;
}
