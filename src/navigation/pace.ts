import type { CharacterTuning } from '../character/tuning.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import type { Vector } from '../geometry/Vector.js';
import type { VirtualInput } from '../input/VirtualInput.js';
import { surfaceOf, type Surface } from '../world/surfaces.js';
import { EXTENT } from './shapes/plane.js';

/** The least push on the stick that is sure to be outside a character's dead zone. */
export const LEAST_PUSH = 0.101;
/** Brake as if this much weaker, so that there is something in hand. */
const BRAKING = 0.8;

/** A character and the stick and button that drive it. */
export interface Player {
  controller: SuperCharacterController;
  input: VirtualInput;
  tuning: CharacterTuning;
}

/** The greatest speed that can be held for one step and still leave room to stop within `room`. */
export function speedToStopIn(room: number, acceleration: number, dt: number): number {
  return room > 0 ? (2 * room) / (dt + Math.sqrt(dt * dt + (2 * room) / (acceleration * BRAKING))) : 0;
}

export function brakingDistance(speed: number, grip: number): number {
  return speed > 0 ? Math.min((speed * speed) / (2 * grip), EXTENT) : 0;
}

/** How near a character can get to a point: what the least push on the stick moves it in a step. */
export function precisionOf(walkSpeed: number, width: number, dt: number): number {
  return Math.max(width / 48, LEAST_PUSH * walkSpeed * dt);
}

/**
 * Pushes the stick for a velocity in the world. If it may, it holds Run for one faster than a walk.
 * Returns the throttle that is needed: below 1 if even the least push is too fast.
 */
export function push({ input, tuning }: Player, direction: Vector, speed: number, mayRun = false): number {
  const runs = mayRun && speed > tuning.walkSpeed;
  const fullSpeed = runs ? tuning.runSpeed : tuning.walkSpeed;
  const amount = speed > 0 ? Math.min(1, Math.max(LEAST_PUSH, speed / fullSpeed)) : 0;
  input.Set('Run', runs);
  input.Set('inputV', { x: direction.x * amount + 0, y: 0 - direction.y * amount });
  return speed > 0 ? Math.min(1, speed / fullSpeed / LEAST_PUSH) : 1;
}

/** In side view, pushes the stick for a speed to the right, allowing for a conveyor underfoot. */
export function pushAlong(player: Player, speed: number, mayRun = false): number {
  const own = speed - beltSpeedOf(player);
  return push(player, { x: Math.sign(own), y: 0 }, Math.abs(own), mayRun);
}

export function beltSpeedOf({ controller }: Player): number {
  return surfaceUnder(controller)?.conveyorSpeed ?? 0;
}

/** The acceleration that the character has now. */
export function gripOf({ controller, tuning }: Player): number {
  if (!controller.AcquiringGround()) return tuning.airAcceleration;
  return tuning.walkAcceleration * (surfaceUnder(controller)?.traction ?? 1);
}

function surfaceUnder(controller: SuperCharacterController): Readonly<Surface> | undefined {
  const body = controller.AcquiringGround() ? controller.ground?.body : undefined;
  return body && surfaceOf(body);
}
