import { apexSpeedOf, gravityAt, nextChangeBelow, takeOffSpeed } from '../../character/gravity.js';
import type { CharacterTuning } from '../../character/tuning.js';
import type { Vector } from '../../geometry/Vector.js';

/** A step or slope between two spans, a fall off an edge, a fall through a one-way, or a jump. */
export type LinkKind = 'walk' | 'drop' | 'drop-through' | 'jump' | 'custom';

/** One way to try to get from one span to another. Points are the character's centre. */
export interface Move {
  kind: LinkKind;
  /** Where it begins, at rest. */
  start: Vector;
  /** Where it leaves the ground: further on, if there is a run-up. */
  takeOff: Vector;
  end: Vector;
  /** It is over once the character stands this near to the end. */
  leeway: number;
  /** The speed of the run-up. */
  speed: number;
  /** To get round an edge, it steers for this x until it has risen or fallen past this y. */
  via?: Vector;
  /** Jump is released after rising this far. */
  lift: number;
}

/** A move that the real character has made. */
export interface Link extends Move {
  /** The way it went. */
  arc: Vector[];
  /** The fingerprint of the outlines that it passes. */
  passes: number;
}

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

export function nameOf({ kind, start, end, via, lift }: Move): string {
  return [kind, start.x, start.y, end.x, end.y, via?.x, lift].join();
}
