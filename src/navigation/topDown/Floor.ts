import type { RoundedBox } from '../../geometry/RoundedBox.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Outline } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import type { CustomLinks } from '../CustomLinks.js';
import type { Area, Ground } from '../Ground.js';
import { NO_ROUTE, type Route } from '../Route.js';
import type { Rounded } from '../shapes/grow.js';
import { boxAround, copy, cutToBox, distance } from '../shapes/plane.js';
import { atOnce, type Steps } from '../steps.js';
import { isFloor, NUDGE, type Spot } from './Cell.js';
import { cheapestPath } from './cheapestPath.js';
import { Memo } from './Memo.js';
import { costOf, type Shape } from './Obstacle.js';
import { randomPointIn } from './randomPoint.js';
import { shortcutOf, Shortcuts, type Shortcut } from './Shortcuts.js';
import { Tiling, type StoredTiling } from './Tiling.js';
import { wayOut, type WayOut } from './wayOut.js';

/** The nearest that some islands come to a point, and whether no other floor comes nearer. */
interface Goal {
  spot: Spot;
  isComplete: boolean;
}

/** Where the centre of an agent can be among walls and hazards, seen from above, and what it costs to cross. */
export class Floor implements Ground {
  private readonly agent: RoundedBox;
  private readonly stepHeight: number;
  private readonly tiling: Tiling;
  private readonly shapes = new Map<Outline, Shape>();
  /** The game's links, put on the floor. */
  private readonly shortcuts = new Memo<Shortcut[]>();
  /** All who chase one target ask for the same goal. */
  private readonly goal = new Memo<Goal>();

  constructor(
    settings: BakeSettings,
    readonly customLinks: CustomLinks,
  ) {
    this.agent = settings.box;
    this.stepHeight = settings.stepHeight;
    this.tiling = new Tiling(settings.box);
  }

  *change(removed: readonly Outline[], added: readonly Outline[]): Steps {
    const gone = removed.map((outline) => this.shapes.get(outline)!);
    for (const outline of removed) this.shapes.delete(outline);
    const come = added.map((outline) => this.note(outline));
    yield* this.tiling.change(gone, come);
  }

  complete(): Steps {
    return this.tiling.complete();
  }

  save(): StoredTiling {
    return this.tiling.save();
  }

  load(saved: unknown, outlines: readonly Outline[]): void {
    this.tiling.load(
      saved as StoredTiling,
      outlines.map((outline) => this.note(outline)),
    );
  }

  /** The cells, up to a little beyond the outermost obstacles. */
  areas(): Area[] {
    const box = this.tiling.bounds(2 * this.agent.halfWidth);
    if (!box) return [];
    return this.tiling
      .cellsNear(box)
      .map(({ corners, cost }) => ({ points: cutToBox(corners, box).map(copy), cost }))
      .filter(({ points }) => points.length > 2);
  }

  nearest(point: Vector): Vector | undefined {
    return this.spotNear(point)?.point;
  }

  /** Where a route from a point starts, and how to get there. From a hazard, that is not through a wall. */
  wayOnto(point: Vector): WayOut | undefined {
    atOnce(this.complete());
    const spot = this.tiling.spotNear(point, () => true);
    return spot && (isFloor(spot.cell) ? { bends: [], exit: spot } : wayOut(spot));
  }

  /** It leaves out the game's links whose ids are in `shunned`. */
  route(from: Vector, to: Vector, shunned: readonly number[] = []): Route {
    const start = this.wayOnto(from)?.exit;
    if (!start) return NO_ROUTE;
    const shortcuts = this.shortcutsFrom(start, shunned);
    const { spot, isComplete } = this.goalOn(shortcuts.islands, to);
    const points = cheapestPath(start, spot, shortcuts, 2 * this.agent.halfWidth);
    return points ? { status: isComplete ? 'complete' : 'partial', points } : NO_ROUTE;
  }

  /** The route there would be if these shapes were walls too. */
  routeAround(walls: readonly Rounded[], from: Vector, to: Vector, shunned: readonly number[]): Route {
    const shapes = walls.map(({ points, radius }): Shape => ({ points, radius, cost: 'wall' }));
    atOnce(this.tiling.change([], shapes));
    const route = this.route(from, to, shunned);
    atOnce(this.tiling.change(shapes, []));
    return route;
  }

  randomPoint(from: Vector, radius: number, random: () => number): Vector | undefined {
    const start = this.wayOnto(from)?.exit;
    if (!start) return undefined;
    const { islands } = this.shortcutsFrom(start, []);
    const cells = this.tiling
      .cellsNear(boxAround([from], radius))
      .filter(({ island }) => islands.has(island));
    const point = randomPointIn(cells, from, radius, random);
    if (point) return point;
    // What is in reach has no area, but may still be a point or a line.
    const nearest = this.goalOn(islands, from).spot.point;
    return distance(nearest, from) <= radius ? nearest : undefined;
  }

  private spotNear(point: Vector): Spot | undefined {
    return this.tiling.spotNear(point, isFloor);
  }

  private goalOn(islands: ReadonlySet<number>, to: Vector): Goal {
    return this.goal.get([to.x, to.y, this.tiling.revision, ...islands], () => {
      const wanted = this.spotNear(copy(to))!;
      if (islands.has(wanted.cell.island)) return { spot: wanted, isComplete: true };
      const spot = this.tiling.spotNear(copy(to), ({ island }) => islands.has(island))!;
      // From the middle of a wall, the near side is as good as the far one.
      return { spot, isComplete: distance(spot.point, to) <= distance(wanted.point, to) + NUDGE };
    });
  }

  private shortcutsFrom({ cell }: Spot, shunned: readonly number[]): Shortcuts {
    const { all } = this.customLinks;
    const placed = this.shortcuts.get([all, this.tiling.revision], () =>
      all.map((link) => shortcutOf(link, this.spotNear(link.from)!, this.spotNear(link.to)!)),
    );
    return new Shortcuts(
      placed.filter(({ link }) => !shunned.includes(link.id)),
      cell,
    );
  }

  private note(outline: Outline): Shape {
    const shape = { points: outline.points, radius: outline.radius, cost: costOf(outline, this.stepHeight) };
    this.shapes.set(outline, shape);
    return shape;
  }
}
