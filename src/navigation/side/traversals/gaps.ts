// Where on two spans a flight between them would begin and end.
import type { Vector } from '../../../geometry/Vector.js';
import { boxAround, widened } from '../../shapes/plane.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';

/** Passes through a long one-way are this many character widths apart. */
const PASS_SPACING = 6;

/** What some kind of flight can do. */
export interface Reach {
  /** How far the centre can rise. */
  rise: number;
  /** How far sideways it can go while it falls by `depth`, which is negative for a climb. NaN if it cannot. */
  range(depth: number): number;
}

export interface Flight {
  takeOff: Vector;
  end: Vector;
  /** The edge that it must get round. */
  via?: Vector;
}

/** The flights that would do for one site, best first. */
export interface Gap {
  to: Span;
  site: string;
  flights: Flight[];
}

/** The spans on which a flight from another might end. */
export function spansInReach(from: Span, terrain: Terrain, reach: Reach): Span[] {
  const { bounds, settings } = terrain;
  const { width, stepHeight } = settings;
  const rangeTo = (level: number): number => reach.range(level - from.box.minY + stepHeight) + width;
  const farthest = rangeTo(Math.max(bounds.maxY, from.box.maxY));
  const minY = from.box.minY - reach.rise - stepHeight - width;
  return terrain.spansIn({ ...widened(from.box, farthest), minY, maxY: bounds.maxY }).filter((to) => {
    const gap = Math.max(to.box.minX - from.box.maxX, from.box.minX - to.box.maxX, 0);
    const canLand = to.gait === 'walk' || to.gait === 'swim';
    return to !== from && canLand && !to.isHazard && gap <= rangeTo(to.box.maxY);
  });
}

/** The gaps that a jump from a span might cross, with the time spent between them. */
export function* gapsFrom(from: Span, terrain: Terrain, reach: Reach): Generator<Gap | number> {
  if (from.gait === 'crawl' || from.gait === 'dive') return;
  const spans = spansInReach(from, terrain, reach);
  yield 20 + spans.length;
  for (const to of spans) {
    const gaps = [1, -1].flatMap((way) => [
      { to, site: `off ${way}`, flights: offTheEnd(from, to, way, terrain) },
      { to, site: `onto ${way}`, flights: ontoTheEnd(from, to, way, terrain, reach) },
    ]);
    for (const x of passesThrough(to, from, terrain.settings.width)) {
      const [takeOff, end] = [from.at(x), to.at(x)];
      if (end.y < takeOff.y) gaps.push({ to, site: `through ${x}`, flights: [{ takeOff, end }] });
    }
    for (const gap of gaps) {
      const flights = gap.flights.filter((flight) => mayFly(flight, terrain, reach));
      if (flights.length > 0) yield { ...gap, flights };
      yield 1 + 6 * gap.flights.length;
    }
  }
}

/** Whether a flight is in range, and not walled off. */
export function mayFly(
  { takeOff, end, via }: Flight,
  { settings, freeSpace }: Terrain,
  reach: Reach,
): boolean {
  const radius = settings.width / 2;
  if (!(Math.abs(end.x - takeOff.x) <= reach.range(end.y - takeOff.y) + radius)) return false;
  const top = { x: via?.x ?? takeOff.x, y: takeOff.y - reach.rise };
  return freeSpace.mayConnect(takeOff, end, boxAround([takeOff, top, end], radius));
}

/** Whether a fall from one point to another has nothing under its start, or nothing over its end. */
export function isOpen(start: Vector, end: Vector, to: Span, terrain: Terrain): boolean {
  const overEnd = { x: end.x, y: start.y + terrain.settings.width / 2 };
  return terrain.spanBelow(start) === to || terrain.spanBelow(overEnd) === to;
}

/** The places at which to go straight through the one-ways of `upper`, to or from `lower`. */
export function passesThrough(upper: Span, lower: Span, width: number): number[] {
  return upper.oneWays().flatMap(([from, to]) => {
    const [left, right] = [Math.max(from, upper.left, lower.left), Math.min(to, upper.right, lower.right)];
    if (left > right) return [];
    if (right - left < 4 * width) return [(left + right) / 2];
    const spacing = PASS_SPACING * width;
    const places = [left + width];
    for (let x = Math.ceil((left + 2 * width) / spacing) * spacing; x < right - 2 * width; x += spacing)
      places.push(x);
    return [...places, right - width];
  });
}

/** From the end of a span, across to ground that is no higher or that slopes past it. */
function offTheEnd(from: Span, to: Span, way: number, terrain: Terrain): Flight[] {
  const radius = terrain.settings.width / 2;
  const takeOff = from.safeAt(way * Infinity);
  const end = to.safeAt(takeOff.x + way * 4 * radius, radius);
  const startsAhead = (to.tip(-way).x - takeOff.x) * way > 0;
  if ((end.x - from.tip(way).x) * way <= 0 || (startsAhead && to.tip(-way).y < takeOff.y)) return [];
  return end.y > takeOff.y + radius && !isOpen(takeOff, end, to, terrain) ? [] : [{ takeOff, end }];
}

/** Up onto the near end of a span, round its edge if need be. */
function ontoTheEnd(from: Span, to: Span, way: number, terrain: Terrain, reach: Reach): Flight[] {
  const radius = terrain.settings.width / 2;
  const near = to.tip(-way);
  const outside = near.x - (way * radius) / 2;
  const takeOff = from.safeAt(outside);
  const gap = (outside - takeOff.x) * way;
  if (near.y >= takeOff.y || -gap > reach.range(0) / 2) return [];

  const end = to.safeAt(-way * Infinity, radius);
  const via = { x: outside, y: Math.min(takeOff.y, near.y + radius) };
  const round = gap < reach.range(0) / 3 ? [{ takeOff, end, via }] : [];
  if (gap < -radius) return round;
  const further = from.safeAt(takeOff.x - way * 4 * radius);
  return [...round, { takeOff, end }, ...(further.x === takeOff.x ? [] : [{ takeOff: further, end }])];
}
