import type { Vector } from '../../geometry/Vector.js';
import type { Outline } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import { BoxIndex } from '../shapes/BoxIndex.js';
import { boxAround } from '../shapes/plane.js';
import { Barrier } from './Barrier.js';
import { costOf } from './Obstacle.js';

/** In agent radii: the squares in which hazards are filed. */
const SQUARE = 16;

/** The hazards of a level. Agents look at them on every step, so they are kept apart from what needs baking. */
export class Hazards {
  private readonly byOutline = new Map<Outline, Barrier>();
  private readonly index: BoxIndex<Barrier>;

  constructor(private readonly settings: BakeSettings) {
    this.index = new BoxIndex(SQUARE * settings.box.halfWidth);
  }

  /** Passes over an outline that is no hazard, or is known already. */
  add(outline: Outline): void {
    if (costOf(outline, this.settings.stepHeight) !== Infinity || this.byOutline.has(outline)) return;
    const hazard = new Barrier(outline, this.settings.box);
    this.byOutline.set(outline, hazard);
    this.index.add(hazard);
  }

  delete(outline: Outline): void {
    const hazard = this.byOutline.get(outline);
    if (hazard) this.index.delete(hazard);
    this.byOutline.delete(outline);
  }

  /** Those that an agent could touch by moving `range` from a point, and perhaps a few more. */
  near(point: Vector, range: number): Barrier[] {
    return this.byOutline.size > 0 ? this.index.in(boxAround([point], range)) : [];
  }

  /** Whether the body of an agent at a point would overlap one. */
  overlap(point: Vector): boolean {
    return this.near(point, 0).some((hazard) => hazard.gapAlong(point, point) < 0);
  }
}
