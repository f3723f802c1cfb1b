import TinyQueue from 'tinyqueue';
import { EPSILON } from '../../geometry/tolerances.js';
import type { Vector } from '../../geometry/Vector.js';
import { NO_ROUTE, type Route, type Waypoint } from '../Route.js';
import { copy, distance } from '../shapes/plane.js';
import { nameOf, type Link, type Move } from './Move.js';
import { placeNear, placeOn, remoteness, type Place } from './places.js';
import type { Proposal } from './proposals.js';
import type { Span } from './Span.js';
import type { Terrain } from './Terrain.js';

/** Leaving the ground costs as much as walking this many character heights, so that it is not done for nothing. */
const AIR_PENALTY = 1.5;
/** After this many proposals have failed, a search first asks whether its goal is worth going on for. */
const FIRST_DOUBT = 16;

/** A place reached by a link; or, while it has a `proposal`, one that may be. */
interface Arrival extends Place {
  cost: number;
  estimate: number;
  previous?: Arrival;
  proposal?: Proposal;
  link?: Link;
}

/** The way to a point, or to as near to it as the character can get, without the moves named in `avoid`. */
export function findRoute(
  terrain: Terrain,
  start: Place | undefined,
  to: Vector,
  avoid: readonly string[] = [],
): Route {
  const wanted = placeNear(terrain, to);
  if (!start || !wanted) return NO_ROUTE;
  const search = new Search(terrain, start, to, avoid);
  // Finding that a goal is out of reach by trying every link in a large level would take seconds.
  for (let goal = wanted, mostFailures = FIRST_DOUBT; ; mostFailures *= 2) {
    const arrival = search.reach(goal, mostFailures);
    if (arrival) {
      const status = search.isNearer(wanted, goal) ? 'partial' : 'complete';
      return { status, points: waypoints(arrival, goal.point) };
    }
    goal = search.bestHope(wanted);
  }
}

class Search {
  private readonly failed = new Set<Proposal>();

  constructor(
    private readonly terrain: Terrain,
    private readonly start: Place,
    private readonly to: Vector,
    private readonly avoid: readonly string[],
  ) {}

  /** A* over links. Each is rehearsed only when the search has come to depend on it. */
  reach(goal: Place, mostFailures: number): Arrival | undefined {
    const { terrain, failed } = this;
    const first = { span: this.start.span, point: this.start.point, cost: 0, estimate: 0 };
    const open = new TinyQueue<Arrival>([first], (a, b) => a.estimate - b.estimate);
    const tried = new Set(failed);
    const arrivals = new Map<Span, Arrival[]>();

    for (let here = open.pop(); here && failed.size < mostFailures; here = open.pop()) {
      const { span, point, cost, proposal, previous } = here;
      if (proposal && previous) {
        if (tried.has(proposal)) continue;
        tried.add(proposal);
        const link = terrain.trials.firstOf(proposal.moves.filter((move) => this.allows(move)));
        if (link) open.push(Object.assign(this.after(previous, span, link, goal), { link }));
        else failed.add(proposal);
        continue;
      }
      if (span === goal.span) return here;
      const earlier = arrivals.get(span) ?? [];
      if (earlier.some((other) => other.cost + distance(other.point, point) <= cost)) continue;
      arrivals.set(span, [...earlier, here]);
      for (const proposal of terrain.proposalsFrom(span)) {
        if (tried.has(proposal)) continue;
        open.push(Object.assign(this.after(here, proposal.to, proposal.moves[0], goal), { proposal }));
      }
    }
    return undefined;
  }

  /** The nearest place that could be reached if every proposal not yet tried were to work. */
  bestHope(wanted: Place): Place {
    const { terrain, start, to } = this;
    let best = placeOn(start.span, to, terrain.settings.height);
    const hopes = new Set([start.span]);
    for (const span of hopes) {
      if (span === wanted.span) return wanted;
      const place = placeOn(span, to, terrain.settings.height);
      if (this.isNearer(place, best)) best = place;
      for (const proposal of terrain.proposalsFrom(span))
        if (!this.failed.has(proposal)) hopes.add(proposal.to);
    }
    return best;
  }

  isNearer(place: Place, other: Place): boolean {
    const { height } = this.terrain.settings;
    return remoteness(place.point, this.to, height) < remoteness(other.point, this.to, height) - EPSILON;
  }

  private allows(move: Move): boolean {
    return this.avoid.length === 0 || !this.avoid.includes(nameOf(move));
  }

  private after(previous: Arrival, span: Span, { kind, start, takeOff, end }: Move, goal: Place): Arrival {
    const length = distance(previous.point, start) + distance(start, takeOff) + distance(takeOff, end);
    const cost = previous.cost + length + (kind === 'walk' ? 0 : AIR_PENALTY * this.terrain.settings.height);
    return { span, point: end, cost, estimate: cost + distance(end, goal.point), previous };
  }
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
