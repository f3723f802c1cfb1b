import TinyQueue from 'tinyqueue';
import type { Vector } from '../../geometry/Vector.js';
import { between, copy, distance, nearestOnSegment, side } from '../shapes/plane.js';
import type { Cell, Corner, Portal } from './Cell.js';
import type { Spot } from './Tile.js';

/** Routes that differ by less than this many pixels are equally short, and only the first is kept. */
const SAME_LENGTH = 1e-7;

/** A point at which a path starts or bends, and the length of the path up to it. */
interface Bend {
  point: Vector;
  cost: number;
  previous: Bend | undefined;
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
  /** No path through this beam is shorter. */
  estimate: number;
}

/**
 * The shortest path at any angle between two spots, each strictly inside its cell. This is A* over beams
 * of sight, after Cui, Harabor and Grastien's Polyanya: a beam narrows as it passes through portals,
 * and what lies in the shadow of a corner is lit by new beams from that corner.
 */
export function shortestPath(start: Spot, goal: Spot): Vector[] | undefined {
  return new Search(goal).from(start);
}

class Search {
  private readonly beams = new TinyQueue<Beam>([], (a, b) => a.estimate - b.estimate);
  private readonly costs = new Map<Vector | Portal, number>();
  private best: Bend | undefined;

  constructor(private readonly goal: Spot) {}

  from({ point, cell }: Spot): Vector[] | undefined {
    this.enter({ point, cost: 0, previous: undefined }, cell, undefined);
    for (let beam = this.beams.pop(); beam; beam = this.beams.pop()) {
      if (this.best && beam.estimate >= this.best.cost - SAME_LENGTH) break;
      const { source, cell, left, right } = beam;
      if (cell === this.goal.cell) this.finish(beam);
      else if (left && right) this.spread(beam, left, right);
      else
        for (const portal of cell.portals) if (portal.to !== beam.cameFrom) this.shine(source, cell, portal);
    }
    const path: Vector[] = [];
    for (let bend = this.best; bend; bend = bend.previous) path.push(copy(bend.point));
    return this.best && path.reverse();
  }

  private spread({ source, cell, cameFrom }: Beam, left: Ray, right: Ray): void {
    // Undefined until it is needed; null if there is no corner, or a shorter way to it.
    let leftBend: Bend | null | undefined;
    let rightBend: Bend | null | undefined;
    for (const portal of cell.portals) {
      if (portal.to === cameFrom || (portal.to.portals.length === 1 && portal.to !== this.goal.cell))
        continue;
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
      if (this.improves(portal, bend.cost))
        this.enter(bend.cost > source.cost ? bend : source, portal.to, cell);
      return;
    }
    const leftEnd = leftCut ? crossing(leftCut, portal) : portal.left;
    const rightEnd = rightCut ? crossing(rightCut, portal) : portal.right;
    this.beams.push({
      source,
      cell: portal.to,
      cameFrom: cell,
      left: rayOf(from, portal.left, leftCut),
      right: rayOf(from, portal.right, rightCut),
      estimate: source.cost + lengthThrough(from, leftEnd, rightEnd, portal, this.goal.point),
    });
  }

  private enter(source: Bend, cell: Cell, cameFrom: Cell | undefined): void {
    const estimate = source.cost + distance(source.point, this.goal.point);
    this.beams.push({ source, cell, cameFrom, left: undefined, right: undefined, estimate });
  }

  private finish({ source, left, right }: Beam): void {
    const { point } = this.goal;
    let hiding: Ray | undefined;
    if (left && side(left.from, left.through, point) > 0) hiding = left;
    else if (right && side(right.from, right.through, point) < 0) hiding = right;
    if (hiding && !hiding.grazes) return;
    const end = extended(hiding?.grazes ? extended(source, hiding.grazes) : source, point);
    if (!this.best || end.cost < this.best.cost) this.best = end;
  }

  private bendAt(corner: Corner | undefined, source: Bend): Bend | null {
    if (!corner) return null;
    const bend = extended(source, corner);
    return this.improves(corner, bend.cost) ? bend : null;
  }

  private improves(place: Vector | Portal, cost: number): boolean {
    if (cost >= (this.costs.get(place) ?? Infinity) - SAME_LENGTH) return false;
    this.costs.set(place, cost);
    return true;
  }
}

function extended(previous: Bend, point: Vector): Bend {
  return { point, cost: previous.cost + distance(previous.point, point), previous };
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
