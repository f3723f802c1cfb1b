import { none } from '../../core/none.js';
import type { Vector } from '../../geometry/Vector.js';
import type { CustomLink } from '../CustomLinks.js';
import { distance } from '../shapes/plane.js';
import { nudged, type Cell, type Spot } from './Cell.js';
import type { Aim, Gate } from './shortestPath.js';

/** In pixels. Added to each link's cost, so that one which saves nothing is not taken. */
const TOLL = 1e-3;

/** A game's link, with its ends on the floor. */
export interface Shortcut extends Gate {
  link: NonNullable<Gate['link']>;
}

export function shortcutOf({ id, cost }: CustomLink, from: Spot, to: Spot): Shortcut {
  return {
    from: nudged(from),
    to: nudged(to),
    cost: cost + TOLL,
    link: { id, start: from.point, end: to.point },
  };
}

/** The game's links that can be got to from one cell. */
export class Shortcuts {
  /** The islands that can be got to, its own among them. */
  readonly islands: Set<number>;
  private readonly usable: Shortcut[] = [];
  private readonly byCell = new Map<Cell, Shortcut[]>();

  constructor(all: readonly Shortcut[], start: Cell) {
    this.islands = new Set([start.island]);
    for (const island of this.islands) {
      for (const shortcut of all) {
        const { from, to } = shortcut;
        if (from.cell.island !== island) continue;
        this.islands.add(to.cell.island);
        this.usable.push(shortcut);
        this.byCell.set(from.cell, [...this.startingIn(from.cell), shortcut]);
      }
    }
  }

  startingIn(cell: Cell): readonly Shortcut[] {
    return this.byCell.get(cell) ?? none;
  }

  /** The goal, and the start of each link that would bring it nearer if all walks were straight. */
  aimsFor(goal: Vector): Aim[] {
    const open = this.usable.map((shortcut) => ({ shortcut, rest: Infinity }));
    const aims = [{ point: goal, rest: 0 }];
    // Dijkstra's search, back from the goal.
    for (const aim of aims) {
      for (const entry of open) {
        const { to, cost } = entry.shortcut;
        entry.rest = Math.min(entry.rest, cost + distance(to.point, aim.point) + aim.rest);
      }
      open.sort((a, b) => b.rest - a.rest);
      for (let next = open.pop(); next; next = open.pop()) {
        const { rest } = next;
        const { point } = next.shortcut.from;
        if (aims.some((other) => distance(point, other.point) + other.rest <= rest)) continue;
        aims.push({ point, rest });
        break;
      }
    }
    return aims;
  }
}
