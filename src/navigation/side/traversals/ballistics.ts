import { apexSpeedOf, gravityAt, nextChangeBelow, takeOffSpeed } from '../../../character/gravity.js';
import type { CharacterTuning } from '../../../character/tuning.js';

/**
 * The seconds until a body rising at `speed` comes down to `depth` below where it is; NaN if it never does.
 * `apexSpeed` is 0 unless a jump is held.
 */
export function timeToFall(depth: number, speed: number, tuning: CharacterTuning, apexSpeed = 0): number {
  if (speed <= -tuning.maxFallSpeed) return depth / -speed;
  // Gravity is constant until the speed is down to `next`.
  const gravity = gravityAt(speed, apexSpeed, tuning);
  const next = Math.max(nextChangeBelow(speed, apexSpeed), -tuning.maxFallSpeed);
  const drop = (next * next - speed * speed) / (2 * gravity);
  if (next < 0 && drop >= depth) return (speed + Math.sqrt(speed * speed + 2 * gravity * depth)) / gravity;
  return (speed - next) / gravity + timeToFall(depth - drop, next, tuning, apexSpeed);
}

/** The same, from take-off, for a jump of `share` of the full height. Only a full one is held to its top. */
export function timeInAir(depth: number, share: number, tuning: CharacterTuning): number {
  const { gravity, jumpHeight } = tuning;
  if (share < 1) return timeToFall(depth, Math.sqrt(2 * gravity * jumpHeight * share), tuning);
  return timeToFall(depth, takeOffSpeed(jumpHeight, tuning), tuning, apexSpeedOf(jumpHeight, tuning));
}
