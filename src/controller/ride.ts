import { cos, sin } from '../geometry/trig.js';
import type { Move } from './Move.js';

/** Works out how far the character is carried: by the point underfoot, or by the velocity kept from it. */
export function ride(move: Move): void {
  const { mover, around, carried } = move;
  takeCarrierVelocity(move);
  const { collider } = mover.ground;
  // In side view a belt is walked along, so that it follows the ground and stops at walls as walking does.
  if (collider && mover.touchesGround && !mover.isRising && !mover.topDown) {
    const travel = around.travelWith(collider);
    carried.set(travel.x, travel.y);
  } else {
    carried.set(mover.carryX * around.dt, mover.carryY * around.dt);
  }
}

/** If the character touches the ground, it takes on that ground's velocity in place of any other. */
export function takeCarrierVelocity({ mover, around }: Move): void {
  const { collider, normalX, normalY } = mover.ground;
  if (!mover.touchesGround) return;
  mover.carryX = mover.carryY = 0;
  if (!collider?.present) return;

  const travel = around.travelWith(collider);
  mover.carryX = travel.x / around.dt;
  mover.carryY = travel.y / around.dt;
  const belt = collider.surface.conveyorSpeed;
  if (belt === 0) return;
  mover.carryX += belt * (mover.topDown ? cos(collider.body.angle) : -normalY);
  mover.carryY += belt * (mover.topDown ? sin(collider.body.angle) : normalX);
}

/** After the move: a character who is rising lands all the same if the ground is rising faster. */
export function board(move: Move): void {
  const { mover, around } = move;
  const { collider } = mover.ground;
  if (!mover.touchesGround) return;
  if (mover.isRising) {
    if (mover.topDown || !collider) return;
    const travel = around.travelWith(collider);
    const groundSpeed = mover.upOf(travel.x, travel.y) / around.dt;
    if (mover.speedUp + mover.upOf(mover.carryX, mover.carryY) > groundSpeed) return;
    mover.speedUp = 0;
  }
  takeCarrierVelocity(move);
}

/** In the air, a wall or ceiling that held the character back takes that part of the kept velocity. */
export function loseBlockedCarry({ mover, push }: Move): void {
  let right = mover.rightOf(mover.carryX, mover.carryY);
  let up = mover.upOf(mover.carryX, mover.carryY);
  const pushRight = mover.rightOf(push.x, push.y);
  const pushUp = mover.upOf(push.x, push.y);
  if (pushRight * right < 0 && Math.abs(pushRight) >= Math.abs(pushUp)) right = 0;
  else if (pushUp * up < 0 && (up > 0 || mover.topDown)) up = 0;
  else return;
  mover.carryX = mover.worldX(right, up);
  mover.carryY = mover.worldY(right, up);
}
