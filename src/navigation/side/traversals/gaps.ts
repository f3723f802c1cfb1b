// Where on two spans a flight between them would begin and end.
import type { Vector } from '../../../geometry/Vector.js';
import { boxAround, widened } from '../../shapes/plane.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { EASY } from './flight.js';

/** Passes through a long one-way are this many character widths apart. */
const PASS_SPACING = 6;
/** A better take-off is looked for at this many points on each side of where a flight lands. */
const SAMPLES = 12;

/** What some kind of flight can do. */
export interface Reach {
  /** How far the centre can rise. */
  rise: number;
  /** How far sideways it can go while it falls by `depth`, which is negative for a climb. NaN if it cannot. */
  range(depth: number): number;
  /** How far past an edge it can still take off, if it can. */
  late?: number;
}

export interface Flight {
  takeOff: Vector;
  end: Vector;
  /** The edge that it must get round. */
  via?: Vector;
  /** The first ground that will do, from which it can walk to the end. */
  lip?: Vector;
  /** If it takes off past the end of its span: how far to the right of that. */
  lateBy?: number;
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
  const rangeTo = (level: number): number =>
    reach.range(level - from.box.minY + stepHeight) + width + (reach.late ?? 0);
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
      { to, site: `off ${way}`, flights: offTheEnd(from, to, way, terrain, reach) },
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
  { takeOff, end, via, lip = end, lateBy = 0 }: Flight,
  { settings, freeSpace }: Terrain,
  reach: Reach,
): boolean {
  const radius = settings.width / 2;
  if (!(Math.abs(lip.x - takeOff.x) <= reach.range(lip.y - takeOff.y) + (lip === end ? radius : 0)))
    return false;
  const top = { x: via?.x ?? takeOff.x, y: takeOff.y - reach.rise };
  const edge = { x: takeOff.x - lateBy, y: takeOff.y };
  return freeSpace.mayConnect(edge, end, boxAround([edge, top, end], radius));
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
function offTheEnd(from: Span, to: Span, way: number, terrain: Terrain, reach: Reach): Flight[] {
  const radius = terrain.settings.width / 2;
  const takeOff = from.safeAt(way * Infinity);
  const end = to.safeAt(takeOff.x + way * 4 * radius, radius);
  const startsAhead = (to.tip(-way).x - takeOff.x) * way > 0;
  if ((end.x - from.tip(way).x) * way <= 0 || (startsAhead && to.tip(-way).y < takeOff.y)) return [];
  if (end.y > takeOff.y + radius && !isOpen(takeOff, end, to, terrain)) return [];
  const flight = { takeOff, end, lip: startsAhead ? to.tip(-way) : end };
  const higher = higherTakeOffs(from, flight, terrain, reach).map((point) => ({ ...flight, takeOff: point }));
  return [flight, ...higher, ...late(from, way, flight, terrain, reach)];
}

/** Up onto the near end of a span, round its edge if need be. */
function ontoTheEnd(from: Span, to: Span, way: number, terrain: Terrain, reach: Reach): Flight[] {
  const radius = terrain.settings.width / 2;
  const lip = to.tip(-way);
  const outside = terrain.chutes.lineBeside(to, -way);
  const takeOff = from.safeAt(outside);
  const gap = (outside - takeOff.x) * way;
  if (lip.y >= takeOff.y || -gap > reach.range(0) / 2 + (reach.late ?? 0)) return [];

  const straight = { takeOff, end: to.safeAt(-way * Infinity, radius), lip };
  const round = { ...straight, via: { x: outside, y: Math.min(takeOff.y, lip.y + radius) } };
  const rounding = gap < reach.range(0) / 3 ? [round] : [];
  const lateRounding = rounding.flatMap((flight) => late(from, Math.sign(gap * way), flight, terrain, reach));
  const higher = higherTakeOffs(from, straight, terrain, reach).map((point) => ({
    ...((outside - point.x) * way > 0 ? straight : round),
    takeOff: point,
  }));
  const catching = ontoTheCorner(from, to, way, straight, reach);
  if (gap < -radius) return [round, ...catching, ...higher, ...lateRounding];
  const further = from.safeAt(takeOff.x - way * 4 * radius);
  return [
    ...rounding,
    straight,
    ...(further.x === takeOff.x ? [] : [{ ...straight, takeOff: further }]),
    ...catching,
    ...higher,
    ...lateRounding,
    ...late(from, way, straight, terrain, reach),
  ];
}

/** A one-way that is too high to clear must be met on its corner: feet that are inside it fall back through. */
function ontoTheCorner(from: Span, to: Span, way: number, flight: Flight, reach: Reach): Flight[] {
  const lip = to.tip(-way);
  const takeOff = from.safeAt(lip.x);
  const { isOneWay } = to.stretches.at(way > 0 ? 0 : -1)!;
  const isTooHigh = takeOff.y - flight.end.y > reach.rise;
  return isOneWay && isTooHigh ? [{ ...flight, takeOff, via: { x: lip.x, y: flight.end.y } }] : [];
}

/** For a hard flight, the take-off on higher ground that leaves most to spare, if there is any. */
function higherTakeOffs(
  from: Span,
  { takeOff, end, lip = end }: Flight,
  { settings }: Terrain,
  reach: Reach,
): Vector[] {
  const highEnough = takeOff.y - settings.width / 8;
  if (from.box.minY > highEnough) return [];
  const spareFrom = ({ x, y }: Vector): number => reach.range(lip.y - y) - Math.abs(lip.x - x) || -Infinity;
  const isEasy = spareFrom(takeOff) > reach.range(0) / 4 && takeOff.y - lip.y < EASY * reach.rise;
  const farthest = reach.range(lip.y - from.box.minY);
  if (isEasy || !(farthest > 0)) return [];
  return Array.from({ length: 2 * SAMPLES + 1 }, (_, i) => from.safeAt(lip.x + farthest * (i / SAMPLES - 1)))
    .filter((point) => point.y <= highEnough && spareFrom(point) > 0)
    .sort((a, b) => spareFrom(b) - spareFrom(a))
    .slice(0, 1);
}

/**
 * The same flight from just past the edge at which it begins, in coyote time. To go further it uses only half of
 * that, so as to have some in hand; to get out from under something it may use it all.
 */
function late(from: Span, way: number, flight: Flight, terrain: Terrain, reach: Reach): Flight[] {
  const { takeOff, via, lip = flight.end } = flight;
  const isAtTheEdge = takeOff.x === (way > 0 ? from.right : from.left) && terrain.chutes.beside(from, way);
  const tip = from.tip(way);
  const toGo = ((via ?? lip).x - tip.x) * way;
  if (!reach.late || !isAtTheEdge || toGo <= 0) return [];
  const isHemmedIn = via || !terrain.isClear([takeOff, { x: takeOff.x, y: takeOff.y - reach.rise / 2 }]);
  if (!isHemmedIn && toGo < reach.range(lip.y - tip.y) / 2) return [];
  const outs = (isHemmedIn ? [1, 1 / 3] : [1 / 2]).map((share) => Math.min(toGo, share * reach.late!));
  return [...new Set(outs)].map((out) => ({
    ...flight,
    takeOff: { x: tip.x + way * out, y: tip.y },
    lateBy: way * out,
  }));
}
