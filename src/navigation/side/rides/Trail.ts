// Where a platform has been, as a line with few knots.
import type { Vector } from '../../../geometry/Vector.js';
import { between } from '../../shapes/plane.js';

export type Knot = [time: number, x: number, y: number];

/** The line may miss a sample by this many pixels, and by what the platform covers in this many seconds. */
const MISS = 0.75;
const LEAST_SLACK = 0.012;
/** Uneven steps make a trail ragged. Each knot that there is no room for adds to the slack, up to a limit. */
const MORE_SLACK = 0.001;
const MOST_SLACK = 0.03;
/** Older knots are dropped, which keeps a snapshot small. */
const MOST_KNOTS = 160;

export interface Trail {
  /** The last is the latest sample, and gives way to the next while one line fits all since the knot before. */
  knots: Knot[];
  /** The least and greatest velocity of such a line, in x and then in y. */
  corridor: number[];
  slack: number;
}

export function newTrail(time: number, position: Vector): Trail {
  return { knots: [knotAt(time, position)], corridor: [], slack: LEAST_SLACK };
}

/** Adds a sample, by the swinging door algorithm. */
export function extend(trail: Trail, time: number, position: Vector, speed: number): void {
  const { knots } = trail;
  const knot = knotAt(time, position);
  if (knot[0] <= knots.at(-1)![0]) return;
  if (knots.length > 1 && fits(trail.corridor, corridorTo(knots.at(-2)!, knot, 0))) knots.pop();
  else trail.corridor = [];
  trail.corridor = corridorTo(knots.at(-1)!, knot, MISS + trail.slack * speed).map((limit, i) =>
    (i % 2 === 0 ? Math.max : Math.min)(limit, trail.corridor[i] ?? limit),
  );
  if (knots.push(knot) <= MOST_KNOTS) return;
  knots.shift();
  trail.slack = Math.min(MOST_SLACK, trail.slack + MORE_SLACK);
}

/** Outside the knots' times, the nearer end. */
export function positionAt(knots: readonly Knot[], time: number): Vector {
  let low = 0;
  let high = knots.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (knots[middle][0] <= time) low = middle;
    else high = middle;
  }
  const share = (time - knots[low][0]) / (knots[high][0] - knots[low][0] || 1);
  return between(pointOf(knots[low]), pointOf(knots[high]), Math.max(0, Math.min(1, share)));
}

export function pointOf([, x, y]: Knot): Vector {
  return { x, y };
}

/** Rounded, so that it is short in JSON. Adding 0 turns -0, which JSON loses, into 0. */
export function knotAt(time: number, { x, y }: Vector): Knot {
  return [Math.round(time * 1e4) / 1e4 + 0, Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];
}

function corridorTo(from: Knot, to: Knot, miss: number): number[] {
  const [seconds, x, y] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  return [(x - miss) / seconds, (x + miss) / seconds, (y - miss) / seconds, (y + miss) / seconds];
}

function fits([minX, maxX, minY, maxY]: number[], [x, , y]: number[]): boolean {
  return minX <= x && x <= maxX && minY <= y && y <= maxY;
}
