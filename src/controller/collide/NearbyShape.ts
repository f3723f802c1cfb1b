import { asFractions, STRIDE, type Convex } from '../../geometry/Convex.js';
import type { Plane } from '../../geometry/planes.js';
import { Separation } from '../../geometry/separation.js';
import { Vec } from '../../geometry/Vector.js';
import type { Collider } from '../../world/Collider.js';
import type { Shape } from '../../world/Shape.js';

/** What a shape is to the character, during one step. */
export enum Role {
  Solid,
  OneWay,
  Sensor,
  /** In top-down view: low enough to stand on or jump over. */
  Floor,
  /** Being passed through, for now. */
  Ignored,
  /** The collision filters, or the character's ties, keep the two apart. */
  Filtered,
}

/** How the character stands to one shape; and in a `ContactSet`, the plane that keeps it out. */
export class Contact extends Separation implements Plane {
  shape!: NearbyShape;
  demand = 0;
  pushX = 0;
  pushY = 0;
  /** How far the plane goes along the push. Beyond that the character is past the corner that it stands for. */
  extent = Infinity;
  /** How far it insists on pushing. Where contacts conflict, the one with the least gives way. */
  pushLimit = Infinity;
  /** The demand that it gave up. Undefined until it gives way. */
  conceded: number | undefined = undefined;

  /** Whether it is on a corner between two faces, and not on a face or an arc. */
  get isSharp(): boolean {
    return this.onCorner && this.shape.radius === 0;
  }
}

/** A shape near the character that is moving, redrawn in its frame. */
export class NearbyShape implements Convex {
  source!: Shape;
  collider!: Collider;
  order = 0;
  role = Role.Solid;
  /** Whether its body is static, and no character: such a one gives way to nothing. */
  isLevel = false;
  isDynamic = false;
  readonly points = asFractions([0]);
  size = 0;
  radius = 0;
  /** How far its body carried the place of the character's feet in this step. */
  readonly motion = new Vec();
  /** The latest measurement, kept because the next question is usually the same. */
  readonly latest = new Contact();

  /** Whether it stopped or turned the character in this step; and if so, where and how it first did. */
  wasHit = false;
  readonly hitPoint = new Vec();
  readonly hitNormal = new Vec();

  constructor() {
    this.latest.shape = this;
  }

  /** Whether the character can stand on it or bump into it. */
  get isFirm(): boolean {
    return this.role === Role.Solid || this.role === Role.OneWay;
  }

  /** Whether it moves whatever is in its way. */
  get isUnyielding(): boolean {
    return this.role === Role.Solid && this.isLevel;
  }

  redraw(source: Shape, origin: Vec, up: Vec): void {
    const { points } = this;
    const { points: world, size } = source;
    const { x: upX, y: upY } = up;
    for (let i = 0; i < size; i += STRIDE) {
      const x = world[i] - origin.x;
      const y = world[i + 1] - origin.y;
      points[i] = y * upX - x * upY;
      points[i + 1] = x * upX + y * upY;
      points[i + 2] = world[i + 3] * upX - world[i + 2] * upY;
      points[i + 3] = world[i + 2] * upX + world[i + 3] * upY;
    }
    this.source = source;
    this.collider = source.collider;
    this.order = source.order;
    this.size = size;
    this.radius = source.radius;
    this.latest.x = NaN;
    this.wasHit = false;
  }

  shift(offset: Vec, factor: number): void {
    for (let i = 0; i < this.size; i += STRIDE) {
      this.points[i] += offset.x * factor;
      this.points[i + 1] += offset.y * factor;
    }
  }

  /** Only the first hit of a step is kept. */
  recordHit(hit: Pick<Separation, 'pointX' | 'pointY' | 'normalX' | 'normalY'>): void {
    if (this.wasHit) return;
    this.wasHit = true;
    this.hitPoint.set(hit.pointX, hit.pointY);
    this.hitNormal.set(hit.normalX, hit.normalY);
  }
}
