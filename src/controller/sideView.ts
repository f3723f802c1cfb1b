import { SKIN } from '../geometry/tolerances.js';
import { descend, probeGround } from './descend.js';
import { fly } from './fly.js';
import { findGround } from './ground.js';
import type { Move } from './Move.js';
import { walk } from './walk.js';

/** The character's own move in side view: a walk while there is ground, and a flight while there is none. */
export function moveInSideView(move: Move): void {
  const { mover, wish } = move;
  const { ground } = mover;
  const stood = stand(move);

  if (stood) {
    const fall = wish.y;
    const belt = ground.collider?.surface.conveyorSpeed ?? 0;
    wish.x += belt * move.around.dt;
    move.sticks = mover.clamping;
    walk(move);
    if (ground.found) {
      mover.speedUp = 0;
      return;
    }
    wish.y = mover.clamping ? 0 : fall;
    if (!mover.clamping) leaveCrest(move);
  }

  move.climbsSteep = false;
  if (fly(move)) {
    move.sticks = true;
    walk(move);
    if (ground.found) return;
    fly(move);
  }
  // Ground that a clamped walk has just refused as too far down is not there to be maintained.
  if (stood && mover.clamping) findGround(move);
  else probeGround(move);
  if (mover.touchesGround && mover.speedUp < 0) mover.speedUp = 0;
}

/** Whether the move begins on the ground, as the world is now. */
function stand(move: Move): boolean {
  const { mover, wish } = move;
  if (mover.isRising || wish.y > 0) return false;
  move.climbsSteep = !mover.slopeLimited && mover.touchesGround;
  if (findGround(move) && (!mover.clamping || mover.ground.distance < SKIN)) return true;
  if (!mover.clamping) return false;
  move.reach = mover.settings.stepHeight + SKIN;
  return descend(move) || findGround(move);
}

/** Unclamped, a character leaves a rising slope in the direction that it was going. */
function leaveCrest({ mover, lastGround, wish, around }: Move): void {
  const climbSpeed = -mover.speedRight * mover.rightOf(lastGround.normalX, lastGround.normalY);
  if (climbSpeed <= 0 || lastGround.isStep) return;
  mover.speedUp += climbSpeed;
  mover.speedRight *= mover.upOf(lastGround.normalX, lastGround.normalY);
  wish.y = (wish.x === 0 ? 0 : climbSpeed * around.dt) + wish.y;
}
