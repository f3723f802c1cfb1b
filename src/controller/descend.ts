import { EPSILON } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { deflect } from './deflect.js';
import { findGround } from './ground.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

const MAX_SLIDES = 8;

/** Drops by up to `move.reach`, sliding down steep faces. Without ground there, it stays where it was. */
export function descend(move: Move): boolean {
  const { at, motion, path } = move;
  const { x, y } = at;
  let left = move.reach;
  let face: Near | undefined;
  for (let i = 0; i < MAX_SLIDES && left > EPSILON; i++) {
    motion.x = 0;
    motion.y = -left;
    path.fraction = 1;
    if (face) deflect(move, face);
    const share = path.fraction;
    face = advance(move);
    left *= 1 - share * path.fraction;
    if (face && findGround(move)) return true;
  }
  if (findGround(move)) return true;
  at.x = x;
  at.y = y;
  return false;
}

/** Finds the ground that the character touches or, failing that, could be clamped to. It does not move. */
export function probeGround(move: Move): void {
  const { at, motion } = move;
  if (findGround(move)) return;
  const { y } = at;
  motion.x = 0;
  motion.y = -move.build.stepHeight;
  if (advance(move) && findGround(move)) move.ground.distance = y - at.y;
  at.y = y;
}
