// Math.sin and its kin differ in the last bit between JavaScript engines, even between Chromium and Node.
// These use only + - * / and Math.sqrt, which do not, so a replay runs the same everywhere.

import { Vec } from './Vector.js';

const QUARTER_TURN = Math.PI / 2;
/** A quarter turn in two parts. The first has 33 bits, so that its multiples are exact. */
const QUARTER_TURN_HEAD = 6746518852 / 4294967296;
const QUARTER_TURN_TAIL = 6.077100506506192e-11;

/** The Taylor series of the sine of `angle` plus some quarter turns, taken near 0 where it is exact soonest. */
function shiftedSine(angle: number, quarters: number): number {
  const turns = Math.round(angle / QUARTER_TURN);
  const rest = (angle - turns * QUARTER_TURN_HEAD - turns * QUARTER_TURN_TAIL) % QUARTER_TURN;
  const quadrant = (turns + quarters) & 3;
  const isCosine = (quadrant & 1) === 1;
  let sum = 1;
  for (let n = isCosine ? 18 : 17; n > 1; n -= 2) sum = 1 - (sum * rest * rest) / (n * (n - 1));
  const value = isCosine ? sum : sum * rest;
  return quadrant < 2 ? value : -value;
}

export function sin(angle: number): number {
  return shiftedSine(angle, 0);
}

export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

/** Replaces `vector.x` with the vector's angle. In place, since returning a fraction would make garbage. */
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
