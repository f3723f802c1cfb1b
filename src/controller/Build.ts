import { Capsule } from '../geometry/Capsule.js';
import { asFractions } from '../geometry/Convex.js';
import { cos } from '../geometry/trig.js';
import { outlineOf } from './body.js';
import type { Settings } from './options.js';

/** So that a slope of exactly the limit is walkable, though Matter's vertices are rounded. */
const LIMIT_ALLOWANCE = 1e-5;

/** Faces nearer to upright than this are walls, with the slope limit on or off. It is the cosine of about 85°. */
export const WALL_RISE = 0.08;

/** What follows from a character's settings. Characters that are made alike share one. */
export class Build {
  readonly capsule = new Capsule();
  readonly topDown: boolean;
  readonly stepHeight: number;
  /** The least that a walkable normal has along up. */
  readonly walkableRise: number;
  /** The most that it has sideways. */
  readonly walkableSide: number;
  readonly outline: readonly number[];

  constructor(readonly settings: Settings) {
    this.topDown = settings.view === 'top-down';
    this.capsule.radius = settings.width / 2;
    this.capsule.half = this.topDown ? 0 : (settings.height - settings.width) / 2;
    this.stepHeight = settings.stepHeight;
    this.walkableRise = Math.max(cos(settings.slopeLimit) - LIMIT_ALLOWANCE, WALL_RISE / 8);
    this.walkableSide = Math.sqrt(1 - this.walkableRise * this.walkableRise);
    this.outline = asFractions(outlineOf(this.capsule, this.topDown));
  }

  /** The filter does not count, since each body has its own. */
  fits(settings: Settings): boolean {
    const names = Object.keys(settings) as (keyof Settings)[];
    return names.every((name) => name === 'collisionFilter' || settings[name] === this.settings[name]);
  }
}
