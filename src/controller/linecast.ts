// Questions about straight lines near a character. Points are offsets from its centre, with x to its right and
// y along its up, so the answers are the same under any up.
import type Matter from 'matter-js';
import { checkVector } from '../core/checks.js';
import { STRIDE } from '../geometry/Convex.js';
import { travelOf } from '../geometry/Pose.js';
import { castRay } from '../geometry/ray.js';
import { POINT, type RoundedBox } from '../geometry/RoundedBox.js';
import { Separation } from '../geometry/separation.js';
import { Path, sweep } from '../geometry/sweep.js';
import { Vec, vector, type Vector } from '../geometry/Vector.js';
import type { Surface } from '../world/surfaces.js';
import { characterOf } from './CharacterCollider.js';
import { poseAtLastStep } from './collide/motion.js';
import { Role, type NearbyShape } from './collide/NearbyShape.js';
import type { Mover } from './Mover.js';
import { checkController } from './probes.js';
import type { SuperCharacterController } from './SuperCharacterController.js';

/** A stretch of a line that lies in one body, or in one part of a compound body. */
export interface Crossing {
  body: Matter.Body;
  surface: Readonly<Surface>;
  /** As the character meets it. */
  kind: 'solid' | 'one-way' | 'sensor' | 'character';
  /** How far along the line it begins. Below 0 if the line starts inside. */
  enter: number;
  /** How far along the line it ends, which may be beyond the line's end. */
  exit: number;
  /** Where the line enters: x to the character's right, and y along its up. */
  normal: Vector;
}

const start = /* @__PURE__ */ new Vec();
const motion = /* @__PURE__ */ new Vec();
const travel = /* @__PURE__ */ new Vec();
const path = /* @__PURE__ */ new Path();
const hit = /* @__PURE__ */ new Separation();

/**
 * All that a line crosses, sensors included, nearest first. `from` and `to` are offsets from the character's
 * centre: x to its right, and y along its up. It sees bodies where they were at the character's last step.
 */
export function linecast(
  controller: SuperCharacterController,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
): Crossing[] {
  const shapes = shapesAlong('cast a line', controller, from, to, POINT);
  const { length } = motion;
  if (length === 0) return [];
  motion.scale(1 / length);
  return shapes
    .flatMap((shape) => cross(shape, start, motion) ?? [])
    .filter(({ enter, exit }) => enter <= length && exit >= 0)
    .sort((a, b) => a.enter - b.enter);
}

/** Whether the whole character could go straight from one offset to another, and hit nothing solid. */
export function pathIsClear(
  controller: SuperCharacterController,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
): boolean {
  const doing = 'check a path';
  checkController(doing, controller);
  const { box } = controller.lookAround(doing).around;
  return !shapesAlong(doing, controller, from, to, box).some((shape) => {
    path.aim(start, motion);
    path.clearance = 0;
    return shape.role === Role.Solid && sweep(box, path, shape, shape.latest);
  });
}

/** Sets `start` and `motion`, and gathers the shapes near that move. */
function shapesAlong(
  doing: string,
  controller: SuperCharacterController,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
  box: RoundedBox,
): NearbyShape[] {
  checkController(doing, controller);
  checkVector(doing, 'from', from);
  checkVector(doing, 'to', to);
  const mover = controller.lookAround(doing);
  start.set(from.x, from.y);
  motion.set(to.x - from.x, to.y - from.y);
  mover.around.cover(start, motion, box);
  const shapes = mover.around.toArray();
  for (const shape of shapes) drawAtLastStep(mover, shape);
  return shapes;
}

/** A game moves its lifts ahead of the step, and the character has not gone with them yet. */
function drawAtLastStep({ data, around }: Mover, shape: NearbyShape): void {
  const before = poseAtLastStep(data, shape.collider);
  if (!before) return;
  travel.copy(around.origin);
  travelOf(travel, before, shape.collider.pose);
  travel.swapFrame(around.up);
  shape.shift(travel, -1);
}

/** Casts a ray at the shape from each side, along the endless line through `origin`. */
function cross(shape: NearbyShape, origin: Vec, direction: Vec): Crossing | undefined {
  const { points, size, radius, collider } = shape;
  let reach = 0;
  for (let i = 0; i < size; i += STRIDE) {
    const along = (points[i] - origin.x) * direction.x + (points[i + 1] - origin.y) * direction.y;
    reach = Math.max(reach, Math.abs(along) + radius + 1);
  }
  const meetFrom = (distance: number): number | undefined => {
    path.x = origin.x + direction.x * distance;
    path.y = origin.y + direction.y * distance;
    path.dx = -2 * direction.x * distance;
    path.dy = -2 * direction.y * distance;
    path.fraction = 1;
    path.clearance = 0;
    return castRay(path, shape, hit) ? distance * (1 - 2 * path.fraction) : undefined;
  };
  const exit = meetFrom(reach);
  const enter = meetFrom(-reach);
  if (enter === undefined || exit === undefined) return undefined;
  const { body, surface } = collider;
  return { body, surface, kind: kindOf(shape), enter, exit, normal: vector(hit.normalX, hit.normalY) };
}

function kindOf({ collider, source }: NearbyShape): Crossing['kind'] {
  if (characterOf(collider)) return 'character';
  if (source.isSensor) return 'sensor';
  return collider.surface.oneWay ? 'one-way' : 'solid';
}
