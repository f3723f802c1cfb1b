import type { RoundedBox } from '../../geometry/RoundedBox.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Outline, OutlineChanges } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import type { CustomLink, CustomLinks } from '../CustomLinks.js';
import type { Area, Ground } from '../Ground.js';
import { NO_ROUTE, type Route } from '../Route.js';
import type { Rounded } from '../shapes/grow.js';
import { boxAround, copy, cutToBox, distance } from '../shapes/plane.js';
import { atOnce, type Steps } from '../steps.js';
import { isFloor, NUDGE, type Cell, type Spot } from './Cell.js';
import { cheapestPath } from './cheapestPath.js';
import { Hazards } from './Hazards.js';
import { costOf, type Shape } from './Obstacle.js';
import { randomPointIn } from './randomPoint.js';
import { shortcutOf, Shortcuts, type Shortcut } from './Shortcuts.js';
import { Tiling, type StoredTiling } from './Tiling.js';
import { wayOut, type WayOut } from './wayOut.js';

/** About how many microseconds it takes to note an outline. */
const NOTING = 5;

/** Where the centre of an agent can be among walls and hazards, seen from above, and what it costs to cross. */
export class Floor implements Ground {
  readonly hazards: Hazards;
  private readonly agent: RoundedBox;
  private readonly stepHeight: number;
  private readonly tiling: Tiling;
  private readonly shapes = new Map<Outline, Shape>();
  /** The game's links, as they were last put on the floor. */
  private placed: { links: readonly CustomLink[]; revision: number; shortcuts: Shortcut[] } | undefined;

  constructor(
    settings: BakeSettings,
    readonly customLinks: CustomLinks,
  ) {
    this.agent = settings.box;
    this.stepHeight = settings.stepHeight;
    this.tiling = new Tiling(settings.box);
    this.hazards = new Hazards(settings);
  }

  /** Learns at once of a change that may be baked later. */
  notice({ removed, added }: OutlineChanges): void {
    for (const outline of removed) this.hazards.delete(outline);
    for (const outline of added) this.hazards.add(outline);
  }

  *change(removed: readonly Outline[], added: readonly Outline[]): Steps {
    const gone = removed.map((outline) => this.shapes.get(outline)!);
    for (const outline of removed) this.shapes.delete(outline);
    const come: Shape[] = [];
    for (const outline of added) {
      come.push(this.note(outline));
      yield NOTING;
    }
    yield* this.tiling.change(gone, come);
  }

  /** Nothing here waits for a path. */
  *complete(): Steps {}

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

  isWalkable(point: Vector): boolean {
    const cell = this.tiling.root.cellAt(point);
    return cell !== undefined && isFloor(cell);
  }

  nearest(point: Vector): Vector | undefined {
    return this.spotNear(point)?.point;
  }

  /** Where a route from a point starts, and how to get there. From a hazard, that is not through a wall. */
  wayOnto(point: Vector): WayOut | undefined {
    const spot = this.tiling.root.spotNear(point, () => true);
    return spot && (isFloor(spot.cell) ? { bends: [], exit: spot } : wayOut(spot));
  }

  /** It leaves out the game's links whose ids are in `shunned`. */
  route(from: Vector, to: Vector, shunned: readonly number[] = []): Route {
    const start = this.wayOnto(from)?.exit;
    const wanted = this.spotNear(to);
    if (!start || !wanted) return NO_ROUTE;
    const shortcuts = this.shortcutsFrom(start, shunned);
    const isReached = ({ island }: Cell): boolean => shortcuts.islands.has(island);
    const goal = isReached(wanted.cell) ? wanted : this.tiling.root.nearest(to, isReached)!;
    const points = cheapestPath(start, goal, shortcuts, 2 * this.agent.halfWidth);
    if (!points) return NO_ROUTE;
    // From the middle of a wall, the near side is as good as the far one.
    const isComplete = distance(goal.point, to) <= distance(wanted.point, to) + NUDGE;
    return { status: isComplete ? 'complete' : 'partial', points };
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
    const isReached = ({ island }: Cell): boolean => islands.has(island);
    const cells = this.tiling.cellsNear(boxAround([from], radius)).filter(isReached);
    const point = randomPointIn(cells, from, radius, random);
    if (point) return point;
    // What is in reach has no area, but may still be a point or a line.
    const nearest = this.tiling.root.spotNear(from, isReached)!.point;
    return distance(nearest, from) <= radius ? nearest : undefined;
  }

  private spotNear(point: Vector): Spot | undefined {
    return this.tiling.root.spotNear(point, isFloor);
  }

  private shortcutsFrom({ cell }: Spot, shunned: readonly number[]): Shortcuts {
    const links = this.customLinks.all;
    const { revision } = this.tiling;
    if (this.placed?.links !== links || this.placed.revision !== revision) {
      const shortcuts = links.map((link) =>
        shortcutOf(link, this.spotNear(link.from)!, this.spotNear(link.to)!),
      );
      this.placed = { links, revision, shortcuts };
    }
    return new Shortcuts(
      this.placed.shortcuts.filter(({ link }) => !shunned.includes(link.id)),
      cell,
    );
  }

  private note(outline: Outline): Shape {
    const shape = { points: outline.points, radius: outline.radius, cost: costOf(outline, this.stepHeight) };
    this.shapes.set(outline, shape);
    this.hazards.add(outline);
    return shape;
  }
}
