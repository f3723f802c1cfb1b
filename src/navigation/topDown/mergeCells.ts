import { boxAround, distance, side } from '../shapes/plane.js';
import type { Cell, Corner } from './Cell.js';
import type { Triangulation } from './triangulate.js';

/**
 * Joins free triangles into convex cells, which a search crosses in fewer steps, and links them by portals.
 * `corners` are the triangulation's points, placed in the world.
 */
export function mergeCells({ starts, twins, isFree }: Triangulation, corners: readonly Corner[]): Cell[] {
  // Delaunator winds its triangles the other way round, so each half-edge is read backward.
  const next = Array.from(starts, (_, e) => (e % 3 === 0 ? e + 2 : e - 1));
  const previous = Array.from(starts, (_, e) => (e % 3 === 2 ? e - 2 : e + 1));
  const tails = previous.map((e) => corners[starts[e]]);
  const head = (e: number): Corner => corners[starts[e]];
  const isLive = next.map((_, e) => isFree[Math.floor(e / 3)]);

  const diagonals = [...next.keys()].filter((e) => twins[e] > e && isLive[e] && isLive[twins[e]]);
  const lengths = tails.map((tail, e) => distance(tail, head(e)));
  const staysConvex = (e: number): boolean => side(tails[previous[e]], tails[e], head(next[twins[e]])) > 0;
  for (const diagonal of diagonals.sort((a, b) => lengths[b] - lengths[a])) {
    const halves = [diagonal, twins[diagonal]];
    if (!halves.every(staysConvex)) continue;
    for (const e of halves) {
      next[previous[e]] = next[twins[e]];
      previous[next[twins[e]]] = previous[e];
      isLive[e] = false;
    }
  }

  const cells: Cell[] = [];
  const owners = new Map<number, Cell>();
  for (const first of next.keys()) {
    if (!isLive[first] || owners.has(first)) continue;
    const loop = [first];
    for (let e = next[first]; e !== first; e = next[e]) loop.push(e);
    const rim = loop.map((e) => tails[e]);
    const cell = { corners: rim, box: boxAround(rim), portals: [], island: 0 };
    for (const e of loop) owners.set(e, cell);
    cells.push(cell);
  }
  for (const [e, cell] of owners) {
    const to = owners.get(twins[e]);
    if (to) cell.portals.push({ right: tails[e], left: head(e), to });
  }
  return cells;
}
