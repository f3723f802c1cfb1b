import TinyQueue from 'tinyqueue';
import type { Vector } from '../../geometry/Vector.js';
import { between, distance, distanceToSegment, nearestOnSegment, side } from '../shapes/plane.js';
import { isFloor, type Cell, type Corner, type Portal, type Spot } from './Cell.js';
import { Frontier } from './Frontier.js';

/** Routes that differ by less than this many pixels are equally short, and only the first is kept. */
const SAME_LENGTH = 1e-7;

/** A way on from one point, where sight does not reach: across a border between costs, or by a game's link. */
export interface Gate {
  from: Spot;
  to: Spot;
  cost: number;
  border?: Portal;
  link?: { id: number; start: Vector; end: Vector };
}

/** A point to make for, and the least that the path can cost from there. */
export interface Aim {
  point: Vector;
  rest: number;
}

/** A point at which a path starts or bends, and the cost of the path up to it. */
export interface Bend {
  point: Vector;
  cost: number;
  previous: Bend | undefined;
  /** What distance costs from here on. */
  weight: number;
  /** The gate that it came through to get here. */
  gate: Gate | undefined;
}

/** One side of a beam: a line of sight, and the corner it grazes on entering the cell, if any. */
interface Ray {
  from: Vector;
  through: Vector;
  grazes: Corner | undefined;
}

/** All that is seen from `source` on entering a cell. Without rays, the source is on its rim and sees it all. */
interface Beam {
  source: Bend;
  cell: Cell;
  cameFrom: Cell | undefined;
  left: Ray | undefined;
  right: Ray | undefined;
  /** No path through this beam is cheaper. */
  estimate: number;
}

/**
 * The shortest path at any angle between two spots, each strictly inside its cell. This is A* over beams
 * of sight, after Cui, Harabor and Grastien's Polyanya: a beam narrows as it passes through portals,
 * and what lies in the shadow of a corner is lit by new beams from that corner. A beam ends where the cost
 * changes, and each gate that it lights starts a new one. Every path must pass one of the `aims`, and
 * `gatesIn` must give the same objects each time.
 */
export function shortestPath(
  start: Spot,
  goal: Spot,
  aims: readonly Aim[] = [{ point: goal.point, rest: 0 }],
  gatesIn: (cell: Cell) => readonly Gate[] = () => [],
): Bend[] | undefined {
  return new Search(goal, aims, gatesIn).from(start);
}

class Search {
  private readonly beams = new TinyQueue<Beam>([], (a, b) => a.estimate - b.estimate);
  /** The cheapest way yet to each place, for each weight: a corner of a patch is turned inside it and outside. */
  private readonly costs = new Map<number, Map<Vector | Portal | Gate, number>>();
  private best: Bend | undefined;
  /** It is worth keeping only once borders have been crossed, which multiplies the beams. */
  private frontier: Frontier | undefined;

  constructor(
    private readonly goal: Spot,
    private readonly aims: readonly Aim[],
    private readonly gatesIn: (cell: Cell) => readonly Gate[],
  ) {}

  from({ point, cell }: Spot): Bend[] | undefined {
    const weight = isFloor(cell) ? cell.cost : 1;
    this.enter({ point, cost: 0, previous: undefined, weight, gate: undefined }, cell, undefined);
    for (let beam = this.beams.pop(); beam; beam = this.beams.pop()) {
      if (this.best && beam.estimate >= this.best.cost - SAME_LENGTH) break;
      const { source, cell, left, right } = beam;
      if (source.gate && this.costTo(source.gate, source.weight) < source.cost) continue;
      if (cell === this.goal.cell) this.finish(beam);
      for (const gate of this.gatesIn(cell)) this.pass(beam, gate);
      if (left && right) this.spread(beam, left, right);
      else for (const portal of cell.portals) if (leadsOn(beam, portal)) this.shine(source, cell, portal);
    }
    const path: Bend[] = [];
    for (let bend = this.best; bend; bend = bend.previous) path.push(bend);
    return this.best && path.reverse();
  }

  private spread(beam: Beam, left: Ray, right: Ray): void {
    const { source, cell } = beam;
    // Undefined until it is needed; null if there is no corner, or a shorter way to it.
    let leftBend: Bend | null | undefined;
    let rightBend: Bend | null | undefined;
    for (const portal of cell.portals) {
      if (!leadsOn(beam, portal) || this.isDeadEnd(portal.to)) continue;
      const endsLeft = side(left.from, left.through, portal.left) > 0;
      const allLeft = side(left.from, left.through, portal.right) >= 0;
      const endsRight = side(right.from, right.through, portal.right) < 0;
      const allRight = side(right.from, right.through, portal.left) <= 0;
      if (!allLeft && !allRight) {
        this.shine(source, cell, portal, endsLeft ? left : undefined, endsRight ? right : undefined);
      }
      if (endsLeft || allLeft) {
        if (leftBend === undefined) leftBend = this.bendAt(left.grazes, source);
        if (leftBend) this.shine(leftBend, cell, portal, undefined, allLeft ? undefined : left);
      }
      if (endsRight || allRight) {
        if (rightBend === undefined) rightBend = this.bendAt(right.grazes, source);
        if (rightBend) this.shine(rightBend, cell, portal, allRight ? undefined : right, undefined);
      }
    }
  }

