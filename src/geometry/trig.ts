// Math.sin and its kin differ in the last bit between JavaScript engines, even between Chromium and Node.
// These use only + - * / and Math.sqrt, which do not, so a replay runs the same everywhere.

import { Vec } from './Vector.js';

const QUARTER_TURN = Math.PI / 2;
/** A quarter turn in two parts. The first has 33 bits, so that its multiples are exact. */
const QUARTER_TURN_HEAD = 6746518852 / 4294967296;
const QUARTER_TURN_TAIL = 6.077100506506192e-11;

/** Replaces `vector` with the unit vector at the angle `vector.x`. In place, since returning a fraction would make garbage. */
export function toUnit(vector: Vec): void {
  // The Taylor series are taken within an eighth of a turn of 0, where they are exact soonest.
  const turns = Math.round(vector.x / QUARTER_TURN);
  const rest = (vector.x - turns * QUARTER_TURN_HEAD - turns * QUARTER_TURN_TAIL) % QUARTER_TURN;
  let cosine = 1;
  let sine = 1;
  for (let n = 18; n > 1; n -= 2) cosine = 1 - (cosine * rest * rest) / (n * (n - 1));
  for (let n = 17; n > 1; n -= 2) sine = 1 - (sine * rest * rest) / (n * (n - 1));
  sine *= rest;
  const sign = turns & 2 ? -1 : 1;
  vector.x = sign * (turns & 1 ? -sine : cosine);
  vector.y = sign * (turns & 1 ? cosine : sine);
}

export function unitAt(angle: number): Vec {
  const vector = new Vec();
  vector.x = angle;
  toUnit(vector);
  return vector;
}

export function sin(angle: number): number {
  return unitAt(angle).y;
}

export function cos(angle: number): number {
  return unitAt(angle).x;
}

/** Replaces `vector.x` with the vector's angle. */
export function toAngle(vector: Vec): void {
  const { x, y } = vector;
  const isSteep = Math.abs(y) > Math.abs(x);
  const tangent = y === 0 ? 0 : Math.abs(isSteep ? x / y : y / x);
  // A quarter of the angle is small enough for the series.
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n - sum * quarter * quarter;
  const least = tangent === 1 ? Math.PI / 4 : 4 * quarter * sum;
  const acute = isSteep ? QUARTER_TURN - least : least;
  const angle = x < 0 ? Math.PI - acute : acute;
  vector.x = y < 0 ? -angle : angle;
}

export function atan2(y: number, x: number): number {
  const vector = new Vec();
  vector.x = x;
  vector.y = y;
  toAngle(vector);
  return vector.x;
}
