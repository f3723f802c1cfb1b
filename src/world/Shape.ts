import type Matter from 'matter-js';
import { Bounds, Extent } from '../geometry/Bounds.js';
import { asFractions, STRIDE, type Convex } from '../geometry/Convex.js';
import { compareColliders, type Collider } from './Collider.js';

/** Leaves room in `Shape.order` for the parts of each body. */
const MAX_PARTS = 2 ** 16;

/** In place of an `order`. */
export const NO_SHAPE = -1;

const extent = /* @__PURE__ */ new Extent();

/** The serial of the collider that has the shape of this `order`. */
export function serialIn(order: number): number {
  return Math.floor(order / MAX_PARTS);
}

/** The `order` of the same part of a collider with another serial. */
export function withSerial(order: number, serial: number): number {
  return order + (serial - serialIn(order)) * MAX_PARTS;
}

/** Sorts shapes the same way in every run, whatever the broad phase has been through. */
export function compareShapes(a: Shape, b: Shape): number {
  return compareColliders(a.collider, b.collider) || a.order - b.order;
}

/** One convex part of a body, in the world. Its bounds are those of `points`. */
export class Shape extends Bounds implements Convex {
  /** The outline about the collider's origin. Placing this afresh each time gathers no rounding. */
  readonly local: number[];
  readonly points: number[];
  readonly size: number;
  /** Tells it from any other shape in the world, and rises with its collider's serial. */
  readonly order: number;

  // Where its grid keeps it.
  level = -1;
  cellX = 0;
  cellY = 0;
  next: Shape | undefined = undefined;
  previous: Shape | undefined = undefined;

  constructor(
    readonly collider: Collider,
    readonly part: Matter.Body,
    index: number,
    local: readonly number[],
    readonly radius: number,
  ) {
    super();
    this.local = asFractions(local);
    this.points = this.local.slice();
    this.size = local.length;
    this.order = collider.serial * MAX_PARTS + index;
  }

  get isSensor(): boolean {
    return this.part.isSensor || this.collider.body.isSensor;
  }

  /** Puts the outline at the collider's pose. The bounds also cover where it has moved from. */
  place(): void {
    const { local, points, radius } = this;
    const { pose, lastPose = pose } = this.collider;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let i = 0; i < local.length; i += STRIDE) {
      const x = pose.x + local[i] * pose.cos - local[i + 1] * pose.sin;
      const y = pose.y + local[i] * pose.sin + local[i + 1] * pose.cos;
      const lastX = lastPose.x + local[i] * lastPose.cos - local[i + 1] * lastPose.sin;
      const lastY = lastPose.y + local[i] * lastPose.sin + local[i + 1] * lastPose.cos;
      points[i] = x;
      points[i + 1] = y;
      points[i + 2] = local[i + 2] * pose.cos - local[i + 3] * pose.sin;
      points[i + 3] = local[i + 2] * pose.sin + local[i + 3] * pose.cos;
      minX = Math.min(minX, x, lastX);
      minY = Math.min(minY, y, lastY);
      maxX = Math.max(maxX, x, lastX);
      maxY = Math.max(maxY, y, lastY);
    }
    extent.minX = minX - radius;
    extent.minY = minY - radius;
    extent.maxX = maxX + radius;
    extent.maxY = maxY + radius;
    this.enclose(extent);
  }
}
