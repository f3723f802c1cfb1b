import type { RoundedBox } from '../../geometry/RoundedBox.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Outline } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import type { CustomLinks } from '../CustomLinks.js';
import type { Area, Ground } from '../Ground.js';
import type { Steps } from '../steps.js';
import { NO_ROUTE, type Route } from '../Route.js';
import type { Rounded } from '../shapes/grow.js';
import { between, boxAround, copy, cornersOf, cutToBox, distance, EXTENT } from '../shapes/plane.js';
import type { Cell } from './Cell.js';
import { shortestPath } from './shortestPath.js';
import { Tile, type Spot } from './Tile.js';
import { Wall } from './Wall.js';

/** In agent radii. Smaller tiles would all hold the same walls. */
const SMALLEST_TILE = 16;
/** A search starts and ends this many pixels inside a cell, so never on a line between two. */
const NUDGE = 1e-5;

/** Where the centre of an agent can be among walls, seen from above. */
export class Floor implements Ground {
  private readonly agent: RoundedBox;
  private readonly root: Tile;
  private readonly walls = new Map<Rounded, Wall>();
  private lastIsland = 0;

  constructor(
    { box: agent }: BakeSettings,
    readonly customLinks: CustomLinks,
  ) {
    this.agent = agent;
    this.root = new Tile(boxAround([{ x: 0, y: 0 }], EXTENT), Math.max(2, agent.halfWidth * SMALLEST_TILE));
    this.rebake([], []);
  }

  *change(removed: readonly Outline[], added: readonly Outline[]): Steps {
    this.rebake(removed, added);
    yield 0;
  }
  *complete(): Steps {}
  save(): unknown {
    return null;
  }
  load(_: unknown, outlines: readonly Outline[]): void {
    this.rebake([], outlines);
  }
  randomPoint(from: Vector, _radius: number, _random: () => number): Vector | undefined {
    return this.nearest(from);
  }

  /** Bakes again the tiles that these shapes touch. */
  private rebake(removed: readonly Rounded[], added: readonly Rounded[]): void {
    const gone = removed.flatMap((shape) => this.walls.get(shape) ?? []);
    const come = added.map((shape) => new Wall(shape, this.agent));
    for (const shape of removed) this.walls.delete(shape);
    come.forEach((wall, i) => this.walls.set(added[i], wall));

    const baked: Tile[] = [];
    this.root.change(gone, come, baked);
    const touched = new Set(baked.flatMap((tile) => this.root.leavesIn(tile.box)));
    for (const tile of touched) tile.stitch(this.root.leavesIn(tile.box));
    this.numberIslands([...touched].flatMap((tile) => tile.cells));
  }

  isWalkable(point: Vector): boolean {
    return this.root.cellAt(point) !== undefined;
  }

  nearest(point: Vector): Vector | undefined {
    return this.spotNear(point)?.point;
  }

  route(from: Vector, to: Vector): Route {
    const start = this.spotNear(from);
    const wanted = this.spotNear(to);
    if (!start || !wanted) return NO_ROUTE;
    const goal =
      wanted.cell.island === start.cell.island ? wanted : this.root.nearest(to, start.cell.island)!;
    const bends = shortestPath(nudged(start), nudged(goal));
    if (!bends) return NO_ROUTE;
    // From the middle of a wall, the near side is as good as the far one.
    const isComplete = distance(goal.point, to) <= distance(wanted.point, to) + NUDGE;
    return {
      status: isComplete ? 'complete' : 'partial',
      points: [copy(start.point), ...bends.slice(1, -1), copy(goal.point)],
    };
  }

  /** The route there would be if these shapes were walls too. */
  routeAround(shapes: readonly Rounded[], from: Vector, to: Vector): Route {
    this.rebake([], shapes);
    const route = this.route(from, to);
    this.rebake(shapes, []);
    return route;
  }

  /** The cells, up to a little beyond the outermost walls. */
  areas(): Area[] {
    if (this.walls.size === 0) return [];
    const corners = [...this.walls.values()].flatMap((wall) => cornersOf(wall.box));
    const box = boxAround(corners, 2 * this.agent.halfWidth);
    return this.root
      .leavesIn(box)
      .flatMap((tile) => tile.cells.map((cell) => cutToBox(cell.corners, box).map(copy)))
      .filter((points) => points.length > 2)
      .map((points) => ({ points, cost: 1 }));
  }

  private spotNear(point: Vector): Spot | undefined {
    const cell = this.root.cellAt(point);
    return cell ? { point, cell } : this.root.nearest(point);
  }

  /** Gives a new number to every island that one of these cells is on. */
  private numberIslands(cells: readonly Cell[]): void {
    const lastOld = this.lastIsland;
    for (const seed of cells) {
      if (seed.island > lastOld) continue;
      seed.island = ++this.lastIsland;
      const open = [seed];
      for (let cell = open.pop(); cell; cell = open.pop()) {
        for (const { to } of cell.portals) {
          if (to.island > lastOld) continue;
          to.island = seed.island;
          open.push(to);
        }
      }
    }
  }
}

function nudged({ point, cell }: Spot): Spot {
  const middle = cell.corners.reduce<Vector>((mean, corner, i) => between(mean, corner, 1 / (i + 1)), point);
  return { point: between(point, middle, Math.min(1, NUDGE / distance(point, middle))), cell };
}
