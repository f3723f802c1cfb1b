import { TOUCH } from '../geometry/tolerances.js';
import type { Collider } from '../world/Collider.js';

/** What a character stands on, or could. */
export class Footing {
  found = false;
  /** Undefined on the bare floor of a top-down world. */
  collider: Collider | undefined = undefined;
  /** The edge of a step: it has to be climbed onto, and its height counts. */
  isStep = false;
  /** Over the slope limit. It holds only a character who walked onto it with the limit off. */
  isSteep = false;
  pointX = 0;
  pointY = 0;
  normalX = 0;
  normalY = 0;
  /** The sideways part of the contact's own normal, which at a corner is not the top face's. */
  contactX = 0;
  /** The drop needed to touch it. */
  distance = 0;

  get isTouched(): boolean {
    return this.found && this.distance <= TOUCH;
  }

  clear(): void {
    this.found = false;
    this.collider = undefined;
  }

  copy(other: Footing): void {
    this.found = other.found;
    this.collider = other.collider;
    this.isStep = other.isStep;
    this.isSteep = other.isSteep;
    this.pointX = other.pointX;
    this.pointY = other.pointY;
    this.normalX = other.normalX;
    this.normalY = other.normalY;
    this.contactX = other.contactX;
    this.distance = other.distance;
  }
}
