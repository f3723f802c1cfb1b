import { slowTo } from '../geometry/scalars.js';
import { EPSILON, TOUCH } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { deflect, isCeiling } from './deflect.js';
import { findGround, judge } from './ground.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

const MAX_SLIDES = 12;

/** Moves by `move.wish` through the air. Returns true on a landing, with the distance still to walk in `wish.x`. */
export function fly(move: Move): boolean {
  const { mover, around, wish, motion, path } = move;
  let face: Near | undefined;
  for (let i = 0; i < MAX_SLIDES && Math.abs(wish.x) + Math.abs(wish.y) > EPSILON; i++) {
    motion.set(wish.x, wish.y);
    path.fraction = 1;
    if (face) deflect(move, face);
    const share = path.fraction;
    const hit = advance(move);
    const left = 1 - share * path.fraction;
    wish.set(wish.x * left, wish.y * left);
    move.trail.mark(mover);

    if (hit) {
      hit.strike();
      if (landsOn(move, hit)) return land(move);
      yieldTo(move, hit);
      if (face && around.touches(face) && face.gap < TOUCH / 2 && isWedged(move, face, hit)) {
        if (wish.y <= 0 && findGround(move)) return land(move);
        mover.speedUp = Math.min(mover.speedUp, 0);
        return false;
      }
    }
    face = hit;
  }
  return false;
}

/** Rising past a ledge's corner is no landing, though the corner is ground. Running into a slope is. */
function landsOn(move: Move, hit: Near): boolean {
  const { mover } = move;
  const movesAway = move.wish.y > 0 && mover.isRising;
  if (movesAway && mover.upOf(hit.normalX, hit.normalY) < mover.walkableRise) return false;
  return judge(move, hit) && findGround(move);
}

function land({ mover, wish }: Move): true {
  mover.speedUp = wish.y = 0;
  return true;
}

/** Takes away the part of the velocity, and of the wish, that drives into a surface. It never adds any. */
function yieldTo({ mover, around, wish }: Move, hit: Near): void {
  const side = mover.rightOf(hit.normalX, hit.normalY);
  const rise = mover.upOf(hit.normalX, hit.normalY);
  if (isCeiling(mover, hit) || side === 0) {
    mover.speedUp = Math.min(mover.speedUp, 0);
    wish.y = Math.min(wish.y, 0);
    return;
  }
  if (wish.x * side < 0) wish.x = slowTo(wish.x, (-wish.y * rise) / side);
  if (mover.speedRight * side < 0) {
    const retreat = mover.rightOf(hit.moveX / around.dt - mover.carryX, hit.moveY / around.dt - mover.carryY);
    mover.speedRight = slowTo(mover.speedRight, (hit.hasMoved ? retreat : 0) - (mover.speedUp * rise) / side);
  }
}

/** Whether sliding along `hit` would only lead back into `face`. */
function isWedged(move: Move, face: Near, hit: Near): boolean {
  const { mover, motion, wish } = move;
  motion.set(wish.x, wish.y);
  deflect(move, hit);
  const away =
    motion.x * mover.rightOf(face.normalX, face.normalY) + motion.y * mover.upOf(face.normalX, face.normalY);
  return away < -EPSILON;
}
