import { distance, side } from '../shapes/plane.js';
import { Cell, type Corner } from './Cell.js';
import type { Triangulation } from './triangulate.js';

/** An edge of a free cell, in a ring with the cell's other edges. */
class HalfEdge {
  next: HalfEdge = this;
  previous: HalfEdge = this;
  /** The same edge as the cell on its other side has it; undefined along a wall or the rim of the tile. */
  twin: HalfEdge | undefined = undefined;
  cell: Cell | undefined = undefined;
  isDissolved = false;
  readonly length: number;

  constructor(
    readonly tail: Corner,
    readonly head: Corner,
    readonly cost: number,
  ) {
    this.length = distance(tail, head);
  }
}

/**
 * Joins free triangles of one cost into convex cells, which a search crosses in fewer steps, and links them by portals.
 * `corners` are the triangulation's points, placed in the world.
 */
export function mergeCells(triangulation: Triangulation, corners: readonly Corner[]): Cell[] {
  const { edges, diagonals } = ringsOf(triangulation, corners);
  for (const diagonal of diagonals.sort((a, b) => b.length - a.length))
    dissolveIfConvex(diagonal, diagonal.twin!);

  const cells: Cell[] = [];
  for (const edge of edges) if (!edge.isDissolved && !edge.cell) cells.push(cellRound(edge));
  for (const { cell, twin, tail, head } of edges) {
    if (cell && twin?.cell) cell.innerPortals.push({ right: tail, left: head, to: twin.cell });
  }
  return cells;
}

function ringsOf(
  { starts, twins, costs }: Triangulation,
  corners: readonly Corner[],
): { edges: HalfEdge[]; diagonals: HalfEdge[] } {
  const byIndex = new Array<HalfEdge | undefined>(starts.length);
  const edges: HalfEdge[] = [];
  const diagonals: HalfEdge[] = [];
  for (let e = 0; e < starts.length; e++) {
    const cost = costs[Math.floor(e / 3)];
    if (cost === 'wall') continue;
    // Delaunator winds its triangles the other way round, so each half-edge is read backward.
    const closesTriangle = e % 3 === 2;
    const edge = new HalfEdge(corners[starts[closesTriangle ? e - 2 : e + 1]], corners[starts[e]], cost);
    edges.push((byIndex[e] = edge));
    if (e % 3 > 0) link(edge, byIndex[e - 1]!);
    if (closesTriangle) link(byIndex[e - 2]!, edge);
    edge.twin = twins[e] < 0 ? undefined : byIndex[twins[e]];
    if (!edge.twin) continue;
    edge.twin.twin = edge;
    if (edge.twin.cost === cost) diagonals.push(edge);
  }
  return { edges, diagonals };
}

function link(first: HalfEdge, second: HalfEdge): void {
  first.next = second;
  second.previous = first;
}

function dissolveIfConvex(edge: HalfEdge, twin: HalfEdge): void {
  if (side(edge.previous.tail, edge.tail, twin.next.head) <= 0) return;
  if (side(twin.previous.tail, twin.tail, edge.next.head) <= 0) return;
  link(edge.previous, twin.next);
  link(twin.previous, edge.next);
  edge.isDissolved = twin.isDissolved = true;
}

function cellRound(first: HalfEdge): Cell {
  const ring = [first];
  for (let edge = first.next; edge !== first; edge = edge.next) ring.push(edge);
  const corners = ring.map(({ tail }) => tail);
  const cell = new Cell(corners, first.cost);
  for (const edge of ring) edge.cell = cell;
  return cell;
}
