import { previousVertex } from '../geometry/Convex.js';

import { TOUCH } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import { NO_SHAPE } from './Mover.js';
import { Role, type Near } from './Near.js';
import { measureAtSeam } from './seams.js';
import { isWalkableEdge, MIN_CORNER_RISE } from './tread.js';

/** Once the feet are in a one-way shape, it lets the character through until they are out again. */
export function isAbove(near: Near): boolean {
  return near.gap >= -TOUCH;
}

/** Whether a one-way shape is solid at the contact measured in `near`. */
export function holds(move: Move, near: Near): boolean {
  const { build } = move;
  if (!near.onCorner || build.topDown) return near.normalY >= build.walkableRise;
  if (move.isRising || near.normalY < MIN_CORNER_RISE) return false;
  const hasTop =
    isWalkableEdge(move, near, near.feature) ||
    isWalkableEdge(move, near, previousVertex(near, near.feature));
  return hasTop && !isSeamOfPassage(move, near);
}

/** Whether this corner joins a one-way shape that the character is in, and so is no edge at all. */
function isSeamOfPassage(move: Move, corner: Near): boolean {
  const { around, probe } = move;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.collider.surface.oneWay && measureAtSeam(move, corner, near) && probe.gap < -TOUCH) return true;
  }
  return false;
}

/** A platform that was dropped through is solid again after a landing, a jump, or once it is left behind. */
export function finishDrop(move: Move): void {
  const { mover, around, ground } = move;
  if (mover.droppingThrough === NO_SHAPE) return;
  let isNear = false;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    isNear ||= near.role === Role.Ignored && near.shape.order === mover.droppingThrough;
  }
  if (!isNear || ground.isTouched || move.isRising) mover.droppingThrough = NO_SHAPE;
}
