import type { RoundedBox } from '../../geometry/RoundedBox.js';
import type { Vector } from '../../geometry/Vector.js';
import { boxAround, contains, cornersOf, EXTENT, type Box } from '../shapes/plane.js';
import { atOnce, type Steps } from '../steps.js';
import { isFloor, type Cell, type Spot } from './Cell.js';
import { Obstacle, type Shape } from './Obstacle.js';
import type { StoredTile } from './storedTile.js';
import { Tile, type Nearest } from './Tile.js';

/** In agent radii. Smaller tiles would all hold the same obstacles. */
const SMALLEST_TILE = 16;
/** About how many microseconds it takes to grow an obstacle, to find a tile's neighbours, and to stitch a cell. */
const GROWING = 10;
const NEIGHBOURING = 5;
const STITCHING = 2;
/** How many cells it numbers between pauses. */
const BATCH = 16;
/** The first tile takes about this many times as long to bake as later ones, since its code is not yet compiled. */
const COLD = 100;

/** What `Export` writes. The root is the square that reaches 2²⁶ px each way from the origin. */
export interface StoredTiling {
  /** They are numbered from 1. */
  islands: number;
  root: StoredTile;
}

/** The whole plane, cut into cells round some shapes, and the islands that those cells form. */
export class Tiling {
  private readonly root: Tile;
  /** Rises whenever cells are replaced. */
  revision = 0;
  private readonly obstacles = new Map<Shape, Obstacle>();
  /** The shapes of an imported mesh, which are not needed until it changes. */
  private unfiled: readonly Shape[] = [];
  private lastIsland = 0;
  private tilesBaked = 0;
  /** The tiles that have changed since the islands were numbered, and what is left to do about that. */
  private readonly changed = new Set<Tile>();
  private work: Steps | undefined = undefined;

  constructor(private readonly agent: RoundedBox) {
    this.root = new Tile(boxAround([{ x: 0, y: 0 }], EXTENT), Math.max(2, agent.halfWidth * SMALLEST_TILE));
  }

  /** Marks the tiles that these shapes touch. Each is baked when it is first needed, or by `complete`. */
  *change(removed: readonly Shape[], added: readonly Shape[]): Steps {
    this.fileImported();
    this.revision++;
    const gone = removed.map((shape) => this.obstacles.get(shape)!);
    for (const shape of removed) this.obstacles.delete(shape);
    const come: Obstacle[] = [];
    for (const shape of added) {
      come.push(this.obstacleFor(shape));
      yield GROWING;
    }

    yield* this.root.change(gone, come, this.changed);
    this.work = this.bakeChanged();
  }

  /** Portals and islands are right only once this is done. It may be left off, and taken up again. */
  *complete(): Steps {
    for (let step = this.work?.next(); step && !step.done; step = this.work?.next()) yield step.value;
  }

  /** Numbers the islands in the order of their cells, so that equal levels are saved alike. */
  save(): StoredTiling {
    atOnce(this.complete());
    const numbers = new Map([[0, 0]]);
    const numberOf = (island: number): number => {
      if (!numbers.has(island)) numbers.set(island, numbers.size);
      return numbers.get(island)!;
    };
    const root = this.root.save(numberOf);
    return { islands: numbers.size - 1, root };
  }

  load({ islands, root }: StoredTiling, shapes: readonly Shape[]): void {
    this.root.load(root);
    this.lastIsland = islands;
    this.unfiled = shapes;
  }

  /** The cell that holds a point, unless it is in a wall. */
  private cellAt(point: Vector): Cell | undefined {
    const { x, y } = point;
    const holds = ({ box }: { box: Box }): boolean =>
      x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;
    return this.root.leafAt(point).cells.find((cell) => holds(cell) && contains(cell.corners, point));
  }

  /** The spot nearest to a point among the cells that pass a test. */
  spotNear(point: Vector, accepts: (cell: Cell) => boolean): Spot | undefined {
    const cell = this.cellAt(point);
    if (cell && accepts(cell)) return { point, cell };
    const nearest: Nearest = { spot: undefined, away: Infinity };
    this.root.findNearest(point, accepts, nearest);
    return nearest.spot;
  }

  /** The cells of the tiles that touch a box, always in the same order. */
  cellsNear(box: Box): Cell[] {
    return this.root.leavesIn(box).flatMap((tile) => tile.cells);
  }

  /** The box round all obstacles, if there are any. */
  bounds(margin: number): Box | undefined {
    this.fileImported();
    const corners = [...this.obstacles.values()].flatMap(({ box }) => cornersOf(box));
    return corners.length > 0 ? boxAround(corners, margin) : undefined;
  }

  private fileImported(): void {
    if (this.unfiled.length > 0) this.root.file(this.unfiled.map((shape) => this.obstacleFor(shape)));
    this.unfiled = [];
  }

  private obstacleFor(shape: Shape): Obstacle {
    const obstacle = new Obstacle(shape, this.agent);
    this.obstacles.set(shape, obstacle);
    return obstacle;
  }

  private *bakeChanged(): Steps {
    const touched = new Set<Tile>();
    for (const { box } of this.changed) {
      for (const tile of this.root.leavesIn(box)) touched.add(tile);
      yield NEIGHBOURING;
    }
    for (const tile of touched) {
      const slowness = 1 + COLD / ++this.tilesBaked;
      for (const work of tile.bake()) yield slowness * work;
      tile.unstitch();
      yield 1;
    }
    yield* this.numberIslands(touched);
    this.changed.clear();
  }

  /** Gives a new number to every island that reaches into one of these tiles. */
  private *numberIslands(tiles: Iterable<Tile>): Steps {
    const lastOld = this.lastIsland;
    const isUnnumbered = (cell: Cell): boolean => cell.island <= lastOld && isFloor(cell);
    let visits = 0;
    for (const tile of tiles) {
      for (const seed of tile.cells) {
        if (!isUnnumbered(seed)) continue;
        seed.island = ++this.lastIsland;
        const open = [seed];
        for (let cell = open.pop(); cell; cell = open.pop()) {
          for (const { to } of cell.portals) {
            if (!isUnnumbered(to)) continue;
            to.island = seed.island;
            open.push(to);
          }
          if (++visits % BATCH === 0) yield STITCHING * BATCH;
        }
      }
      yield 1;
    }
  }
}
