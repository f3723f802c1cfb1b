import { clamp, wrapAngle } from '../geometry/scalars.js';
import { cos, sin } from '../geometry/trig.js';
import type { Move } from './Move.js';

/** Integrates the commands, exactly under constant acceleration, into a velocity and the move's `wish`. */
export function accelerate(move: Move): void {
  const { mover, approach } = move;
  turn(move);
  accelerateHorizontally(move);
  accelerateVertically(move);
  approach.x = mover.worldX(mover.speedRight, mover.speedUp) + mover.carryX;
  approach.y = mover.worldY(mover.speedRight, mover.speedUp) + mover.carryY;
}

function turn({ mover, around }: Move): void {
  const { heading: target, turnSpeed } = mover.commands;
  if (turnSpeed === 0 || mover.heading === target) return;
  const left = wrapAngle(target - mover.heading);
  const most = turnSpeed * around.dt;
  mover.heading = Math.abs(left) <= most ? target : wrapAngle(mover.heading + (left > 0 ? most : -most));
}

/** Writes the commanded velocity, to the right (x) and along up (y), to `move.point`. */
export function aim({ mover, point }: Move): void {
  const { rightSpeed, forwardSpeed } = mover.commands;
  if (!mover.topDown) {
    const speed = Math.sqrt(rightSpeed * rightSpeed + forwardSpeed * forwardSpeed);
    point.set(clamp(rightSpeed + forwardSpeed * mover.facing, -speed, speed), 0);
    return;
  }
  const forwardX = cos(mover.heading);
  const forwardY = sin(mover.heading);
  const x = forwardSpeed * forwardX - rightSpeed * forwardY;
  const y = forwardSpeed * forwardY + rightSpeed * forwardX;
  point.set(mover.rightOf(x, y), mover.upOf(x, y));
}

function accelerateHorizontally(move: Move): void {
  const { mover, wish, point: target } = move;
  const { dt } = move.around;
  const { collider } = mover.ground;
  const traction = collider && mover.touchesGround && !mover.isRising ? collider.surface.traction : 1;
  const acceleration = traction === 0 ? 0 : mover.commands.acceleration * traction;
  wish.set(mover.speedRight * dt, mover.speedUp * dt);
  if (acceleration === 0) return;

  aim(move);
  const lackRight = target.x - mover.speedRight;
  const lackUp = mover.topDown ? target.y - mover.speedUp : 0;
  const needed = Math.sqrt(lackRight * lackRight + lackUp * lackUp) / acceleration;
  const arrives = needed <= dt;
  // The share of the lack that is made up by the end of the step, and on average over it.
  const final = arrives ? 1 : dt / needed;
  const mean = arrives ? 1 - needed / (2 * dt) : final / 2;
  wish.x += lackRight * mean * dt;
  wish.y += lackUp * mean * dt;
  mover.speedRight = arrives ? target.x : mover.speedRight + lackRight * final;
  if (mover.topDown) mover.speedUp = arrives ? target.y : mover.speedUp + lackUp * final;
}

function accelerateVertically(move: Move): void {
  const { mover } = move;
  const { dt } = move.around;
  const { verticalAcceleration: acceleration, verticalSpeed: target } = mover.commands;
  let speed = mover.topDown ? mover.elevationSpeed : mover.speedUp;
  let travel = speed * dt;

  if (mover.clamping && mover.ground.found && !mover.isRising) {
    speed = travel = 0;
  } else if (acceleration > 0) {
    const lack = target - speed;
    const time = Math.min(Math.abs(lack) / acceleration, dt);
    const gained = time < dt ? lack : Math.sign(lack) * acceleration * dt;
    travel += gained * (dt - time / 2);
    speed = time < dt ? target : speed + gained;
    if (lack === 0 && !mover.touchesGround) spendCarriedLift(move);
  }

  if (mover.topDown) {
    mover.elevationSpeed = speed;
    move.lift = travel;
  } else {
    mover.speedUp = speed;
    move.wish.y = travel;
  }
}

/** At full fall speed, gravity goes on to slow what a rising lift gave, or a fast one would never let it down. */
function spendCarriedLift({ mover, around }: Move): void {
  const lift = mover.upOf(mover.carryX, mover.carryY);
  if (mover.topDown || lift <= 0 || mover.speedUp >= 0) return;
  const spent = Math.min(lift, mover.commands.verticalAcceleration * around.dt);
  mover.carryX -= mover.upX * spent;
  mover.carryY -= mover.upY * spent;
}
