import type { Vector } from '../../geometry/Vector.js';
import { contains, distance, distanceToBox, nearestOnRim, overlap, type Box } from '../shapes/plane.js';
import { bakeTile } from './bakeTile.js';
import type { Cell, Corner } from './Cell.js';
import type { Wall } from './Wall.js';

/** Few enough to bake again in a moment, yet enough that paths cross few seams. */
const MOST_WALLS = 10;
/** Beyond this many pixels, products of grid coordinates would no longer be exact. */
const LARGEST_WITH_WALLS = 2 ** 15;

/** A point on the floor, and the cell it is in. */
export interface Spot {
  point: Vector;
  cell: Cell;
}

/** A cell's edge along the rim of its tile. */
interface Seam {
  cell: Cell;
  right: Corner;
  left: Corner;
}

/**
 * A square of floor in a quadtree. How it is divided depends only on the walls now in it,
 * never on those that were there before.
 */
export class Tile {
  cells: Cell[] = [];
  private quarters: Tile[] = [];
  private readonly walls = new Set<Wall>();
  private isBaked = false;
  private seams: Seam[] = [];
  private innerPortals: Cell['portals'][] = [];

  constructor(
    readonly box: Box,
    private readonly smallest: number,
  ) {}

  /** Bakes again wherever the walls differ, and lists the tiles baked in `baked`. */
  change(removed: readonly Wall[], added: readonly Wall[], baked: Tile[]): void {
    const gone = removed.filter((wall) => this.walls.delete(wall));
    const come = added.filter((wall) => wall.affects(this.box));
    for (const wall of come) this.walls.add(wall);
    if (this.isBaked && gone.length + come.length === 0) return;
    this.isBaked = true;

    const size = this.box.maxX - this.box.minX;
    const isCrowded = this.walls.size > MOST_WALLS && size > this.smallest;
    if (!isCrowded && (this.walls.size === 0 || size <= LARGEST_WITH_WALLS)) {
      this.quarters = [];
      this.fill(bakeTile(this.box, [...this.walls]));
      baked.push(this);
    } else if (this.quarters.length > 0) {
      for (const quarter of this.quarters) quarter.change(gone, come, baked);
    } else {
      this.fill([]);
      this.quarters = quartersOf(this.box).map((box) => new Tile(box, this.smallest));
      for (const quarter of this.quarters) quarter.change([], [...this.walls], baked);
    }
  }

  /** The undivided tiles that touch a box, always in the same order. */
  leavesIn(box: Box, found: Tile[] = []): Tile[] {
    if (!overlap(this.box, box)) return found;
    if (this.quarters.length === 0) found.push(this);
    for (const quarter of this.quarters) quarter.leavesIn(box, found);
    return found;
  }

  /** Opens a portal wherever a cell of this tile lies against a cell of a neighbour. */
  stitch(neighbours: readonly Tile[]): void {
    this.cells.forEach((cell, i) => (cell.portals = [...this.innerPortals[i]]));
    for (const neighbour of neighbours) {
      if (neighbour === this) continue;
      for (const ours of this.seams) for (const theirs of neighbour.seams) openPortal(ours, theirs);
    }
  }

  /** The spot nearest to a point, if it is nearer than `best`; on one island only, if that is given. */
  nearest(point: Vector, island?: number, best?: Spot): Spot | undefined {
    const mayBeat = (box: Box): boolean => !best || distanceToBox(box, point) < distance(best.point, point);
    if (!mayBeat(this.box)) return best;
    const byDistance = (a: { box: Box }, b: { box: Box }): number =>
      distanceToBox(a.box, point) - distanceToBox(b.box, point);
    for (const quarter of [...this.quarters].sort(byDistance)) best = quarter.nearest(point, island, best);
    for (const cell of this.cells) {
      if ((island !== undefined && cell.island !== island) || !mayBeat(cell.box)) continue;
      const candidate = contains(cell.corners, point) ? point : nearestOnRim(cell.corners, point);
      if (!best || distance(candidate, point) < distance(best.point, point))
        best = { point: candidate, cell };
    }
    return best;
  }

  /** The cell that holds a point, if it is on the floor. */
  cellAt(point: Vector): Cell | undefined {
    if (this.quarters.length === 0) return this.cells.find((cell) => contains(cell.corners, point));
    const { maxX, maxY } = this.quarters[0].box;
    return this.quarters[(point.x < maxX ? 0 : 1) + (point.y < maxY ? 0 : 2)].cellAt(point);
  }

  private fill(cells: Cell[]): void {
    const { minX, minY, maxX, maxY } = this.box;
    const isOnRim = ({ right, left }: Seam): boolean =>
      (right.x === left.x && (left.x === minX || left.x === maxX)) ||
      (right.y === left.y && (left.y === minY || left.y === maxY));
    this.cells = cells;
    this.innerPortals = cells.map((cell) => cell.portals);
    this.seams = cells
      .flatMap((cell) =>
        cell.corners.map((right, i, rim) => ({ cell, right, left: rim[(i + 1) % rim.length] })),
      )
      .filter(isOnRim);
  }
}

function quartersOf({ minX, minY, maxX }: Box): Box[] {
  const half = (maxX - minX) / 2;
  return [minY, minY + half].flatMap((y) =>
    [minX, minX + half].map((x) => ({ minX: x, minY: y, maxX: x + half, maxY: y + half })),
  );
}

function openPortal(ours: Seam, theirs: Seam): void {
  const [along, across] = ours.left.x === ours.right.x ? (['y', 'x'] as const) : (['x', 'y'] as const);
  if (theirs.left[across] !== ours.left[across] || theirs.right[across] !== ours.left[across]) return;
  const sign = Math.sign(ours.left[along] - ours.right[along]);
  const inner = (a: Corner, b: Corner, inward: number): Corner =>
    ((a[along] - b[along]) * inward || (a.touchesWall ? 1 : -1)) > 0 ? a : b;
  const right = inner(ours.right, theirs.left, sign);
  const left = inner(ours.left, theirs.right, -sign);
  if ((left[along] - right[along]) * sign > 0) ours.cell.portals.push({ right, left, to: theirs.cell });
}
