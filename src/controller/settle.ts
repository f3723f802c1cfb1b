import { OVERLAP } from '../geometry/tolerances.js';
import { crush, reportSqueeze } from './crush.js';
import { escape } from './escape.js';
import { fit, isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import { NO_SHAPE } from './Mover.js';
import { Role } from './Near.js';
import { loseBlockedCarry } from './ride.js';
import { SHALLOW, swing } from './swing.js';

/** Fits the character into the world as it now is: turned, carried, shoved, and out of any overlap. */
export function settle(move: Move): void {
  const { mover, ground, carried, push } = move;
  mover.wasHeldBack = false;
  if (mover.hasTurned && !swing(move)) return crush(move);
  if (!isDisturbed(move)) return;

  if (!mover.isCrushed && isBuried(move)) {
    escape(move, true);
    move.trail.clear();
  } else if (fit(move)) {
    mover.crushedBy = NO_SHAPE;
    if (mover.crushListeners) reportSqueeze(move);
    mover.wasHeldBack =
      push.x * carried.x + push.y * carried.y < -(carried.x * carried.x + carried.y * carried.y) / 2;
    if (!ground.isTouched || move.isRising) loseBlockedCarry(move);
  } else {
    crush(move);
  }
  move.trail.mark(move.at);
}

function isDisturbed({ mover, around, carried }: Move): boolean {
  if (!carried.isZero || mover.isCrushed) return true;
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
