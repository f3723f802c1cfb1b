import { sweep } from '../geometry/sweep.js';
import { SKIN } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';

/** Moves the character by `move.motion`, or as far as it can. Returns what stopped it, measured at the contact. */
export function advance(move: Move): Near | undefined {
  const { mover, around, motion, path, box } = move;
  path.x = mover.x;
  path.y = mover.y;
  path.dx = mover.worldX(motion.x, motion.y);
  path.dy = mover.worldY(motion.x, motion.y);
  path.fraction = 1;
  path.clearance = SKIN;
  box.span(path.x, path.y, path.x + path.dx, path.y + path.dy);
  around.cover(box);

  let hit: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role === Role.Solid) {
      if (sweep(mover, path, near.shape, near)) hit = near;
    } else if (near.role === Role.OneWay) {
      around.measure(near);
      const { fraction } = path;
      if (isAbove(near) && sweep(mover, path, near.shape, near) && holds(move, near)) hit = near;
      else path.fraction = fraction;
    }
  }
  mover.x = path.x + path.dx * path.fraction;
  mover.y = path.y + path.dy * path.fraction;
  return hit;
}
