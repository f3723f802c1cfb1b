import type { Vector } from '../../geometry/Vector.js';
import { contains, distance, distanceToBox, nearestOnRim, overlap, type Box } from '../shapes/plane.js';
import type { Steps } from '../steps.js';
import { bakeTile } from './bakeTile.js';
import type { Cell, Spot } from './Cell.js';
import type { Obstacle } from './Obstacle.js';
import { openPortal, seamsOf, type Seam } from './seams.js';
import { readCells, writeCells, type StoredTile } from './storedTile.js';

/** Few enough to bake again in a moment, yet enough that paths cross few seams. */
const MOST_OBSTACLES = 10;
/** Beyond this many pixels, products of grid coordinates would no longer be exact. */
const LARGEST_WITH_OBSTACLES = 2 ** 15;
/** How many obstacles it sorts between pauses. Each takes about a microsecond. */
const BATCH = 64;

/**
 * A square of floor in a quadtree. How it is divided depends only on the obstacles now in it,
 * never on those that were there before.
 */
export class Tile {
  private quarters: Tile[] = [];
  private readonly obstacles = new Set<Obstacle>();
  private isBaked = false;
  /** An imported tile keeps its text until its cells are needed. */
  private contents: Cell[] | string = [];
  private knownSeams: Seam[] | undefined = undefined;
  private readonly root: Tile;

  constructor(
    readonly box: Box,
    private readonly smallest: number,
    root?: Tile,
  ) {
    this.root = root ?? this;
  }

  get cells(): readonly Cell[] {
    if (typeof this.contents === 'string') this.fill(readCells(this.contents, this.box));
    return this.contents as Cell[];
  }

  /** Bakes again wherever the obstacles differ, and lists the tiles baked in `baked`. */
  *change(removed: readonly Obstacle[], added: readonly Obstacle[], baked: Tile[]): Steps {
    const gone = removed.filter((obstacle) => this.obstacles.delete(obstacle));
    const come: Obstacle[] = [];
    for (let i = 0; i < added.length; i++) {
      if (this.admits(added[i])) come.push(added[i]);
      if (i % BATCH === BATCH - 1) yield BATCH;
    }
    if (this.isBaked && gone.length + come.length === 0) return;
    this.isBaked = true;

    const size = this.box.maxX - this.box.minX;
    const isCrowded = this.obstacles.size > MOST_OBSTACLES && size > this.smallest;
    if (!isCrowded && (this.obstacles.size === 0 || size <= LARGEST_WITH_OBSTACLES)) {
      this.quarters = [];
      this.fill(yield* bakeTile(this.box, [...this.obstacles]));
      baked.push(this);
    } else if (this.quarters.length > 0) {
      for (const quarter of this.quarters) yield* quarter.change(gone, come, baked);
    } else {
      this.divide();
      for (const quarter of this.quarters) yield* quarter.change([], [...this.obstacles], baked);
    }
  }

  save(numberOf: (island: number) => number): StoredTile {
    return this.quarters.length > 0
      ? this.quarters.map((quarter) => quarter.save(numberOf))
      : writeCells(this.cells, this.box, numberOf);
  }

  /** Takes the place of a bake. Before any `change`, it must be told its obstacles with `file`. */
  load(stored: StoredTile): void {
    this.isBaked = true;
    if (typeof stored === 'string') {
      this.contents = stored;
      return;
    }
    this.divide();
    this.quarters.forEach((quarter, i) => quarter.load(stored[i]));
  }

  /** Notes the obstacles that it was baked from. */
  file(obstacles: readonly Obstacle[]): void {
    const own = obstacles.filter((obstacle) => this.admits(obstacle));
    for (const quarter of this.quarters) quarter.file(own);
  }

  /** The undivided tiles that touch a box, always in the same order. */
  leavesIn(box: Box, found: Tile[] = []): Tile[] {
    if (!overlap(this.box, box)) return found;
    if (this.quarters.length === 0) found.push(this);
    for (const quarter of this.quarters) quarter.leavesIn(box, found);
    return found;
  }

  /** Opens a portal wherever a cell of this tile lies against a cell of a neighbour. */
  stitch(): void {
    for (const cell of this.cells) cell.allPortals = [...cell.innerPortals];
    for (const neighbour of this.root.leavesIn(this.box)) {
      if (neighbour === this) continue;
      for (const ours of this.seams) for (const theirs of neighbour.seams) openPortal(ours, theirs);
    }
  }

  /** For when a neighbour has been baked again. */
  unstitch(): void {
    for (const cell of this.cells) cell.allPortals = undefined;
  }

  /** The spot nearest to a point among the cells that pass a test, if it is nearer than `best`. */
  nearest(point: Vector, accepts: (cell: Cell) => boolean, best?: Spot): Spot | undefined {
    const mayBeat = (box: Box): boolean => !best || distanceToBox(box, point) < distance(best.point, point);
    if (!mayBeat(this.box)) return best;
    const byDistance = (a: { box: Box }, b: { box: Box }): number =>
      distanceToBox(a.box, point) - distanceToBox(b.box, point);
    for (const quarter of [...this.quarters].sort(byDistance)) best = quarter.nearest(point, accepts, best);
    for (const cell of this.cells) {
      if (!accepts(cell) || !mayBeat(cell.box)) continue;
      const candidate = contains(cell.corners, point) ? point : nearestOnRim(cell.corners, point);
      if (!best || distance(candidate, point) < distance(best.point, point))
        best = { point: candidate, cell };
    }
    return best;
  }

  /** As `nearest`, and quick for a point that is in such a cell. */
  spotNear(point: Vector, accepts: (cell: Cell) => boolean): Spot | undefined {
    const cell = this.cellAt(point);
    return cell && accepts(cell) ? { point, cell } : this.nearest(point, accepts);
  }

  /** The cell that holds a point, unless it is in a wall. */
  cellAt(point: Vector): Cell | undefined {
    if (this.quarters.length === 0) return this.cells.find((cell) => contains(cell.corners, point));
    const { maxX, maxY } = this.quarters[0].box;
    return this.quarters[(point.x < maxX ? 0 : 1) + (point.y < maxY ? 0 : 2)].cellAt(point);
  }

  private get seams(): readonly Seam[] {
    const { cells, box } = this;
    return (this.knownSeams ??= seamsOf(cells, box));
  }

  /** Keeps an obstacle if it makes a difference here, and says whether it does. */
  private admits(obstacle: Obstacle): boolean {
    const matters = obstacle.affects(this.box);
    if (matters) this.obstacles.add(obstacle);
    return matters;
  }

  private fill(cells: Cell[]): void {
    for (const cell of cells) cell.tile = this;
    this.contents = cells;
    this.knownSeams = undefined;
  }

  private divide(): void {
    const { minX, minY, maxX, maxY } = this.box;
    const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2];
    this.fill([]);
    this.quarters = [
      { minX, minY, maxX: x, maxY: y },
      { minX: x, minY, maxX, maxY: y },
      { minX, minY: y, maxX: x, maxY },
      { minX: x, minY: y, maxX, maxY },
    ].map((box) => new Tile(box, this.smallest, this.root));
  }
}
