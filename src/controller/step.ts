import { accelerate } from './accelerate.js';
import { updateContacts } from './contacts.js';
import { probeGround } from './descend.js';
import { escape } from './escape.js';
import { affectBodies } from './forces.js';
import type { Move } from './Move.js';
import { NO_SHAPE, type Mover } from './Mover.js';
import { finishDrop } from './oneWay.js';
import { board, ride } from './ride.js';
import { updateSensors } from './sensors.js';
import { settle } from './settle.js';
import { moveInSideView } from './sideView.js';
import { findFloor, moveInTopDown } from './topDown.js';

/** One step of one character. */
export function step(move: Move, mover: Mover): void {
  move.begin(mover);
  ride(move);
  accelerate(move);
  lookAhead(move);
  settle(move);
  if (mover.topDown) moveInTopDown(move);
  else moveInSideView(move);
  board(move);
  finishDrop(move);
  publish(move);
  updateContacts(move);
  updateSensors(move);
  affectBodies(move);
}

/** Gathers in one search what the move is likely to need. */
function lookAhead({ mover, around, wish, carried, box, trail }: Move): void {
  const up = mover.touchesGround || mover.topDown ? wish.y : Math.min(wish.y, 0) - mover.settings.stepHeight;
  const x = mover.x + carried.x + mover.worldX(wish.x, up);
  const y = mover.y + carried.y + mover.worldY(wish.x, up);
  box.span(
    mover.x + mover.worldX(0, Math.max(wish.y, 0)),
    mover.y + mover.worldY(0, Math.max(wish.y, 0)),
    x,
    y,
  );
  around.cover(box);
  box.span(mover.x, mover.y, mover.x, mover.y);
  around.cover(box);
  trail.mark(mover);
}

function publish({ mover, world, around, trail }: Move): void {
  const { collider } = mover;
  trail.mark(mover);
  mover.time += around.dt;
  mover.isNew = false;
  collider.lastPose.copy(collider.pose);
  collider.publish(world);
}

/** Fits a character into the world where it has been put, between steps, and finds its ground. */
export function place(move: Move, mover: Mover): void {
  mover.ground.clear();
  mover.carryX = mover.carryY = mover.crushX = mover.crushY = 0;
  mover.fittedUpX = mover.upX;
  mover.fittedUpY = mover.upY;
  mover.droppingThrough = NO_SHAPE;
  move.lookAround(mover);
  escape(move, false);
  if (mover.topDown) findFloor(move);
  else probeGround(move);
  mover.placedAt = move.world.looks;
  mover.placedInLevel = move.world.listRevision;
  mover.collider.teleport(move.world);
}
