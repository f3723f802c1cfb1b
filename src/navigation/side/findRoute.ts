import TinyQueue from 'tinyqueue';
import { EPSILON } from '../../geometry/tolerances.js';
import type { Vector } from '../../geometry/Vector.js';
import type { MoveID } from '../../moves/shared/Move.js';
import { NO_ROUTE, type Route, type Waypoint } from '../Route.js';
import { distance } from '../shapes/plane.js';
import { atOnce } from '../steps.js';
import { GAITS } from './gaits.js';
import { nameOf, type Link, type Move } from './Move.js';
import type { RideMap } from './rides/RideMap.js';
import type { SideMesh } from './SideMesh.js';
import { placeNear, placeOn, remoteness, type Place } from './terrain/places.js';
import type { Span } from './terrain/Span.js';
import type { Custom } from './traversals/custom.js';
import { TRAVERSALS } from './traversals/index.js';
import type { Proposal } from './traversals/Traversal.js';

/** After this many proposals have failed, a search first asks whether its goal is worth going on for. */
const FIRST_DOUBT = 16;
/** What distance costs one who is on a hazard already, so that it leaves by the shortest way. */
const ESCAPE_COST = 1e4;

/** In widths: places this near are as one, as on two one-ways that all but coincide. */
const SAME_PLACE = 1 / 8;

/** How one agent differs from the character that the mesh is for. */
export interface Limits {
  /** The moves that it has, if not all of the mesh's. */
  moves?: readonly MoveID[];
  /** The names of moves, and the ids of the game's links, that it has found it cannot make. */
  failures?: readonly string[];
  brokenLinks?: readonly number[];
  /** The rides that it has learned. */
  rides?: RideMap | undefined;
  /** The place to make for, if it is on one of their decks. */
  goal?: Place | undefined;
  /** Whether platforms ever leave room for a link. */
  isOpen?: (link: Link) => boolean;
  /** The length of its game's step. */
  step?: number;
}

/** A place reached by a link; or, while it has a `proposal`, one that may be. */
interface Arrival extends Place {
  cost: number;
  estimate: number;
  previous?: Arrival;
  proposal?: Proposal;
  link?: Link;
  /** Whether its estimate is the whole cost of walking on to the goal. */
  isLast?: boolean;
}

/** The way to a point, or to as near to it as the character can get. */
export function findRoute(mesh: SideMesh, start: Place | undefined, to: Vector, limits: Limits = {}): Route {
  const wanted = limits.goal ?? placeNear(mesh.terrain, to);
  if (!start || !wanted) return NO_ROUTE;
  const search = new Search(mesh, start, to, limits);
  // Finding that a goal is out of reach by trying every link in a large level would take seconds.
  for (let goal = wanted, mostFailures = FIRST_DOUBT; ; mostFailures *= 2) {
    const arrival = search.reach(goal, mostFailures);
    if (arrival) {
      const isElsewhere = distance(wanted.point, goal.point) > SAME_PLACE * mesh.terrain.settings.width;
      const fallsShort =
        (isElsewhere && search.isNearer(wanted, goal)) ||
        (goal !== wanted && limits.rides?.isDeck(goal.span));
      return { status: fallsShort ? 'partial' : 'complete', points: waypoints(arrival, goal.point) };
    }
    goal = search.bestHope(wanted);
  }
}

export function canReach(mesh: SideMesh, start: Place, goal: Place): boolean {
  const search = new Search(mesh, start, goal.point, {});
  for (let mostFailures = FIRST_DOUBT; !search.reach(goal, mostFailures); mostFailures *= 2) {
    if (search.bestHope(goal) !== goal) return false;
  }
  return true;
}

class Search {
  private readonly failed = new Set<Proposal>();

  constructor(
    private readonly mesh: SideMesh,
    private readonly start: Place,
    private readonly to: Vector,
    private readonly limits: Limits,
  ) {}

