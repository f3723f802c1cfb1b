// The ballistics of going from one ground to another, when either may be moving.
import { takeOffSpeed } from '../../../character/gravity.js';
import type { CharacterTuning } from '../../../character/tuning.js';
import { clamp } from '../../../geometry/scalars.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { Platforms } from '../gaits.js';
import { timeToFall } from '../traversals/ballistics.js';
import { velocityOf } from './Lap.js';

/** In seconds. */
const LONGEST_FLIGHT = 1.5;
/** Seconds between the moments at which the end of a flight is looked for. */
const LEAST_STRIDE = 0.04;
/** Pixels by which a lap may misplace a platform that is at rest. */
const LAP_ERROR = 1;
/** What a rise or fall of one jump's height adds to the effort. */
const CLIMBING = 0.3;

/** A point on a platform, about its position; or on the level, if `platform` is null. */
export interface Berth extends Vector {
  platform: number | null;
}

/** Onto a platform, off one, or from one to another. */
export interface Transfer {
  from: Berth;
  /** The x, in the terms of `from`, at which it jumps or walks off. */
  edge: number;
  jumps: boolean;
  /** Anywhere from `left` to `right` will do. */
  to: Berth & { left: number; right: number; isOneWay: boolean };
}

/** A transfer as it would go if it began now. Points are in the world. */
export interface Leap {
  takeOff: Vector;
  end: Vector;
  /** How far the centre rises. */
  rise: number;
  /** From 0, for one that makes itself, to about 1 at the limit of the character's reach. */
  effort: number;
}

type Forecast = Pick<Platforms, 'forecast'>;

/** Where a berth's platform will be. The level stays at the origin. */
export function originOf(
  { platform }: Pick<Berth, 'platform'>,
  seconds: number,
  platforms: Forecast,
): Vector {
  return platform === null ? { x: 0, y: 0 } : platforms.forecast(platform, seconds);
}

/** The seconds until a body rising at `speed` from `y` comes down to a level that moves. NaN if it never does. */
export function timeToMeet(
  levelIn: (seconds: number) => number,
  y: number,
  speed: number,
  tuning: CharacterTuning,
): number {
  // The seconds that it would still take if the level stopped there. NaN while that is out of reach.
  const leftAt = (seconds: number): number => timeToFall(levelIn(seconds) - y, speed, tuning) - seconds;
  let seconds = Math.max(0, speed / tuning.gravity);
  for (let left = leftAt(seconds); seconds <= LONGEST_FLIGHT;) {
    const stride = left > 2 * LEAST_STRIDE ? left / 2 : LEAST_STRIDE;
    const next = leftAt(seconds + stride);
    if (left > 0 && !(next > 0)) return seconds + stride * (next <= 0 ? left / (left - next) : 1 / 2);
    [seconds, left] = [seconds + stride, next];
  }
  return NaN;
}

/** Undefined if it is out of reach. */
export function leapOf(
  { from, edge, jumps, to }: Transfer,
  platforms: Forecast,
  { tuning, width, stepHeight }: BakeSettings,
): Leap | undefined {
  const { walkSpeed, walkAcceleration, jumpHeight, platformInheritance, gravity } = tuning;
  const runUp =
    edge === from.x ? 0 : Math.abs(edge - from.x) / walkSpeed + walkSpeed / (2 * walkAcceleration);
  const origin = originOf(from, runUp, platforms);
  const takeOff = { x: origin.x + edge, y: origin.y + from.y };
  const carry = velocityOf((seconds) => originOf(from, seconds, platforms), runUp);
  const speed = (jumps ? takeOffSpeed(jumpHeight, tuning) : 0) - platformInheritance * carry.y;
  const levelIn = (seconds: number): number => originOf(to, runUp + seconds, platforms).y + to.y;
  const isStep = !jumps && Math.abs(levelIn(0) - takeOff.y) <= stepHeight + LAP_ERROR;
  const seconds = isStep ? 0 : timeToMeet(levelIn, takeOff.y, speed, tuning);
  if (!(seconds >= 0 && seconds <= LONGEST_FLIGHT)) return undefined;

  const { x } = originOf(to, runUp + seconds, platforms);
  const drift = takeOff.x + platformInheritance * carry.x * seconds;
  const end = { x: clamp(drift, x + to.left, x + to.right), y: levelIn(seconds) };
  const reach = Math.abs(end.x - drift) / (walkSpeed * seconds + 1.25 * width);
  const effort = reach + (CLIMBING * Math.abs(end.y - takeOff.y)) / (jumpHeight + stepHeight + 1);
  return reach <= 1 ? { takeOff, end, rise: Math.max(0, speed) ** 2 / (2 * gravity), effort } : undefined;
}
