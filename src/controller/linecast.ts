// Questions about straight lines near a character. Points are offsets from its centre, with x to its right and
// y along its up, so the answers are the same under any up.
import { checkVector } from '../core/checks.js';
import { Bounds } from '../geometry/Bounds.js';
import { STRIDE, type Convex } from '../geometry/Convex.js';
import { List } from '../geometry/List.js';
import { castRay } from '../geometry/ray.js';
import { Separation } from '../geometry/separation.js';
import { Path, sweep } from '../geometry/sweep.js';
import { lengthOf, vector, type Vector } from '../geometry/Vector.js';
import type { Body } from '../world/matter/types.js';
import { compareShapes, type Shape } from '../world/Shape.js';
import type { Surface } from '../world/surfaces.js';
import { characterOf } from './CharacterCollider.js';
import { poseAtLastStep } from './collide/motion.js';
import { Role } from './collide/NearbyShape.js';
import type { Surroundings } from './collide/Surroundings.js';
import { checkController } from './probes.js';
import type { SuperCharacterController } from './SuperCharacterController.js';

/** A stretch of a line that lies in one body, or in one part of a compound body. */
export interface Crossing {
  body: Body;
  surface: Readonly<Surface>;
  kind: 'solid' | 'one-way' | 'sensor' | 'character';
  /** How far along the line it begins. Below 0 if the line starts inside. */
  enter: number;
  /** How far along the line it ends, which may be beyond the line's end. */
  exit: number;
  /** Where the line enters: x to the character's right, and y along its up. */
  normal: Vector;
}

/** A body may have moved this many pixels since the last step: the default `maxCarrySpeed`, at 30 Hz. */
const DRIFT = 84;

const bounds = /* @__PURE__ */ new Bounds();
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
  const around = lookAround('cast a line', controller, from, to);
  const length = lengthOf(to.x - from.x, to.y - from.y);
  if (length === 0) return [];
  const direction = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const crossings: Crossing[] = [];
  for (const shape of shapesNear(around, from, to, 1)) {
    const outline = outlineOf(around, shape);
    const reach = reachOf(outline, from, direction);
    const exit = castFrom(reach, outline, from, direction);
    const enter = exit >= 0 ? castFrom(-reach, outline, from, direction) : NaN;
    if (!(enter <= length)) continue;
    const { body, surface } = shape.collider;
    crossings.push({
      body,
      surface,
      kind: kindOf(shape),
      enter,
      exit,
      normal: vector(hit.normalX, hit.normalY),
    });
  }
  return crossings.sort((a, b) => a.enter - b.enter);
}

/** Whether the whole character could go straight from one such offset to another, and hit nothing solid. */
export function pathIsClear(
  controller: SuperCharacterController,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
): boolean {
  const around = lookAround('check a path', controller, from, to);
  const { box, data } = around;
  return !shapesNear(around, from, to, Math.ceil(box.halfWidth + box.halfHeight)).some((shape) => {
    aim(from.x, from.y, to.x - from.x, to.y - from.y);
    hit.x = NaN;
    return around.roleOf(data, shape) === Role.Solid && sweep(box, path, outlineOf(around, shape), hit);
  });
}

function lookAround(
  doing: string,
  controller: SuperCharacterController,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
): Surroundings {
  checkController(doing, controller);
  checkVector(doing, 'from', from);
  checkVector(doing, 'to', to);
  return controller.lookAround(doing).around;
}

/** The shapes that the character can meet, of those that may be within `margin` of the line. */
function shapesNear(
  around: Surroundings,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
  margin: number,
): Shape[] {
  const { world, data } = around;
  const start = around.toWorld(from);
  const end = around.toWorld(to);
  const found = new List<Shape>();
  bounds.span(start.x, start.y, end.x, end.y);
  bounds.surround(bounds, margin);
  world.still.query(bounds, found);
  world.characters.query(bounds, found);
  bounds.surround(bounds, DRIFT);
  world.moving.query(bounds, found);
  return found
    .toArray()
    .filter((shape) => shape.collider !== data.collider && around.roleOf(data, shape) !== Role.Filtered)
    .sort(compareShapes);
}

/**
 * A shape in the character's frame, as it was at the last step. A game moves its lifts ahead of the step, and
 * the character has not gone with them yet.
 */
function outlineOf(around: Surroundings, { collider, local, size, radius }: Shape): Convex {
  const { origin, up } = around;
  const { x, y, cos, sin } = poseAtLastStep(around.data, collider) ?? collider.pose;
  const points: number[] = [];
  const add = (worldX: number, worldY: number): number =>
    points.push(worldY * up.x - worldX * up.y, worldX * up.x + worldY * up.y);
  for (let i = 0; i < size; i += STRIDE) {
    add(
      x - origin.x + local[i] * cos - local[i + 1] * sin,
      y - origin.y + local[i] * sin + local[i + 1] * cos,
    );
    add(local[i + 2] * cos - local[i + 3] * sin, local[i + 2] * sin + local[i + 3] * cos);
  }
  return { points, size, radius };
}

/** This far along the line, either way, is beyond the shape. */
function reachOf({ points, size, radius }: Convex, origin: Readonly<Vector>, direction: Vector): number {
  let reach = 0;
  for (let i = 0; i < size; i += STRIDE) {
    const along = (points[i] - origin.x) * direction.x + (points[i + 1] - origin.y) * direction.y;
    reach = Math.max(reach, Math.abs(along));
  }
  return reach + radius + 1;
}

/** Where a ray from that far along the line, and back through `origin`, meets the shape. NaN if it misses. */
function castFrom(distance: number, outline: Convex, origin: Readonly<Vector>, { x, y }: Vector): number {
  aim(origin.x + x * distance, origin.y + y * distance, -2 * x * distance, -2 * y * distance);
  return castRay(path, outline, hit) ? distance * (1 - 2 * path.fraction) : NaN;
}

function aim(x: number, y: number, dx: number, dy: number): void {
  path.x = x;
  path.y = y;
  path.dx = dx;
  path.dy = dy;
  path.fraction = 1;
  path.clearance = 0;
}

function kindOf({ collider, isSensor }: Shape): Crossing['kind'] {
  if (characterOf(collider)) return 'character';
  if (isSensor) return 'sensor';
  return collider.surface.oneWay ? 'one-way' : 'solid';
}
