import { OVERLAP } from '../geometry/tolerances.js';
import type { Vector } from '../geometry/Vector.js';
import type { Outline } from '../world/outlines.js';
import type { BakeSettings } from './BakeSettings.js';
import { BoxIndex } from './shapes/BoxIndex.js';
import { boxAround, distance, overlap } from './shapes/plane.js';
import { Barrier } from './shapes/Barrier.js';
import { costOf } from './topDown/Obstacle.js';

/** In agent radii: the squares in which barriers are filed. */
const SQUARE = 16;

/** Whether an agent's centre can be at a point. */
export type IsOpen = (point: Vector) => boolean;

/** The walls and hazards of a level. Agents ask these and not the baked ground, so that they never wait for a bake. */
export class Barriers {
  private readonly byOutline = new Map<Outline, Barrier>();
  private readonly walls: BoxIndex<Barrier>;
  private readonly hazards: BoxIndex<Barrier>;

  constructor(private readonly settings: BakeSettings) {
    this.walls = new BoxIndex(SQUARE * settings.box.halfWidth);
    this.hazards = new BoxIndex(SQUARE * settings.box.halfWidth);
  }

  /** Passes over an outline that may be walked on, and in side view over all but hazards. */
  add(outline: Outline): void {
    const index = this.indexFor(outline);
    if (!index) return;
    const barrier = new Barrier(outline, this.settings.box);
    this.byOutline.set(outline, barrier);
    index.add(barrier);
  }

  delete(outline: Outline): void {
    const barrier = this.byOutline.get(outline);
    if (barrier) this.indexFor(outline)!.delete(barrier);
    this.byOutline.delete(outline);
  }

  /** Those that an agent could touch by moving `range` from a point, and perhaps a few more. */
  hazardsNear(point: Vector, range: number): Barrier[] {
    return this.hazards.isEmpty ? [] : this.hazards.in(boxAround([point], range));
  }

  /** Whether the body of an agent at a point would overlap a hazard. */
  isInHazard(point: Vector): boolean {
    return this.hazardsNear(point, 0).some((hazard) => hazard.gapAlong(point, point) < 0);
  }

  /** Whether an agent that followed a line would come within `margin` of a hazard. */
  isHazardAlong(line: readonly Vector[], margin: number): boolean {
    if (this.hazards.isEmpty) return false;
    return this.hazards
      .in(boxAround(line, margin))
      .some((hazard) => line.some((point, i) => hazard.gapAlong(point, line[i + 1] ?? point) < margin));
  }

  /** A test for points near a centre, until the level next changes. */
  roomRound(centre: Vector): IsOpen {
    let near: Barrier[] = [];
    let range = -1;
    return (point) => {
      if (distance(centre, point) > range) {
        range = 2 * distance(centre, point);
        near = [...this.walls.in(boxAround([centre], range)), ...this.hazardsNear(centre, range)];
      }
      const spot = boxAround([point]);
      return near.every(
        (barrier) => !overlap(barrier.box, spot) || barrier.gapAlong(point, point) > -OVERLAP,
      );
    };
  }

  private indexFor(outline: Outline): BoxIndex<Barrier> | undefined {
    const { view, stepHeight } = this.settings;
    const cost = view === 'side' ? outline.surface.cost : costOf(outline, stepHeight);
    return cost === 'wall' ? this.walls : cost === Infinity ? this.hazards : undefined;
  }
}
