import { asFractions, STRIDE, type Convex } from '../geometry/Convex.js';
import { Separation } from '../geometry/separation.js';
import type { Vec } from '../geometry/Vector.js';
import type { Collider } from '../world/Collider.js';
import type { Shape } from '../world/Shape.js';

/** What a nearby shape is to the character, during one step. */
export enum Role {
  Solid,
  OneWay,
  Sensor,
  /** In top-down view: low enough to stand on or jump over. */
  Floor,
  Ignored,
}

/** A shape near the character that is moving, redrawn in its frame, with the latest measurement of it. */
export class Near extends Separation implements Convex {
  shape!: Shape;
  collider!: Collider;
  role = Role.Solid;
  readonly points = asFractions([0]);
  size = 0;
  radius = 0;
  /** How far its body carried the place of the character's feet in this step. */
  moveX = 0;
  moveY = 0;

  /** Whether it stopped or turned the character in this step; and if so, the contact at that moment. */
  struck = false;
  struckX = 0;
  struckY = 0;
  struckNormalX = 0;
  struckNormalY = 0;

  get hasMoved(): boolean {
    return this.moveX !== 0 || this.moveY !== 0;
  }

  /** Whether the character can stand on it or bump into it. */
  get isFirm(): boolean {
    return this.role === Role.Solid || this.role === Role.OneWay;
  }

  become(shape: Shape, origin: Vec, up: Vec): void {
    const { points } = this;
    const { points: world, size } = shape;
    const { x: upX, y: upY } = up;
    for (let i = 0; i < size; i += STRIDE) {
      const x = world[i] - origin.x;
      const y = world[i + 1] - origin.y;
      points[i] = y * upX - x * upY;
      points[i + 1] = x * upX + y * upY;
      points[i + 2] = world[i + 3] * upX - world[i + 2] * upY;
      points[i + 3] = world[i + 2] * upX + world[i + 3] * upY;
    }
    this.shape = shape;
    this.collider = shape.collider;
    this.size = size;
    this.radius = shape.radius;
    this.x = NaN;
    this.struck = false;
  }

  /** Redraws it where it is about to be. */
  moveAhead(travel: Vec): void {
    this.moveX = travel.x;
    this.moveY = travel.y;
    for (let i = 0; i < this.size; i += STRIDE) {
      this.points[i] += travel.x;
      this.points[i + 1] += travel.y;
    }
  }

  /** Notes the present measurement as a contact, unless there was one earlier in this step. */
  strike(): void {
    if (this.struck) return;
    this.struck = true;
    this.struckX = this.pointX;
    this.struckY = this.pointY;
    this.struckNormalX = this.normalX;
    this.struckNormalY = this.normalY;
  }
}
