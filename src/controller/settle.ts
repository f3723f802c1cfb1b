import { OVERLAP, SKIN } from '../geometry/tolerances.js';
import { crush } from './crush.js';
import { escape } from './escape.js';
import { giveWay, isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import { Role } from './Near.js';
import { loseBlockedCarry } from './ride.js';

/** Overlap up to this is pushed out along its normal. Deeper in, the faces between tiles would mislead. */
const SHALLOW = 0.5;

/** Enough for a gap of exactly the character's size. */
const SKINLESS = 2 * SKIN;

/** How far a character may be left inside what squeezes it before that is a crush. */
const SQUEEZE = 0.2;

/** Fits the character into the world as it now is: turned, carried, shoved, and out of any overlap. */
export function settle(move: Move): void {
  const { mover, carried } = move;
  if (!turn(move)) return crush(move);
  if (!isDisturbed(move)) return;

  if (!mover.isCrushed && isBuried(move)) {
    carried.set(0, 0);
    escape(move, true);
    move.trail.clear();
  } else if (fit(move)) {
    mover.crushX = mover.crushY = 0;
    if (!mover.touchesGround || mover.isRising) loseBlockedCarry(move);
  } else {
    crush(move);
  }
  move.trail.mark(mover);
}

/** Tries ever looser terms: characters and dynamic bodies give way first, then the skin, then a little more. */
function fit(move: Move): boolean {
  return (
    giveWay(move, true, 0) ||
    giveWay(move, false, 0) ||
    giveWay(move, false, SKINLESS) ||
    giveWay(move, false, SQUEEZE)
  );
}

function isDisturbed({ mover, around, carried }: Move): boolean {
  if (carried.x !== 0 || carried.y !== 0 || mover.isCrushed) return true;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!near.isFirm) continue;
    if (near.hasMoved || (near.role === Role.Solid && around.touches(near) && near.gap < -OVERLAP))
      return true;
  }
  return false;
}

/** Whether something has appeared, grown or teleported into the character, rather than moved there. */
function isBuried({ around }: Move): boolean {
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (isUnyielding(near) && !near.hasMoved && around.touches(near) && near.gap < -SHALLOW) return true;
  }
  return false;
}

/** Swings the capsule to a new up a little at a time, so that its ends cannot jump through a thin wall. */
function turn(move: Move): boolean {
  const { mover, around, carried } = move;
  const { upX, upY, fittedUpX, fittedUpY } = mover;
  mover.fittedUpX = upX;
  mover.fittedUpY = upY;
  // The capsule is the same upside down, so it never has more than a quarter turn to make.
  const sign = upX * fittedUpX + upY * fittedUpY < 0 ? -1 : 1;
  const swingX = upX - fittedUpX * sign;
  const swingY = upY - fittedUpY * sign;
  const swing = mover.half * Math.sqrt(swingX * swingX + swingY * swingY);
  if (swing <= SHALLOW || mover.isCrushed) return true;

  const parts = Math.ceil((2 * swing) / mover.radius);
  let fits = true;
  for (let left = parts - 1; left >= 0; left--) {
    const x = upX - (swingX * left) / parts;
    const y = upY - (swingY * left) / parts;
    const length = left === 0 ? 1 : Math.sqrt(x * x + y * y);
    mover.upX = x / length;
    mover.upY = y / length;
    around.forgetMeasurements();
    move.coverPosition();
    fits &&= fit(move);
    // The world's own motion is taken once, in the first part.
    carried.set(0, 0);
    if (fits) around.forgetMotion();
  }
  return fits;
}
