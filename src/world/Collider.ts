import type Matter from 'matter-js';
import { Pose } from '../geometry/Pose.js';
import { compareKeys, keyOf } from './keys.js';
import type { Shape } from './Shape.js';
import { surfaceOf, type Surface } from './surfaces.js';

/** Our reading of one Matter body. */
export class Collider {
  shapes: Shape[] = [];
  readonly pose = new Pose();
  /** Where it was before, if it has moved in the step being taken. A body's own velocity cannot be trusted. */
  lastPose: Pose | undefined = undefined;
  /** Whether its body has ever moved, and so is indexed among those that do. */
  mobile = false;
  /** The number of the latest look at the world that found it somewhere new. */
  movedAt = 0;
  /** How many times its body is in the world's list: Matter lets a game add one twice. */
  listings = 0;

  constructor(
    readonly body: Matter.Body,
    /** Counts bodies in the order met. Unlike Matter's ids, it agrees between engines built alike. */
    readonly serial: number,
  ) {}

  /** Whether it is in the world now. */
  get present(): boolean {
    return this.listings > 0;
  }

  get surface(): Readonly<Surface> {
    return surfaceOf(this.body);
  }
}

/** Settles ties. Bodies with keys come last, by key, so that engines agree on them whatever the order of creation. */
export function compareColliders(a: Collider, b: Collider): number {
  const first = keyOf(a.body);
  const second = keyOf(b.body);
  if (first === second) return a.serial - b.serial;
  if (first === undefined) return -1;
  return second === undefined ? 1 : compareKeys(first, second);
}
