// The path that a platform repeats, and how it is found in a trail.
import { hashOf } from '../../../core/hash.js';
import type { Vector } from '../../../geometry/Vector.js';
import { boxAround, distance, dot, nearestOnSegment } from '../../shapes/plane.js';
import { knotAt, pointOf, positionAt, type Knot } from './Trail.js';

/** In seconds. */
const SHORTEST_PERIOD = 0.5;
/** Two laps are alike if they differ by no more than this many pixels, and this many seconds at their top speed. */
const ALIKE = 1.5;
const ALIKE_IN_TIME = 0.035;
/** A lap must be this many times larger than that, or creeping along would pass for one. */
const LEAST_SIZE = 3;
/** Velocity is measured over this many seconds, which evens out a tween's frames. */
const MOMENT = 0.1;
/** In pixels a second. Anything faster has been put back to its start, and would leave a rider behind. */
const TOP_SPEED = 1500;

export interface Lap {
  /** The same for equal laps, and all but never for others. */
  id: number;
  period: number;
  /** Its greatest. */
  speed: number;
  /** One period, as it was seen. The last is at the same place as the first. */
  knots: Knot[];
}

export function positionOn({ knots, period }: Lap, time: number): Vector {
  return positionAt(knots, time - period * Math.floor((time - knots[0][0]) / period));
}

export function velocityOf(path: (time: number) => Vector, time: number): Vector {
  const [from, to] = [path(time - MOMENT / 2), path(time + MOMENT / 2)];
  return { x: (to.x - from.x) / MOMENT, y: (to.y - from.y) / MOMENT };
}

/** The shortest lap of which a trail ends with `count`, if there is any. */
export function findLap(trail: readonly Knot[], count: number): Lap | undefined {
  const now = trail.at(-1)![0];
  for (const guess of returnsOf(trail)) {
    if (guess * count > now - trail[0][0]) return undefined;
    const period = refined(trail, refined(trail, guess));
    const recent = trail.filter(([time]) => time >= now - count * period);
    const speed = topSpeedOf(trail, recent);
    const tolerance = ALIKE + ALIKE_IN_TIME * speed;
    const { minX, minY, maxX, maxY } = boxAround(recent.map(pointOf));
    const isLarge = Math.max(maxX - minX, maxY - minY) >= LEAST_SIZE * tolerance;
    const repeats = recent.every(
      (knot) =>
        missOf(trail, knot, knot[0] + period <= now ? period : 0) <= tolerance &&
        missOf(trail, knot, knot[0] - period >= now - count * period ? -period : 0) <= tolerance,
    );
    if (period >= SHORTEST_PERIOD && speed <= TOP_SPEED && isLarge && repeats)
      return lapOf(trail, period, speed);
  }
  return undefined;
}

/** How long ago it passed where it is now, and in the same direction; the latest first. */
function* returnsOf(trail: readonly Knot[]): Generator<number> {
  const last = trail.at(-1)!;
  const [now, here] = [last[0], pointOf(last)];
  const velocity = velocityOf((time) => positionAt(trail, time), now - MOMENT / 2);
  const tolerance = ALIKE + ALIKE_IN_TIME * Math.sqrt(dot(velocity, velocity));
  for (let i = trail.length - 1; i > 0; i--) {
    const [a, b] = [pointOf(trail[i - 1]), pointOf(trail[i])];
    const nearest = nearestOnSegment(a, b, here);
    if (distance(nearest, here) > tolerance || dot({ x: b.x - a.x, y: b.y - a.y }, velocity) <= 0) continue;
    const then = trail[i - 1][0] + ((trail[i][0] - trail[i - 1][0]) * distance(a, nearest)) / distance(a, b);
    if (now - then >= SHORTEST_PERIOD) yield now - then;
  }
}

/** One step of least squares, which lays the last period on the one before. */
function refined(trail: readonly Knot[], period: number): number {
  const samples = 48;
  const path = (time: number): Vector => positionAt(trail, time);
  let [lead, weight] = [0, 0];
  for (let i = 1; i < samples; i++) {
    const time = trail.at(-1)![0] - (period * i) / samples;
    const [later, earlier, velocity] = [path(time), path(time - period), velocityOf(path, time - period)];
    lead += dot({ x: later.x - earlier.x, y: later.y - earlier.y }, velocity);
    weight += dot(velocity, velocity);
  }
  return period - lead / (weight || 1);
}

function topSpeedOf(trail: readonly Knot[], among: readonly Knot[]): number {
  return Math.max(0, ...among.map((knot) => missOf(trail, knot, MOMENT) / MOMENT));
}

/** How far from a knot the trail is, some seconds later. */
function missOf(trail: readonly Knot[], knot: Knot, seconds: number): number {
  return distance(pointOf(knot), positionAt(trail, knot[0] + seconds));
}

/** It is cut from the trail where its ends meet best. */
function lapOf(trail: readonly Knot[], period: number, speed: number): Lap {
  const ends = trail.filter(([time]) => time >= trail.at(-1)![0] - period);
  const last = ends.reduce((best, knot) =>
    missOf(trail, knot, -period) < missOf(trail, best, -period) ? knot : best,
  );
  const first = knotAt(last[0] - period, pointOf(last));
  const knots = [first, ...trail.filter(([time]) => time > first[0] && time <= last[0])];
  return { id: hashOf(knots.flat()), period: last[0] - first[0], speed, knots };
}
