import { fit } from './giveWay.js';
import type { Move } from './Move.js';

/** Overlap up to this is pushed out along its normal. Deeper in, the faces between tiles would mislead. */
export const SHALLOW = 0.5;

/**
 * Turns the capsule to a new up a little at a time, so that its ends cannot jump through a thin wall.
 * Returns false if it does not fit.
 */
export function swing(move: Move): boolean {
  const { mover, around, at, carried, point } = move;
  const { up, fittedUp } = mover;
  const { half, radius } = move.build.capsule;
  mover.hasTurned = false;
  mover.collider.turn(point);
  if (move.ground.isTouched && !move.build.topDown) {
    // On the ground it turns about its foot, which stays where it is.
    point.x = (up.x - fittedUp.x) * half;
    point.y = (up.y - fittedUp.y) * half;
    point.swapFrame(up);
    carried.x += point.x;
    carried.y += point.y;
  }
  // The capsule is the same upside down, so it never has more than a quarter turn to make.
  const sign = up.x * fittedUp.x + up.y * fittedUp.y < 0 ? -1 : 1;
  const swingX = up.x - fittedUp.x * sign;
  const swingY = up.y - fittedUp.y * sign;
  const travel = half * Math.sqrt(swingX * swingX + swingY * swingY);
  if (travel <= SHALLOW || mover.isCrushed) return true;

  const parts = Math.ceil((2 * travel) / radius);
  let fits = true;
  for (let left = parts - 1; left >= 0; left--) {
    // The next part's frame has its origin where this part has got to.
    point.copy(at);
    point.swapFrame(around.up);
    carried.swapFrame(around.up);
    around.origin.x += point.x;
    around.origin.y += point.y;
    const x = up.x - (swingX * left) / parts;
    const y = up.y - (swingY * left) / parts;
    const length = left === 0 ? 1 : Math.sqrt(x * x + y * y);
    around.up.x = x / length;
    around.up.y = y / length;
    carried.swapFrame(around.up);
    around.begin(mover);
    move.coverPosition();
    fits &&= fit(move);
    // The world's own motion is taken once, in the first part.
    carried.clear();
    if (fits) around.dt = 0;
  }
  if (fits) for (let i = 0; i < around.count; i++) around.near[i].moveX = around.near[i].moveY = 0;
  around.dt = move.dt;
  move.trail.clear();
  move.trail.mark(at);
  return fits;
}
