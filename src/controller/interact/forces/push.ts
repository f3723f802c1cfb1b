// What a character does to dynamic bodies. Matter acts on it in its next step.
import type Matter from 'matter-js';
import { STRIDE } from '../../../geometry/Convex.js';
import { castRay } from '../../../geometry/ray.js';
import { clamp } from '../../../geometry/scalars.js';
import { Separation } from '../../../geometry/separation.js';
import { Path } from '../../../geometry/sweep.js';
import { DIAGONAL, HEAD_ON, SEAM } from '../../../geometry/tolerances.js';
import { Vec } from '../../../geometry/Vector.js';
import * as dynamics from '../../../world/matter/dynamicBodies.js';
import { accelerate, gripOf } from '../../accelerate.js';
import { Role, type NearbyShape } from '../../collide/NearbyShape.js';
import type { Mover } from '../../Mover.js';
import { isCarriedBy } from '../carry/attachment.js';
import type { Outbox } from '../events/reports.js';

/** Near a wall, a crate is pushed no faster than would get it there in this many seconds. */
const EASING = 0.1;

/** Pushes and wakes the dynamic bodies round the character. `approach` is its velocity before it was stopped. */
export function affectBodies(mover: Mover, approach: Vec, outbox: Outbox): void {
  const { data, around } = mover;
  let pushed;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (!shape.isDynamic || !shape.isFirm) continue;
    const { collider } = shape;
    if (data.travelX !== 0 || data.travelY !== 0) wake(mover, collider.body, outbox);
    if (!isCarriedBy(data, collider) && collider !== pushed && isWithinReach(mover, shape)) {
      push(mover, shape, approach);
      pushed = collider;
    }
  }
}

/** For a character that is about to vanish from here: whatever slept on it must fall. */
export function wakeNeighbours(mover: Mover, outbox: Outbox): void {
  for (const { isDynamic, collider } of mover.around.toArray())
    if (isDynamic) wake(mover, collider.body, outbox);
}

/** Whether its commands take it this way. */
export function isHeadingFor(mover: Mover, direction: Vec): boolean {
  const wanted = new Vec();
  mover.settings.rules.findWantedVelocity(mover, wanted);
  return gripOf(mover, wanted) > 0 && wanted.x * direction.x + wanted.y * direction.y > 0;
}

function wake({ world }: Mover, body: Matter.Body, outbox: Outbox): void {
  if (body.isSleeping) outbox.post(() => dynamics.wake(world.engine, body));
}

/** A body that is being pushed gets a hair ahead now and then. */
function isWithinReach({ around, at, data }: Mover, shape: NearbyShape): boolean {
  if (shape.wasHit) return true;
  const contact = around.measure(shape, at);
  if (contact.gap > SEAM || data.acceleration === 0 || shape.role !== Role.Solid) return false;
  shape.recordHit(contact);
  return true;
}

/** Uses the force that would keep the body just ahead of the character in the next step, or as much of it as it has. */
function push(mover: Mover, shape: NearbyShape, approach: Vec): void {
  const { data, around, at, settings, world, isStanding } = mover;
  const { hitNormal, collider } = shape;
  const { body } = collider;
  if (isStanding && hitNormal.y < -HEAD_ON) return;
  const ahead = isStanding ? new Vec(-Math.sign(hitNormal.x), 0) : new Vec(-hitNormal.x, -hitNormal.y);
  // What a pushable character only runs into has had its blow.
  if (settings.pushable && !isHeadingFor(mover, ahead)) return;
  // Steps taken by hand need not be in time with the engine's, in which alone the body moves.
  const dt = settings.autoStep ? around.dt : dynamics.stepLengthOf(world.engine) || around.dt;
  const pace =
    paceOfPush(mover, shape, ahead, approach, dt) - Math.max(around.measure(shape, at).gap, 0) / dt;
  const direction = around.swapFrame(ahead);
  const lack = pace - dynamics.speedAlong(body, direction) * dynamics.keptInAir(body, dt);
  if (pace <= 0) return;

  const point = isStanding ? body.position : around.toWorld(shape.hitPoint);
  const mobility = dynamics.mobilityAt(body, point, direction);
  // The solver would squeeze a blocked body out sideways.
  if (!(mobility > 0) || dynamics.backingOf(world.engine, body, direction)) return;
  if (isStanding && isHeldByFriction(mover, shape)) return;
  const strength = clamp(lack / dt / mobility, 0, settings.pushForce);
  const force = { x: direction.x * strength, y: direction.y * strength };
  dynamics.applyForce(body, point, force, data.forces, isStanding ? steadying(mover, shape, ahead.x, dt) : 0);
}

