import Matter from 'matter-js';
import { isRound, STRIDE } from '../geometry/Convex.js';
import { castRay } from '../geometry/ray.js';
import { aim } from './accelerate.js';
import { isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';
import { isBlocked, isProppedUp } from './props.js';

/** Matter's forces are in mass × pixels a millisecond². */
const TO_MATTER_FORCE = 1e-6;

/** Matter's solver lets a body sink or shake under more than about this many times its own weight. */
const MAX_LOAD = 6;

/** Near a wall, a crate is pushed no faster than would get it there in this many seconds. */
const EASING = 0.1;

/** Pushes, weighs on and wakes the dynamic bodies round the character. Matter acts on that in its next step. */
export function affectBodies(move: Move): void {
  const { mover, around, ground } = move;
  let pushed;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    const { collider } = near;
    if (collider.body.isStatic || !near.isFirm) continue;
    if (collider.body.isSleeping && mover.collider.movedAt !== 0) wake(move, collider.body);
    if (near.struck && collider !== ground.collider && collider !== pushed) {
      push(move, near);
      pushed = collider;
    }
  }

  if (ground.isTouched && !move.build.topDown && !ground.collider!.body.isStatic)
    weigh(move, ground.collider!.body);
}

/** For a character that is about to vanish from here: whatever slept on it must fall. */
export function wakeNeighbours(move: Move): void {
  const { around } = move;
  for (let i = 0; i < around.count; i++) {
    const { body } = around.near[i].collider;
    if (body.isSleeping && !body.isStatic) wake(move, body);
  }
}

function wake({ outbox }: Move, body: Matter.Body): void {
  outbox.post(() => Matter.Sleeping.set(body, false));
}

/** Uses the force that would bring the point touched up to the character's pace, or as much of it as it has. */
function push(move: Move, near: Near): void {
  const { mover, build, ground, approach, carry, point, push: force, dt } = move;
  const { body } = near.collider;
  const walks = ground.isTouched && !move.isRising && !build.topDown;
  force.x = walks ? -Math.sign(near.struckNormalX) : -near.struckNormalX;
  force.y = walks ? 0 : -near.struckNormalY;

  aim(move);
  const wanted =
    mover.commands.acceleration > 0 ? (point.x + carry.x) * force.x + (point.y + carry.y) * force.y : 0;
  const fullPace = Math.max(approach.x * force.x + approach.y * force.y, wanted);
  // A crate that hits a wall at speed rides up it, so ease off before.
  const pace =
    walks && fullPace > 0 && findWallBeyond(move, near) ? Math.min(fullPace, move.reach / EASING) : fullPace;
  const lack = pace - (near.moveX * force.x + near.moveY * force.y) / dt;
  if (lack <= 0 || pace <= 0) return;

  point.x = near.struckX;
  point.y = near.struckY;
  if (walks) lowerPoint(move, near);
  toBodyFrame(move, body);
  const arm = point.x * force.y - point.y * force.x;
  const mobility = body.inverseMass + arm * arm * body.inverseInertia;
  if (!(mobility > 0) || isBlocked(move, body)) return;
  // Matter's friction ignores mass, so by itself it would let any crate be budged.
  const { x, y, scale } = move.world.engine.gravity;
  const grip =
    walks && !isRound(near)
      ? (body.frictionStatic * body.mass * Math.sqrt(x * x + y * y) * scale) / TO_MATTER_FORCE
      : 0;
  if (grip > build.settings.pushForce && isProppedUp(move, body, false)) return;
  const strength = Math.min(lack / dt / mobility, build.settings.pushForce) * TO_MATTER_FORCE;
  force.x *= strength;
  force.y *= strength;
  apply(move, body);
}

/**
 * Matter's friction is many times a crate's weight, so a push at any height would bowl it over. A crate is
 * pushed at its base instead, and a ball through its middle.
 */
function lowerPoint({ point }: Move, near: Near): void {
  if (isRound(near)) point.y = near.points[1];
  else for (let i = 0; i < near.size; i += STRIDE) point.y = Math.min(point.y, near.points[i + 1]);
}

/** Leaves in `move.reach` how far a pushed shape is from a wall, if it is near one. */
function findWallBeyond(move: Move, pushed: Near): boolean {
  const { around, path, probe, push: direction } = move;
  const { points, size } = pushed;
  path.x = path.y = 0;
  for (let i = 0; i < size; i += STRIDE) {
    path.x += (points[i] * STRIDE) / size;
    path.y += (points[i + 1] * STRIDE) / size;
  }
  let front = pushed.radius;
  for (let i = 0; i < size; i += STRIDE) front = Math.max(front, (points[i] - path.x) * direction.x);
  path.dx = (front + 2 * around.capsule.radius) * direction.x;
  path.dy = path.clearance = 0;
  path.fraction = 1;
  around.cover(path);
  let found = false;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (isUnyielding(near) && castRay(path, near, probe)) found = Math.abs(probe.normalY) < Math.SQRT1_2;
  }
  move.reach = Math.abs(path.dx) * path.fraction - front;
  return found;
}

function weigh(move: Move, body: Matter.Body): void {
  const { build, ground, world, point, push: force } = move;
  const { x, y, scale } = world.engine.gravity;
  point.x = ground.pointX;
  point.y = ground.pointY;
  force.x = 0;
  force.y = -Math.min(build.settings.mass, MAX_LOAD * body.mass) * Math.sqrt(x * x + y * y) * scale;
  toBodyFrame(move, body);
  // A torque between the props would only set the body creeping.
  if (isProppedUp(move, body, true)) point.clear();
  apply(move, body);
}

/** Turns `move.push` into the world's axes, and `move.point` into an offset from the body's centre. */
function toBodyFrame({ around, point, push: force }: Move, { position }: Matter.Body): void {
  force.swapFrame(around.up);
  point.swapFrame(around.up);
  point.x += around.origin.x - position.x;
  point.y += around.origin.y - position.y;
}

/** As `Body.applyForce`, without its garbage. */
function apply({ point, push: force }: Move, body: Matter.Body): void {
  body.force.x += force.x;
  body.force.y += force.y;
  body.torque += point.x * force.y - point.y * force.x;
}