  /** A* over links. Each is rehearsed only when the search has come to depend on it. */
  reach(goal: Place, mostFailures: number): Arrival | undefined {
    const { mesh, failed, start } = this;
    const first = { ...start, cost: 0, estimate: this.leastCost(start.point, goal) };
    const open = new TinyQueue<Arrival>([first], (a, b) => a.estimate - b.estimate);
    const tried = new Set(failed);
    const arrivals = new Map<Span, Arrival[]>();

    for (let here = open.pop(); here && failed.size < mostFailures; here = open.pop()) {
      const { span, point, cost, proposal, previous } = here;
      if (here.isLast) return here;
      if (proposal && previous) {
        if (tried.has(proposal)) continue;
        tried.add(proposal);
        const link = this.linkFor(proposal);
        if (link) open.push(Object.assign(this.after(previous, span, link, link.cost, goal), { link }));
        else failed.add(proposal);
        continue;
      }
      if (span === goal.span) {
        const estimate = cost + costAlong(span, point, goal.point);
        if (estimate <= here.estimate + EPSILON) return here;
        open.push({ ...here, estimate, isLast: true });
      }
      const earlier = arrivals.get(span) ?? [];
      if (earlier.some((other) => other.cost + costAlong(span, other.point, point) <= cost)) continue;
      arrivals.set(span, [...earlier, here]);
      for (const proposal of this.proposalsFrom(span)) {
        if (tried.has(proposal)) continue;
        const [move] = proposal.moves;
        const guess = TRAVERSALS[move.kind].cost(move, mesh.terrain.settings);
        open.push(Object.assign(this.after(here, proposal.to, move, guess, goal), { proposal }));
      }
    }
    return undefined;
  }

  /** The nearest place that could be reached if every proposal not yet tried were to work. */
  bestHope(wanted: Place): Place {
    const { mesh, start, to } = this;
    const { height } = mesh.terrain.settings;
    let best = placeOn(start.span, to, height);
    const hopes = new Set([start.span]);
    for (const span of hopes) {
      if (span === wanted.span) return wanted;
      const place = placeOn(span, to, height);
      if (this.mayEndOn(span) && (!this.mayEndOn(best.span) || this.isNearer(place, best))) best = place;
      for (const proposal of this.proposalsFrom(span)) if (!this.failed.has(proposal)) hopes.add(proposal.to);
    }
    return best;
  }

  isNearer(place: Place, other: Place): boolean {
    const { height } = this.mesh.terrain.settings;
    return remoteness(place.point, this.to, height) < remoteness(other.point, this.to, height) - EPSILON;
  }

  private mayEndOn(span: Span): boolean {
    return !span.isHazard && !this.limits.rides?.isDeck(span);
  }

  private proposalsFrom(span: Span): Proposal[] {
    const { rides } = this.limits;
    if (!rides) return this.mesh.proposalsFrom(span);
    return [...(rides.isDeck(span) ? [] : this.mesh.proposalsFrom(span)), ...rides.proposalsFrom(span)];
  }

  private linkFor(proposal: Proposal): Link | undefined {
    const { moves } = proposal;
    const allows = (move: Move): boolean => this.allows(move);
    if (moves[0].kind === 'ride') return this.limits.rides!.firstOf(moves, allows);
    const link = atOnce(this.mesh.trials.firstOf(proposal, allows));
    return link && this.limits.isOpen?.(link) !== false ? link : undefined;
  }

  private allows(move: Move): boolean {
    const { moves, failures = [], brokenLinks = [], step = 0 } = this.limits;
    if (move.longestStep && step > move.longestStep + EPSILON) return false;
    if (moves && move.needs.some((id) => !moves.includes(id))) return false;
    if (move.kind === 'custom') return !brokenLinks.includes((move as Custom).id);
    return failures.length === 0 || !failures.includes(nameOf(move));
  }

  private after(previous: Arrival, span: Span, { start, end }: Move, fare: number, goal: Place): Arrival {
    const cost = previous.cost + costAlong(previous.span, previous.point, start) + fare;
    return { span, point: end, cost, estimate: cost + this.leastCost(end, goal), previous };
  }

  /** Only a link of the game's can cost less than the straight line. */
  private leastCost(from: Vector, goal: Place): number {
    let least = distance(from, goal.point);
    for (const { start, link } of this.mesh.terrain.customLinks()) {
      least = Math.min(least, distance(from, start.point) + link.cost);
    }
    return least;
  }
}

function costAlong({ gait, cost }: Span, from: Vector, to: Vector): number {
  return distance(from, to) * GAITS[gait].slowness * (cost < Infinity ? cost : ESCAPE_COST);
}

function waypoints(last: Arrival, end: Vector): Waypoint[] {
  const legs: Waypoint[][] = [];
  let target: Waypoint = end;
  for (let here: Arrival | undefined = last; here; here = here.previous) {
    const { point, span, link } = here;
    const leg = [point, ...span.bendsBetween(point.x, target.x), target];
    legs.push(leg.map((waypoint) => ({ ...waypoint, gait: span.gait })));
    if (link?.kind === 'custom') target = { ...link.start, customLink: (link as Link & Custom).id };
    else if (link) target = link.isSeam ? link.start : { ...link.start, link };
  }
  return legs.reverse().flat();
}
