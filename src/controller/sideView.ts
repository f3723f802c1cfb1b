import { SKIN } from '../geometry/tolerances.js';
import { descend, probeGround } from './descend.js';
import { fly } from './fly.js';
import { findGround } from './ground.js';
import type { Move } from './Move.js';
import { walk } from './walk.js';

/** The character's own move in side view: a walk while there is ground, and a flight while there is none. */
export function moveInSideView(move: Move): void {
  const { mover, ground, velocity, wish } = move;
  const stood = stand(move);
  if (stood) {
    wish.x += ground.collider!.surface.conveyorSpeed * move.dt;
    move.sticks = mover.clamping;
    walk(move);
    if (ground.found) return;
    leaveGround(move);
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
  if (ground.isTouched && velocity.y < 0) velocity.y = 0;
}

/** Whether the move begins on the ground, as the world is now. */
function stand(move: Move): boolean {
  const { mover, ground } = move;
  if (move.isRising || move.wish.y > 0) return false;
  move.climbsSteep = !mover.slopeLimited && ground.isTouched;
  if (findGround(move) && (!mover.clamping || ground.distance < SKIN)) return true;
  if (!mover.clamping) return false;
  move.reach = move.build.stepHeight + SKIN;
  return descend(move) || findGround(move);
}

/** The fall starts from rest. Unclamped, a character leaves a rising slope in the direction that it was going. */
function leaveGround({ mover, lastGround, velocity, wish }: Move): void {
  wish.y = 0;
  const climbSpeed = -velocity.x * lastGround.normalX;
  if (mover.clamping || climbSpeed <= 0 || lastGround.isStep) return;
  velocity.x *= lastGround.normalY;
  velocity.y = climbSpeed;
  wish.y = -wish.x * lastGround.normalX;
  wish.x *= lastGround.normalY;
}
