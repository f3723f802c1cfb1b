import { EPSILON, TOUCH } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { deflect, isCeiling, slowAgainst } from './deflect.js';
import { findGround, judge } from './ground.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

const MAX_SLIDES = 12;

/** Moves by `move.wish` through the air. Returns true on a landing, with the distance still to walk in `wish.x`. */
export function fly(move: Move): boolean {
  const { around, velocity, wish, motion, path } = move;
  let face: Near | undefined;
  for (let i = 0; i < MAX_SLIDES && Math.abs(wish.x) + Math.abs(wish.y) > EPSILON; i++) {
    motion.copy(wish);
    path.fraction = 1;
    if (face) deflect(move, face);
    const share = path.fraction;
    const hit = advance(move);
    wish.x *= 1 - share * path.fraction;
    wish.y *= 1 - share * path.fraction;
    move.trail.mark(move.at);

    if (hit) {
      hit.strike();
      if (landsOn(move, hit)) return land(move);
      yieldTo(move, hit);
      if (face && around.touches(face) && face.gap < TOUCH / 2 && isWedged(move, face, hit)) {
        if (wish.y <= 0 && findGround(move)) return land(move);
        velocity.y = Math.min(velocity.y, 0);
        return false;
      }
    }
    face = hit;
  }
  return false;
}

/** Rising past a ledge's corner is no landing, though the corner is ground. Running into a slope is. */
function landsOn(move: Move, hit: Near): boolean {
  if (move.wish.y > 0 && move.isRising && hit.normalY < move.build.walkableRise) return false;
  return judge(move, hit) && findGround(move);
}

function land({ velocity, wish }: Move): true {
  velocity.y = wish.y = 0;
  return true;
}

/** Takes away the part of the velocity, and of the wish, that drives into a surface. */
function yieldTo(move: Move, hit: Near): void {
  const { wish } = move;
  const away = Math.sign(hit.normalX);
  if (isCeiling(move, hit) || away === 0) {
    shareRise(move, hit);
    wish.y = Math.min(wish.y, 0);
    return;
  }
  const allowed = (-wish.y * hit.normalY) / hit.normalX;
  wish.x = away * Math.max(wish.x * away, Math.min(allowed * away, 0));
  slowAgainst(move, hit);
}

/** A ceiling ends the rise. A loose body on the head only slows it, as the two go on together. */
function shareRise({ build, velocity, carry, dt }: Move, ceiling: Near): void {
  const { isStatic, mass } = ceiling.collider.body;
  const { mass: own, pushForce } = build.settings;
  if (velocity.y <= 0) return;
  const closing = Math.max(velocity.y + carry.y - ceiling.moveY / dt, 0);
  const loss = Math.min(closing / (1 + own / mass), (pushForce / own) * dt);
  velocity.y = isStatic || !(own > 0 && pushForce > 0) ? 0 : Math.max(velocity.y - loss, 0);
}

/** Whether sliding along `hit` would only lead back into `face`. */
function isWedged(move: Move, face: Near, hit: Near): boolean {
  const { motion } = move;
  motion.copy(move.wish);
  deflect(move, hit);
  return motion.x * face.normalX + motion.y * face.normalY < -EPSILON;
}
