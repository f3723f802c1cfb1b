import type { Waypoint } from '../Route.js';
import { copy } from '../shapes/plane.js';
import { betterGates, gatesAround } from './borders.js';
import { nudged, type Cell, type Spot } from './Cell.js';
import type { Shortcuts } from './Shortcuts.js';
import { shortestPath, type Bend, type Gate } from './shortestPath.js';

const MOST_REFINEMENTS = 3;
/** A refinement that saves less than this share of the cost is the last. */
const WORTHWHILE = 0.002;

/**
 * The way between two spots, over costly ground and by links. A first search may cross borders only at gates
 * about `spacing` apart; later ones have just the gates that it chose, and better ones beside them.
 */
export function cheapestPath(
  from: Spot,
  to: Spot,
  shortcuts: Shortcuts,
  spacing: number,
): Waypoint[] | undefined {
  const [start, goal] = [nudged(from), nudged(to)];
  const aims = shortcuts.aimsFor(goal.point);
  let path = shortestPath(start, goal, aims, (cell) => {
    const [gates, links] = [gatesAround(cell, spacing), shortcuts.startingIn(cell)];
    return links.length > 0 ? [...gates, ...links] : gates;
  });
  if (!path) return undefined;

  for (let round = 0; round < MOST_REFINEMENTS && path.some(({ gate }) => gate?.border); round++) {
    const gates: Gate[] = [...path.flatMap(({ gate }) => gate ?? []), ...betterGates(path)];
    const gatesIn = (cell: Cell): Gate[] => gates.filter((gate) => gate.from.cell === cell);
    const before = costOf(path);
    path = shortestPath(start, goal, aims, gatesIn) ?? path;
    if (costOf(path) > (1 - WORTHWHILE) * before) break;
  }
  return [
    copy(from.point),
    ...path.slice(1, -1).map((bend, i) => waypointOf(bend, path[i + 2])),
    copy(to.point),
  ];
}

function costOf(path: readonly Bend[]): number {
  return path[path.length - 1].cost;
}

function waypointOf({ point, gate }: Bend, next: Bend): Waypoint {
  const link = next.gate?.link;
  return link ? { ...copy(link.start), customLink: link.id } : copy(gate?.link?.end ?? point);
}
