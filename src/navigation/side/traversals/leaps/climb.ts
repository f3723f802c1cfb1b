// From wall to wall, as high as kicks will go.
import type { Vector } from '../../../../geometry/Vector.js';
import { least } from '../../../../moves/shared/spans.js';
import { boxAround, distance } from '../../../shapes/plane.js';
import { COARSE_STEP } from '../../Move.js';
import type { Span } from '../../terrain/Span.js';
import type { Terrain } from '../../terrain/Terrain.js';
import { pointOn, wallsOf, type Wall } from '../../terrain/walls.js';
import { timeInAir } from '../ballistics.js';
import { arcsOf, longestFalls, reachOf, riseOf, timeAloft, type Arc, type Combo } from './arcs.js';
import type { Launch } from './Estimate.js';
import type { Cue } from './Leap.js';
import { scriptFor, type Script } from './plan.js';

export const SHORT_STEP = 1 / 60;
/** Seconds by which a kick may be late: a long step, or a short one where nothing would be gained otherwise. */
const LATENESS = [COARSE_STEP, SHORT_STEP];
/** In heights: how far from its ends a wall is kicked, and the least that a kick must gain. */
const MARGIN = 1 / 8;
/** In widths: how far from a wall it jumps, where it cannot go up beside it. */
const STAND_BACK = 2;
/** Halvings in the search for the height at which a wall is met. */
const HALVINGS = 8;

/** A wall jump, and all that led to it. */
export interface Kick extends Launch, Script {
  /** Away from the wall. */
  way: number;
  takeOff: Vector;
  /** That of the run-up to the take-off, if there is one. Positive is rightward. */
  runUp: number;
  /** Whether some kick so far gains too little to be late by a long step. */
  isTight: boolean;
}

/** A kick, and those that follow it upward. */
export function* climbFrom(first: Kick, mostAirJumps: number, terrain: Terrain): Generator<Kick> {
  for (let kick: Kick | undefined = first; kick; kick = nextKick(kick, mostAirJumps, terrain)) yield kick;
}

/** The first kicks that can be made from a span, with so many air jumps: one on each wall that a leap meets. */
export function* firstKicks(from: Span, airJumps: number, terrain: Terrain): Generator<Kick | undefined> {
  const { width, height } = terrain.settings;
  const combo: Combo = { launch: 'jump', airJumps, airDashes: 0, grabs: false };
  const arcs = arcsOf(combo, terrain);
  const { minX, minY, maxX, maxY } = from.box;
  const range = reachOf([combo], terrain).range(0);
  const box = { minX: minX - range, maxX: maxX + range, minY: minY - riseOf(arcs) - height, maxY };
  for (const wall of wallsOf(terrain.piecesIn(box))) {
    const kickFrom = (out: number): Kick | undefined =>
      kickOn(wall, setOff(from, wall, out, terrain), arcs, COARSE_STEP, terrain);
    // From further out, it goes over what stands at the foot of the wall.
    yield kickFrom(0) ?? kickFrom(STAND_BACK * width);
  }
}

/** The jump toward a wall, from about so far out. It has a run-up if from rest it would be falling by then. */
function setOff(from: Span, { bottom, way }: Wall, out: number, terrain: Terrain): Kick {
  const { tuning } = terrain.settings;
  const takeOff = from.safeAt(bottom.x + way * out);
  const isLate = timeToGo((takeOff.x - bottom.x) * way, 0, terrain) > timeInAir(0, 1, tuning) / 2;
  const room = isLate ? Math.abs(from.safeAt(way * Infinity).x - takeOff.x) : 0;
  const speed = Math.min(tuning.walkSpeed, Math.sqrt(room * tuning.walkAcceleration) || 0);
  const timeTo = (x: number): number => timeToGo(Math.abs(x - takeOff.x), speed, terrain);
  return {
    point: takeOff,
    timeTo,
    way: 0,
    takeOff,
    runUp: -way * speed,
    isTight: false,
    cues: [],
    passes: [],
  };
}

/** Whether the centre can go straight from one point to another, or up to a height and then across. */
export function isInSight(start: Vector, end: Vector, top: number, terrain: Terrain): boolean {
  const over = [start, end].map(({ x }) => ({ x, y: top }));
  return terrain.isClear([start, end]) || terrain.isClear([start, ...over, end]);
}

/** The kick that gains most after one, with as few air jumps as will gain anything. */
function nextKick(last: Kick, mostAirJumps: number, terrain: Terrain): Kick | undefined {
  const { height } = terrain.settings;
  for (const airJumps of new Set([0, Math.min(mostAirJumps, 1), mostAirJumps])) {
    const combo: Combo = { launch: 'kick', airJumps, airDashes: 0, grabs: false };
    const arcs = arcsOf(combo, terrain);
    const range = reachOf([combo], terrain).range(0) + driftOf(terrain);
    const box = { ...boxAround([last.point], range), minY: last.point.y - riseOf(arcs), maxY: last.point.y };
    const walls = wallsOf(terrain.piecesIn(box));
    for (const lateness of LATENESS) {
      const kicks = walls.flatMap((wall) => kickOn(wall, last, arcs, lateness, terrain) ?? []);
      const best = least(kicks, ({ point }) => point.y);
      if (best && best.point.y <= last.point.y - MARGIN * height) return best;
    }
  }
  return undefined;
}

