import type Matter from 'matter-js';
import { Pose } from '../geometry/Pose.js';
import type { Shape } from './Shape.js';
import { surfaceOf, type Surface } from './surfaces.js';

/** Our reading of one Matter body. */
export class Collider {
  shapes: Shape[] = [];

  /** A body's motion is the difference between these two: its own velocity cannot be trusted. */
  readonly pose = new Pose();
  readonly lastPose = new Pose();
  /** Whether it is in the world now. */
  present = false;
  /** Whether it has ever moved, and so is indexed among the things that do. */
  mobile = false;
  /** The number of the latest look at the world that found it somewhere new; 0 if it has not moved this step. */
  movedAt = 0;
  /** The number of the latest look that found it in the world. */
  seenAt = 0;
  /** Whether its shapes are waiting to be put at its pose. */
  unfiled = false;

  constructor(
    readonly body: Matter.Body,
    /** Counts bodies in the order met. Unlike Matter's ids, it agrees between engines built alike. */
    readonly serial: number,
  ) {}

  get surface(): Readonly<Surface> {
    return surfaceOf(this.body);
  }
}

export function isCharacterBody(body: Matter.Body): boolean {
  return body.plugin.isCharacter === true;
}