  /** Sends a beam through a portal: all of it, but for what the given rays cut off. */
  private shine(source: Bend, cell: Cell, portal: Portal, leftCut?: Ray, rightCut?: Ray): void {
    const from = source.point;
    if (side(from, portal.right, portal.left) <= 0) {
      // Seen edge on: walk up to it, and from there the whole of the next cell is in sight.
      const bend = extended(source, nearestOnSegment(portal.right, portal.left, from));
      if (this.improves(portal, bend)) this.enter(bend.cost > source.cost ? bend : source, portal.to, cell);
      return;
    }
    const leftEnd = leftCut ? crossing(leftCut, portal) : portal.left;
    const rightEnd = rightCut ? crossing(rightCut, portal) : portal.right;
    if (this.frontier && !this.frontier.admits(source, portal, leftEnd, rightEnd)) return;
    let estimate = Infinity;
    for (const { point, rest } of this.aims)
      estimate = Math.min(estimate, lengthThrough(from, leftEnd, rightEnd, portal, point) + rest);
    if (source.weight > 1) estimate += (source.weight - 1) * distanceToSegment(leftEnd, rightEnd, from);
    this.beams.push({
      source,
      cell: portal.to,
      cameFrom: cell,
      left: rayOf(from, portal.left, leftCut),
      right: rayOf(from, portal.right, rightCut),
      estimate: source.cost + estimate,
    });
  }

  private enter(source: Bend, cell: Cell, cameFrom: Cell | undefined): void {
    let estimate = Infinity;
    for (const { point, rest } of this.aims)
      estimate = Math.min(estimate, source.cost + distance(source.point, point) + rest);
    this.beams.push({ source, cell, cameFrom, left: undefined, right: undefined, estimate });
  }

  private finish(beam: Beam): void {
    const end = reach(beam, this.goal.point);
    if (end && (!this.best || end.cost < this.best.cost)) this.best = end;
  }

  private pass(beam: Beam, gate: Gate): void {
    const arrival = reach(beam, gate.from.point);
    if (!arrival) return;
    const { point, cell } = gate.to;
    // The two sides of a border are one point.
    const previous = gate.border ? arrival.previous : arrival;
    const bend = { point, cost: arrival.cost + gate.cost, previous, weight: cell.cost, gate };
    if (gate.border && !this.frontier) this.frontier = new Frontier();
    if (this.improves(gate, bend)) this.enter(bend, cell, undefined);
  }

  private isDeadEnd(cell: Cell): boolean {
    return cell.portals.length === 1 && cell !== this.goal.cell && this.gatesIn(cell).length === 0;
  }

  private bendAt(corner: Corner | undefined, source: Bend): Bend | null {
    if (!corner) return null;
    const bend = extended(source, corner);
    return this.improves(corner, bend) ? bend : null;
  }

  private improves(place: Vector | Portal | Gate, { cost, weight }: Bend): boolean {
    if (cost >= this.costTo(place, weight) - SAME_LENGTH) return false;
    if (!this.costs.has(weight)) this.costs.set(weight, new Map());
    this.costs.get(weight)!.set(place, cost);
    return true;
  }

  private costTo(place: Vector | Portal | Gate, weight: number): number {
    return this.costs.get(weight)?.get(place) ?? Infinity;
  }
}

function leadsOn({ cell, cameFrom }: Beam, { to }: Portal): boolean {
  return to !== cameFrom && to.cost === cell.cost;
}

/** The path to a point in a beam's cell, if the beam lights it or grazes the corner that hides it. */
function reach({ source, left, right }: Beam, point: Vector): Bend | undefined {
  let hiding: Ray | undefined;
  if (left && side(left.from, left.through, point) > 0) hiding = left;
  else if (right && side(right.from, right.through, point) < 0) hiding = right;
  if (!hiding) return extended(source, point);
  return hiding.grazes && extended(extended(source, hiding.grazes), point);
}

function extended(previous: Bend, point: Vector): Bend {
  const { cost, weight } = previous;
  return { point, cost: cost + weight * distance(previous.point, point), previous, weight, gate: undefined };
}

function rayOf(source: Vector, end: Corner, cut: Ray | undefined): Ray {
  if (!cut) return { from: source, through: end, grazes: end.touchesWall ? end : undefined };
  return cut.grazes ? { from: cut.from, through: cut.through, grazes: undefined } : cut;
}

function crossing({ from, through }: Ray, { left, right }: Portal): Vector {
  const offLeft = side(from, through, left);
  return between(left, right, offLeft / (offLeft - side(from, through, right)));
}

/** The shortest way from a source to the goal that touches a portal between two points on it. */
function lengthThrough(source: Vector, left: Vector, right: Vector, portal: Portal, goal: Vector): number {
  const beyond = side(portal.left, portal.right, goal);
  if (beyond < 0) {
    const x = portal.right.x - portal.left.x;
    const y = portal.right.y - portal.left.y;
    const reflection = (2 * beyond) / (x * x + y * y);
    goal = { x: goal.x + y * reflection, y: goal.y - x * reflection };
  }
  if (side(source, left, goal) > 0) return distance(source, left) + distance(left, goal);
  if (side(source, right, goal) < 0) return distance(source, right) + distance(right, goal);
  return distance(source, goal);
}
