import type { RoundedBox } from '../../geometry/RoundedBox.js';
import { boxAround, cornersOf, EXTENT, type Box } from '../shapes/plane.js';
import type { Steps } from '../steps.js';
import { isFloor, type Cell } from './Cell.js';
import { Obstacle, type Shape } from './Obstacle.js';
import type { StoredTile } from './storedTile.js';
import { Tile } from './Tile.js';

/** In agent radii. Smaller tiles would all hold the same obstacles. */
const SMALLEST_TILE = 16;
/** About how many microseconds it takes to grow an obstacle, to find a tile's neighbours, and to stitch a cell. */
const GROWING = 10;
const NEIGHBOURING = 5;
const STITCHING = 3;

/** What `Export` writes. The root is the square that reaches 2²⁶ px each way from the origin. */
export interface StoredTiling {
  /** They are numbered from 1. */
  islands: number;
  root: StoredTile;
}

/** The whole plane, cut into cells round some shapes, and the islands that those cells form. */
export class Tiling {
  readonly root: Tile;
  /** Rises whenever cells are replaced. */
  revision = 0;
  private readonly obstacles = new Map<Shape, Obstacle>();
  /** The shapes of an imported mesh, which are not needed until it changes. */
  private unfiled: readonly Shape[] = [];
  private lastIsland = 0;

  constructor(private readonly agent: RoundedBox) {
    this.root = new Tile(boxAround([{ x: 0, y: 0 }], EXTENT), Math.max(2, agent.halfWidth * SMALLEST_TILE));
  }

  /** Bakes again the tiles that these shapes touch. */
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

    const baked: Tile[] = [];
    yield* this.root.change(gone, come, baked);
    const touched = new Set<Tile>();
    for (const tile of baked) {
      for (const neighbour of this.root.leavesIn(tile.box)) touched.add(neighbour);
      yield NEIGHBOURING;
    }
    for (const tile of touched) {
      tile.unstitch();
      yield 1;
    }
    yield* this.numberIslands(touched);
  }

  /** Numbers the islands in the order of their cells, so that equal levels are saved alike. */
  save(): StoredTiling {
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

  /** Gives a new number to every island that reaches into one of these tiles. */
  private *numberIslands(tiles: Iterable<Tile>): Steps {
    const lastOld = this.lastIsland;
    const isUnnumbered = (cell: Cell): boolean => cell.island <= lastOld && isFloor(cell);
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
          yield STITCHING;
        }
      }
      yield 1;
    }
  }
}
