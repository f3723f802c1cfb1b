import { Separation } from '../geometry/separation.js';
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

/** A shape near the character that is moving, with the latest measurement of it. */
export class Near extends Separation {
  shape!: Shape;
  collider!: Collider;
  role = Role.Solid;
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