/** How far a kick throws the character before the stick can bring it back. */
export function driftOf({ abilities, settings }: Terrain): number {
  const { speed, time } = abilities.kick!;
  return speed * time + (speed * speed) / (2 * settings.tuning.airAcceleration);
}

/** The highest kick on a wall that some arcs lead to, if they meet it. */
function kickOn(
  wall: Wall,
  last: Kick,
  arcs: readonly Arc[],
  lateness: number,
  terrain: Terrain,
): Kick | undefined {
  const { height } = terrain.settings;
  const { way, top, bottom } = wall;
  const start = last.point;
  const margin = Math.min(MARGIN * height, (bottom.y - top.y) / 2);
  const seconds = last.timeTo(pointOn(wall, start.y - riseOf(arcs)).x, -way);
  const depth = depthAfter(seconds + lateness, arcs, bottom.y - margin - start.y, terrain);
  if (depth === undefined || canStandOn(wall, start.y + depth, terrain)) return undefined;
  const point = pointOn(wall, Math.max(start.y + depth, top.y + margin));
  if (!isInSight(start, point, point.y, terrain)) return undefined;

  const falls = longestFalls(arcs, point.y - start.y);
  const { cues, passes } = scriptFor(arcs, falls, start, { x: point.x, way: -way }, terrain);
  const cue: Cue = { move: 'WallJump', action: 'Jump', ...point, way, grip: [top.y, bottom.y] };
  const thrown = { x: point.x + way * driftOf(terrain), y: point.y };
  return {
    point,
    way,
    timeTo: (x, arriving) => timeAfterKick((x - point.x) * way, arriving !== way, terrain),
    takeOff: last.takeOff,
    runUp: last.runUp,
    isTight: last.isTight || lateness < COARSE_STEP,
    cues: [...last.cues, ...cues, cue],
    passes: corners([...last.passes, ...passes, thrown]),
  };
}

/** Whether one who gets as high as `y` beside a wall could stand on top of it, and so has no need to kick it. */
function canStandOn({ top, way }: Wall, y: number, terrain: Terrain): boolean {
  const { width, height } = terrain.settings;
  const place = { x: top.x - way * width, y: top.y - height / 2 };
  const isThere = (span: Span): boolean => !span.isHazard && distance(span.nearest(place), place) < width / 2;
  return y <= place.y && terrain.spansIn(boxAround([place], width / 2)).some(isThere);
}

/** The least depth below their start at which some arcs can end after so long, if it is no more than `most`. */
function depthAfter(
  seconds: number,
  arcs: readonly Arc[],
  most: number,
  terrain: Terrain,
): number | undefined {
  const lasts = (depth: number): boolean => timeAloft(arcs, longestFalls(arcs, depth), terrain) >= seconds;
  let low = (MARGIN * terrain.settings.height * arcs.length) / 2 - riseOf(arcs);
  let high = Math.min(most, riseOf(arcs));
  if (high < low || !lasts(high)) return undefined;
  if (lasts(low)) return low;
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (low + high) / 2;
    if (lasts(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The seconds from a kick until the character is so far out from the wall: on its way out, or back. */
function timeAfterKick(out: number, isReturning: boolean, terrain: Terrain): number {
  const { speed, time } = terrain.abilities.kick!;
  const thrown = speed * time;
  if (out >= thrown) return time + timeToGo(out - thrown, speed, terrain);
  return isReturning ? time + timeToGo(thrown - out, -speed, terrain) : time;
}

/** The seconds to go a distance through the air at full stick, from a speed toward it. */
function timeToGo(distance: number, speed: number, { settings }: Terrain): number {
  const { walkSpeed, airAcceleration } = settings.tuning;
  const acceleration = speed < walkSpeed ? airAcceleration : -airAcceleration;
  const changing = speed === walkSpeed ? 0 : (walkSpeed - speed) / acceleration;
  const covered = ((speed + walkSpeed) / 2) * changing;
  if (covered <= distance) return changing + (distance - covered) / walkSpeed;
  if (acceleration === 0) return speed > 0 ? distance / speed : Infinity;
  return (Math.sqrt(speed * speed + 2 * acceleration * distance) - speed) / acceleration;
}

function corners(points: readonly Vector[]): Vector[] {
  const { minX, minY, maxX, maxY } = boxAround(points);
  return [
    { x: minX, y: minY },
    { x: maxX, y: maxY },
  ];
}
