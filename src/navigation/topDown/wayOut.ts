import TinyQueue from 'tinyqueue';
import type { Vector } from '../../geometry/Vector.js';
import { copy, distance, nearestOnSegment } from '../shapes/plane.js';
import { isFloor, nudged, type Cell, type Spot } from './Cell.js';
import { shortestPath } from './shortestPath.js';

export interface WayOut {
  /** Where it bends round walls, between the start and the exit. */
  bends: Vector[];
  exit: Spot;
}

/** The point of a portal that is nearest to the start, and how far that is in a straight line. */
interface Opening {
  point: Vector;
  from: Cell;
  to: Cell;
  away: number;
}

/** The shortest way from a spot in a hazard to the floor. The nearest floor may be behind a wall. */
export function wayOut(start: Spot): WayOut | undefined {
  const openings = new TinyQueue<Opening>([], (a, b) => a.away - b.away);
  const seen = new Set<Cell>();
  const visit = (from: Cell): void => {
    seen.add(from);
    for (const { left, right, to } of from.portals) {
      const point = nearestOnSegment(left, right, start.point);
      openings.push({ point, from, to, away: distance(point, start.point) });
    }
  };

  let best: WayOut | undefined;
  let shortest = Infinity;
  visit(start.cell);
  for (let next = openings.pop(); next && next.away < shortest; next = openings.pop()) {
    const { point, from, to } = next;
    if (!isFloor(to)) {
      if (!seen.has(to)) visit(to);
      continue;
    }
    const path = shortestPath(nudged(start), nudged({ point, cell: from }));
    if (!path || path.at(-1)!.cost >= shortest) continue;
    shortest = path.at(-1)!.cost;
    best = { bends: path.slice(1, -1).map((bend) => copy(bend.point)), exit: { point, cell: to } };
  }
  return best;
}
