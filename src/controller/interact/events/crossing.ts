// Bodies that the character met on its way, wherever the two are at the end of the step.
import { travelOf } from '../../../geometry/Pose.js';
import { Path, sweep } from '../../../geometry/sweep.js';
import { NEGLIGIBLE } from '../../../geometry/tolerances.js';
import { lengthOf, type Vec } from '../../../geometry/Vector.js';
import { spanOf } from '../../collide/motion.js';
import type { NearbyShape } from '../../collide/NearbyShape.js';
import type { Mover, Trail } from '../../Mover.js';

/** A sensor or a bullet that is faster than this, in pixels a second, has teleported. */
const MAX_SWEPT_SPEED = 10000;

const path = /* @__PURE__ */ new Path();

/** Writes how far a shape went past the character in this step. Its `motion` stops at a lower speed. */
export function findSweptTravel({ data, around, settings }: Mover, shape: NearbyShape, out: Vec): void {
  const { lastPose, pose, movedAt } = shape.collider;
  if (!lastPose || movedAt <= data.placedAt) return out.copy(shape.motion);
  out.copy(around.origin);
  travelOf(out, lastPose, pose);
  out.swapFrame(around.up);
  const limit = Math.max(MAX_SWEPT_SPEED, settings.maxCarrySpeed) * spanOf(around, shape.collider);
  if (!(out.length <= limit + NEGLIGIBLE)) out.clear();
}

/**
 * The share of the step after which the character ran into a shape that went by `travel`, or Infinity. The two
 * move at once, so one that keeps just behind is never met. Leaves the meeting in `shape.latest`.
 */
export function timeOfCrossing({ around, trail }: Mover, shape: NearbyShape, travel: Vec): number {
  const { points } = trail;
  const whole = travel.isZero ? 0 : lengthOfTrail(trail);
  let from = 0;
  path.clearance = 0;
  for (let i = 2; i < trail.length; i += 2) {
    const to = whole > 0 ? from + lengthOfLeg(trail, i) / whole : 1;
    // The shape is drawn where it ends, so the character starts where it would be had it gone along.
    path.x = points[i - 2] + travel.x * (1 - from);
    path.y = points[i - 1] + travel.y * (1 - from);
    path.dx = points[i] + travel.x * (1 - to) - path.x;
    path.dy = points[i + 1] + travel.y * (1 - to) - path.y;
    path.fraction = 1;
    if (sweep(around.box, path, shape, shape.latest)) return from + (to - from) * path.fraction;
    from = to;
  }
  return Infinity;
}

function lengthOfTrail(trail: Trail): number {
  let length = 0;
  for (let i = 2; i < trail.length; i += 2) length += lengthOfLeg(trail, i);
  return length;
}

function lengthOfLeg({ points }: Trail, end: number): number {
  return lengthOf(points[end] - points[end - 2], points[end + 1] - points[end - 1]);
}
