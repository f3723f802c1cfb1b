import type Matter from 'matter-js';
import {
  checkBoolean,
  checkKeys,
  checkNotNegative,
  checkPositive,
  checkRate,
  checkVector,
} from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { RoundedBox } from '../geometry/RoundedBox.js';
import { SLOPE_ALLOWANCE, TOUCH, UPRIGHT } from '../geometry/tolerances.js';
import { cos } from '../geometry/trig.js';
import type { Vector } from '../geometry/Vector.js';
import { completeFilter } from '../world/filters.js';
import { DENSITY } from '../world/matter/dynamicBodies.js';
import { sideView } from './views/side.js';
import { topDownView } from './views/topDown.js';
import type { ViewRules } from './views/ViewRules.js';

/** Seen from the side, as in a platformer; or from above, with jumps on a third axis. */
export type View = 'side' | 'top-down';

export interface ControllerOptions {
  /** Its centre. */
  position: Readonly<Vector>;
  /** Default 24. In top-down view, its size both ways. */
  width?: number;
  /** Default 48, or `width` if that is more. */
  height?: number;
  /** From 0, a box with a flat foot, to half the shorter side, a capsule. Default a capsule, at any size. */
  cornerRadius?: number;
  /** The steepest ground, in radians. Default 50°. */
  slopeLimit?: number;
  /** The highest step that it walks up or down. Default a quarter of `height`. */
  stepHeight?: number;
  collisionFilter?: Matter.ICollisionFilter;
  /** A body faster than this has teleported, so it neither carries nor shoves. Default 2500. */
  maxCarrySpeed?: number;
  /** Default `'side'`. */
  view?: View;
  /** What it weighs on dynamic bodies. Default that of a Matter body of its size. */
  mass?: number;
  /** The hardest that it pushes a dynamic body, in mass × pixels a second². Default `mass` × 12000. */
  pushForce?: number;
  /** Default true. When false, `Engine.update` does not move it, and `Step` does. */
  autoStep?: boolean;
  /** Default false. When true, Matter's events also fire for static solids and other characters. */
  staticEvents?: boolean;
  /** Default false. When true, dynamic bodies, constraints and forces move it as the masses say. */
  pushable?: boolean;
}

// prettier-ignore
export const CONTROLLER_OPTIONS: readonly (keyof ControllerOptions)[] = [
  'position', 'width', 'height', 'cornerRadius', 'slopeLimit', 'stepHeight',
  'collisionFilter', 'maxCarrySpeed', 'view', 'mass', 'pushForce', 'autoStep', 'staticEvents', 'pushable',
];
const PUSH_ACCELERATION = 12000;

/** A character's options, checked and complete, and what follows from them. Characters made alike share one. */
export class CharacterSettings {
  readonly view: View;
  /** The view is chosen here, once. */
  readonly rules: ViewRules;
  /** The size that it is made with. */
  readonly width: number;
  readonly height: number;
  readonly box: RoundedBox;
  /** Infinity for a capsule at any size. */
  readonly cornerRadius: number;
  /** The view, size and corner radius as text. A snapshot fits only a character with the same. */
  readonly shapeName: string;
  readonly slopeLimit: number;
  /** The least that a walkable normal has along up. */
  readonly walkableRise: number;
  /** The most that it has sideways. */
  readonly walkableSide: number;
  readonly stepHeight: number;
  readonly maxCarrySpeed: number;
  readonly mass: number;
  readonly pushForce: number;
  readonly autoStep: boolean;
  readonly staticEvents: boolean;
  readonly pushable: boolean;

  constructor(doing: string, options: ControllerOptions) {
    checkKeys(doing, 'options', options, CONTROLLER_OPTIONS);
    checkVector(doing, 'position', options.position);

    const { view = 'side', width = 24 } = options;
    if (view !== 'side' && view !== 'top-down') refuse(doing, 'view', '"side" or "top-down"', view);
    this.view = view;
    this.rules = view === 'side' ? sideView : topDownView;

    const { height = Math.max(48, width), cornerRadius } = options;
    checkSize(doing, (this.width = width), (this.height = height));
    this.cornerRadius = cornerRadius ?? Infinity;
    this.box = this.boxOfSize(width, height);
    if (cornerRadius !== undefined) checkCornerRadius(doing, cornerRadius, this.box);
    this.shapeName = `${view} ${width} × ${2 * this.box.halfHeight}, corners ${cornerRadius ?? 'round'}`;

    const { slopeLimit = (50 * Math.PI) / 180, stepHeight = height / 4 } = options;
    if (!(typeof slopeLimit === 'number' && slopeLimit >= 0 && slopeLimit <= Math.PI / 2)) {
      refuse(
        doing,
        'slopeLimit',
        'in radians, from 0 to π/2 (multiply degrees by Math.PI / 180)',
        slopeLimit,
      );
    }
    this.slopeLimit = slopeLimit;
    this.walkableRise = Math.max(cos(slopeLimit) - SLOPE_ALLOWANCE, 2 * UPRIGHT);
    this.walkableSide = Math.sqrt(1 - this.walkableRise * this.walkableRise);
    checkNotNegative(doing, 'stepHeight', (this.stepHeight = stepHeight));

    const { maxCarrySpeed = 2500, mass = this.box.area * DENSITY, autoStep = true } = options;
    const { pushForce = mass * PUSH_ACCELERATION } = options;
    checkRate(doing, 'maxCarrySpeed', (this.maxCarrySpeed = maxCarrySpeed));
    checkNotNegative(doing, 'mass', (this.mass = mass));
    checkRate(doing, 'pushForce', (this.pushForce = pushForce));
    checkBoolean(doing, 'autoStep', (this.autoStep = autoStep));

    const { staticEvents = false, pushable = false } = options;
    checkBoolean(doing, 'staticEvents', (this.staticEvents = staticEvents));
    checkBoolean(doing, 'pushable', (this.pushable = pushable));
    if (pushable && mass === 0) refuse(doing, 'mass', 'above 0 for a pushable character', mass);
  }

  /** The shape that collides, at some size. */
  boxOfSize(width: number, height: number): RoundedBox {
    return new RoundedBox(width, this.rules.isUpright ? height : width, Math.max(this.cornerRadius, TOUCH));
  }

  equals(other: CharacterSettings): boolean {
    const names = Object.keys(this) as (keyof CharacterSettings)[];
    return names.every((name) => name === 'box' || this[name] === other[name]);
  }
}

/** Each body has a filter of its own, so it is no part of the shared settings. */
export function filterIn(
  doing: string,
  { collisionFilter = {} }: Pick<ControllerOptions, 'collisionFilter'>,
): Matter.ICollisionFilter {
  return completeFilter(doing, 'collisionFilter', collisionFilter);
}

export function checkSize(doing: string, width: number, height: number): void {
  checkPositive(doing, 'width', width);
  checkPositive(doing, 'height', height);
}

function checkCornerRadius(doing: string, radius: number, { inradius }: RoundedBox): void {
  if (!(typeof radius === 'number' && radius >= 0 && radius <= inradius)) {
    refuse(doing, 'cornerRadius', `from 0 to half the shorter side, ${inradius}`, radius);
  }
}
