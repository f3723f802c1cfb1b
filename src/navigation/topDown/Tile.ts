import type { Vector } from '../../geometry/Vector.js';
import { contains, distance, distanceToBox, nearestOnRim, overlap, type Box } from '../shapes/plane.js';
import { atOnce, type Steps } from '../steps.js';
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

/** The nearest spot found so far, and how far off it is. */
export interface Nearest {
  spot: Spot | undefined;
  away: number;
}

/**
 * A square of floor in a quadtree. How it is divided depends only on the obstacles now in it,
 * never on those that were there before.
 */
export class Tile {
  private quarters: Tile[] = [];
  private readonly obstacles = new Set<Obstacle>();
  private isNew = true;
  /** Until its cells are needed, an imported tile has its text, and one that has changed has nothing. */
  private contents: Cell[] | string | undefined = undefined;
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
    if (this.contents === undefined) atOnce(this.bake());
    else if (typeof this.contents === 'string') this.fill(readCells(this.contents, this.box));
    return this.contents as Cell[];
  }

  /** Empties the tiles whose obstacles differ, to be baked again, and lists them in `changed`. */
  *change(removed: readonly Obstacle[], added: readonly Obstacle[], changed: Set<Tile>): Steps {
    const gone = removed.filter((obstacle) => this.obstacles.delete(obstacle));
    const come: Obstacle[] = [];
    for (let i = 0; i < added.length; i++) {
      if (this.admits(added[i])) come.push(added[i]);
      if (i % BATCH === BATCH - 1) yield BATCH;
    }
    if (!this.isNew && gone.length + come.length === 0) return;
    this.isNew = false;

    const size = this.box.maxX - this.box.minX;
    const isCrowded = this.obstacles.size > MOST_OBSTACLES && size > this.smallest;
    if (!isCrowded && (this.obstacles.size === 0 || size <= LARGEST_WITH_OBSTACLES)) {
      this.quarters = [];
      this.contents = undefined;
      changed.add(this);
      yield this.obstacles.size;
    } else if (this.quarters.length > 0) {
      for (const quarter of this.quarters) yield* quarter.change(gone, come, changed);
    } else {
      this.divide();
      for (const quarter of this.quarters) yield* quarter.change([], [...this.obstacles], changed);
    }
  }

  /** Works out its cells, unless it has them. */
  *bake(): Steps {
    if (this.contents !== undefined) return;
    const cells = yield* bakeTile(this.box, [...this.obstacles]);
    if (this.contents !== undefined) return;
    this.fill(cells);
    // Found now, so that a large tile is not left to find those of hundreds of neighbours in one step.
    this.knownSeams = seamsOf(cells, this.box);
  }

  save(numberOf: (island: number) => number): StoredTile {
    return this.quarters.length > 0
      ? this.quarters.map((quarter) => quarter.save(numberOf))
      : writeCells(this.cells, this.box, numberOf);
  }

  /** Takes the place of a bake. Before any `change`, it must be told its obstacles with `file`. */
  load(stored: StoredTile): void {
    this.isNew = false;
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
    for (const cell of this.cells) cell.allPortals = cell.gates = undefined;
  }

  /** Improves on `nearest` with any cell of this tile that passes a test. */
  findNearest(point: Vector, accepts: (cell: Cell) => boolean, nearest: Nearest): void {
    const quarters = this.quarters
      .map((tile) => ({ tile, away: distanceToBox(tile.box, point) }))
      .filter(({ away }) => away < nearest.away);
    if (quarters.length > 1) quarters.sort((a, b) => a.away - b.away);
    for (const { tile, away } of quarters) if (away < nearest.away) tile.findNearest(point, accepts, nearest);
    for (const cell of this.cells) {
      if (distanceToBox(cell.box, point) >= nearest.away || !accepts(cell)) continue;
      const candidate = contains(cell.corners, point) ? point : nearestOnRim(cell.corners, point);
      const away = distance(candidate, point);
      if (away < nearest.away) Object.assign(nearest, { spot: { point: candidate, cell }, away });
    }
  }

  /** The undivided tile that holds a point. */
  leafAt(point: Vector): Tile {
    if (this.quarters.length === 0) return this;
    const { maxX, maxY } = this.quarters[0].box;
    return this.quarters[(point.x < maxX ? 0 : 1) + (point.y < maxY ? 0 : 2)].leafAt(point);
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
