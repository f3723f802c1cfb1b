import { checkVector, refuse } from '../geometry/checks.js';
import { lengthOf, type Vector } from '../geometry/Vector.js';
import type { Mover } from './Mover.js';

/** A turn of up by less than 45° at once is a curve to follow; a larger one is a change of gravity. */
const GRADUAL = Math.SQRT1_2;

/**
 * Round a curve, the velocity turns with up, so that walks and jumps on a planet are as on flat ground.
 * A change of gravity leaves the velocity as it was in the world, and the ground behind.
 */
export function setUp(mover: Mover, up: Readonly<Vector>): void {
  checkVector('set up', 'up', up);
  const length = lengthOf(up.x, up.y);
  if (!(length > 0 && length < Infinity)) refuse('set up', 'up', 'a vector that is not zero', up);
  const x = up.x / length;
  const y = up.y / length;
  const gradual = mover.upOf(x, y) > GRADUAL && !mover.topDown;
  const velocityX = mover.worldX(mover.speedRight, mover.speedUp);
  const velocityY = mover.worldY(mover.speedRight, mover.speedUp);
  mover.upX = x;
  mover.upY = y;
  if (gradual) return;
  mover.speedRight = mover.rightOf(velocityX, velocityY);
  mover.speedUp = mover.upOf(velocityX, velocityY);
  if (!mover.topDown) mover.ground.clear();
}
