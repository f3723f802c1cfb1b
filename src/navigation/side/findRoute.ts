import TinyQueue from 'tinyqueue';
import type { Vector } from '../../geometry/Vector.js';
import { NO_ROUTE, type Route, type Waypoint } from '../Route.js';
import { copy, distance } from '../shapes/plane.js';
import { nameOf, type Link, type Move } from './Move.js';
import type { Proposal } from './proposals.js';
import { Span } from './Span.js';
import type { Terrain } from './Terrain.js';

/** Leaving the ground costs as much as walking this many character heights, so that it is not done for nothing. */
const AIR_PENALTY = 1.5;

export interface Place {
  span: Span;
  point: Vector;
}

/** A place reached by a link; or, while it has a `proposal`, one that may be. */
interface Arrival extends Place {
  cost: number;
  estimate: number;
  previous?: Arrival;
  proposal?: Proposal;
  link?: Link;
}

/** The place to stand that is nearest to a point. A point at the feet is as near as one at the centre. */
export function placeNear(terrain: Terrain, point: Vector): Place | undefined {
  const reach = terrain.build.height / 2;
  const span = terrain.spanNear(point, (centre) => remoteness(centre, point, reach), reach);
  return span && { span, point: standingPoint(span, point, reach) };
}

/** Where a character at a point is, or will come down. */
export function placeUnder(terrain: Terrain, point: Vector, isWedged: boolean): Place | undefined {
  const near = terrain.spanNear(point);
  if (!near) return undefined;
  const isOnIt = distance(near.nearest(point), point) <= terrain.build.width / 4;
  // Held up by something that is not ground, such as a V of steep slopes: it can only jump from there.
  if (isWedged && !isOnIt) {
    return { span: new Span([{ left: point, right: point, isFirm: true, isOneWay: false }], 0), point };
  }
  const span = isOnIt ? near : (terrain.spanBelow(point) ?? near);
  return { span, point: span.at(point.x) };
}

/** A* over links. Each is rehearsed only when the search has come to depend on it. */
export function findRoute(
  terrain: Terrain,
  start: Place | undefined,
  to: Vector,
  avoid: readonly string[] = [],
): Route {
  const goal = placeNear(terrain, to);
  if (!start || !goal) return NO_ROUTE;
  const { height } = terrain.build;
  const open = new TinyQueue<Arrival>(
    [{ ...start, cost: 0, estimate: 0 }],
    (a, b) => a.estimate - b.estimate,
  );
  const settled = new Set<Proposal>();
  const arrivals = new Map<Span, Arrival[]>();
  const after = (previous: Arrival, span: Span, move: Move): Arrival => {
    const walk = distance(previous.point, move.start) + distance(move.start, move.takeOff);
    const cost =
      previous.cost +
      walk +
      distance(move.takeOff, move.end) +
      (move.kind === 'walk' ? 0 : AIR_PENALTY * height);
    return { span, point: move.end, cost, estimate: cost + distance(move.end, goal.point), previous };
  };

  for (let here = open.pop(); here; here = open.pop()) {
    const { span, point, cost, proposal, previous } = here;
    if (proposal && previous) {
      if (settled.has(proposal)) continue;
      settled.add(proposal);
      const link = terrain.links.firstOf(proposal.moves.filter((move) => !avoid.includes(nameOf(move))));
      if (link) open.push({ ...after(previous, span, link), link });
      continue;
    }
    if (span === goal.span) return { status: 'complete', points: waypoints(here, goal.point) };
    const earlier = arrivals.get(span) ?? [];
    if (earlier.some((other) => other.cost + distance(other.point, point) <= cost)) continue;
    arrivals.set(span, [...earlier, here]);
    for (const next of terrain.proposalsFrom(span)) {
      if (!settled.has(next)) open.push({ ...after(here, next.to, next.moves[0]), proposal: next });
    }
  }

  // Of spans that are as near as each other, the first reached.
  const ends = [...arrivals].map(([span, [arrival]]) => ({
    arrival,
    point: standingPoint(span, to, height / 2),
  }));
  const away = ({ point }: { point: Vector }): number => remoteness(point, to, height / 2);
  const nearest = ends.reduce((best, end) => (away(end) < away(best) - 1e-6 ? end : best));
  const isComplete = away(nearest) <= away(goal) + 1e-6;
  return { status: isComplete ? 'complete' : 'partial', points: waypoints(nearest.arrival, nearest.point) };
}

function remoteness(centre: Vector, point: Vector, reach: number): number {
  const above = Math.abs(point.y - centre.y);
  return (
    distance({ x: centre.x, y: 0 }, { x: point.x, y: Math.max(above - reach, 0) }) +
    Math.min(above, reach) / 8
  );
}

/** On a slope, straight above or below the point if that is as good as the perpendicular. */
function standingPoint(span: Span, point: Vector, reach: number): Vector {
  const [plumb, nearest] = [span.safeAt(point.x), span.safeAt(span.nearest(point).x)];
  return remoteness(plumb, point, 2 * reach) <= remoteness(nearest, point, 2 * reach) ? plumb : nearest;
}

function waypoints(last: Arrival, end: Vector): Waypoint[] {
  const legs: Waypoint[][] = [];
  let target: Waypoint = copy(end);
  for (let here: Arrival | undefined = last; here; here = here.previous) {
    legs.push([copy(here.point), ...here.span.bendsBetween(here.point.x, target.x).map(copy), target]);
    if (here.link) target = { ...here.link.start, link: here.link };
  }
  return legs.reverse().flat();
}
