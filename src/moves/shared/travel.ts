// Motion in the character's own frame, for the moves that put it somewhere exact.
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import { SKIN } from '../../geometry/tolerances.js';
import type { Vector } from '../../geometry/Vector.js';

/** Braking begins this many seconds from the goal, so that no step is long enough to pass it. */
const BRAKING_TIME = 0.07;
const STILL = { x: 0, y: 0 };

/** Its velocity: x to its right, and y along its up. */
export function speedsOf(controller: SuperCharacterController): Vector {
  const { x, y } = controller.velocity;
  const right = controller.GetRight();
  return { x: x * right.x + y * right.y, y: controller.verticalSpeed };
}

export function setSpeeds(controller: SuperCharacterController, x: number, y: number): void {
  const right = controller.GetRight();
  controller.velocity = { x: right.x * x, y: right.y * x };
  controller.verticalSpeed = y;
}

/**
 * Heads for an offset at a speed for each axis, and stops on it. Call it on each tick. The controller
 * integrates the braking exactly, so this need not know the length of the step.
 */
export function travelTo(controller: SuperCharacterController, offset: Vector, speed: Vector): void {
  const along = (distance: number, pace: number): number =>
    Math.abs(distance) > SKIN ? Math.sign(distance) * pace : 0;
  const braking = (distance: number, pace: number): number =>
    Math.abs(distance) < pace * BRAKING_TIME ? (pace * pace) / (2 * Math.abs(distance)) : 0;
  setSpeeds(controller, along(offset.x, speed.x), along(offset.y, speed.y));
  controller.MoveHorizontal(STILL, 0, braking(offset.x, speed.x));
  controller.MoveVertical(braking(offset.y, speed.y), 0);
}