/** How fast the character will go toward the body, if its commands take it that way; and else how fast it came. */
function paceOfPush(mover: Mover, shape: NearbyShape, ahead: Vec, approach: Vec, dt: number): number {
  const { velocity, carry, settings } = mover;
  let pace = approach.x * ahead.x + approach.y * ahead.y;
  if (isHeadingFor(mover, ahead)) {
    const [wanted, travel] = [new Vec(), new Vec()];
    settings.rules.findWantedVelocity(mover, wanted);
    // With several steps to each of the engine's, it is stopped in between, and its own velocity says nothing.
    const rate = dt > 1.5 * mover.around.dt ? Infinity : gripOf(mover, wanted);
    if (settings.rules.isUpright) wanted.y = velocity.y;
    accelerate(mover, new Vec(velocity.x, velocity.y), wanted, rate, travel);
    travel.addScaled(carry, mover.around.dt);
    pace = (travel.x * ahead.x + travel.y * ahead.y) / mover.around.dt;
  }
  // A crate that hits a wall at speed rides up it, so ease off before.
  return mover.isStanding && pace > 0 ? Math.min(pace, roomBeyond(mover, shape, ahead.x) / EASING) : pace;
}

/** Matter's friction ignores mass, so by itself it would let any crate be budged. */
function isHeldByFriction({ around, settings, world: { engine } }: Mover, shape: NearbyShape): boolean {
  const { body } = shape.collider;
  const grip = shape.radius > 0 ? 0 : body.frictionStatic * body.mass * dynamics.gravityOf(engine);
  return grip > settings.pushForce && dynamics.isSupported(engine, body, around.swapFrame({ x: 0, y: -1 }));
}

/** Matter's friction is many times a crate's weight, and would bowl it over. This torque holds it up; a ball rolls. */
function steadying(
  { around, settings }: Mover,
  { collider, radius }: NearbyShape,
  side: number,
  dt: number,
): number {
  const needed = dynamics.torqueToSteady(collider.body, dt);
  if (radius > 0 || !(needed * side < 0)) return 0;
  return -side * Math.min(Math.abs(needed), settings.pushForce * around.box.halfHeight);
}

/** How far a pushed shape is from a wall; Infinity if it is not near one. */
function roomBeyond({ around }: Mover, { points, size, radius }: NearbyShape, direction: number): number {
  const middle = new Vec();
  for (let i = 0; i < size; i += STRIDE) middle.addScaled(new Vec(points[i], points[i + 1]), STRIDE / size);
  let front = radius;
  for (let i = 0; i < size; i += STRIDE) front = Math.max(front, (points[i] - middle.x) * direction);

  const reach = new Vec((front + 2 * around.box.inradius) * direction, 0);
  const ray = new Path();
  ray.aim(middle, reach);
  ray.clearance = 0;
  around.cover(middle, reach);
  const hit = new Separation();
  let isWall = false;
  for (const shape of around.toArray()) {
    if (shape.isUnyielding && castRay(ray, shape, hit)) isWall = Math.abs(hit.normalY) < DIAGONAL;
  }
  return isWall ? reach.length * ray.fraction - front : Infinity;
}
