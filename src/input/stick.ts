import { lengthOf, type Vector } from '../geometry/Vector.js';

const JUST_UNDER_ONE = 1 - Number.EPSILON;

/** Shortens `stick` to length 1 if it is longer. Doing so twice changes nothing, which replays rely on. */
export function clampStick(stick: Vector): Vector {
  let { x, y } = stick;
  if (lengthOf(x, y) > 1) {
    // Dividing by the larger part first keeps the squares from overflowing.
    const larger = Math.max(Math.abs(x), Math.abs(y));
    const length = lengthOf(x / larger, y / larger);
    x = x / larger / length;
    y = y / larger / length;
    while (lengthOf(x, y) > 1) {
      x *= JUST_UNDER_ONE;
      y *= JUST_UNDER_ONE;
    }
  }
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  stick.x = x + 0;
  stick.y = y + 0;
  return stick;
}
