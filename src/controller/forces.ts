import Matter from 'matter-js';
import { isRound, STRIDE } from '../geometry/Convex.js';
import { aim } from './accelerate.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

/** Matter's forces are in mass × pixels a millisecond². */
const TO_MATTER_FORCE = 1e-6;

/** Matter's solver lets a body sink or shake under more than about this many times its own weight. */
const MAX_LOAD = 6;

/** A contact stands in the way of a push if it faces it within about 25°. */
const HEAD_ON = 0.9;

/** How many crates in a row are followed to find a wall behind them. */
const MAX_ROW = 4;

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
  const walks = ground.isTouched && !build.topDown;
  force.x = walks ? -Math.sign(near.struckNormalX) : -near.struckNormalX;
  force.y = walks ? 0 : -near.struckNormalY;

  aim(move);
  const wanted =
    mover.commands.acceleration > 0 ? (point.x + carry.x) * force.x + (point.y + carry.y) * force.y : 0;
  const pace = Math.max(approach.x * force.x + approach.y * force.y, wanted);
  const lack = pace - (near.moveX * force.x + near.moveY * force.y) / dt;
  if (lack <= 0 || pace <= 0) return;

  point.x = near.struckX;
  point.y = near.struckY;
  if (walks) lowerPoint(move, near);
  toBodyFrame(move, body);
  const arm = point.x * force.y - point.y * force.x;
  const mobility = body.inverseMass + arm * arm * body.inverseInertia;
  if (!(mobility > 0) || isBlocked(move, body, MAX_ROW)) return;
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

/** Whether the body is up against a wall, itself or through others. The solver would squeeze it out sideways. */
function isBlocked(move: Move, body: Matter.Body, row: number): boolean {
  const { push: direction } = move;
  const pairs: Matter.Pair[] = move.world.engine.pairs.list;
  for (let i = 0; i < pairs.length; i++) {
    const { collision, isActive, isSensor } = pairs[i];
    const { parentA, parentB, normal } = collision;
    if (!isActive || isSensor || (parentA !== body && parentB !== body)) continue;
    // Matter's normal points from B to A.
    const facing = (normal.x * direction.x + normal.y * direction.y) * (parentA === body ? -1 : 1);
    const other = parentA === body ? parentB : parentA;
    if (facing > HEAD_ON && (other.isStatic || (row > 1 && isBlocked(move, other, row - 1)))) return true;
  }
  return false;
}

function weigh(move: Move, body: Matter.Body): void {
  const { build, ground, world, point, push: force } = move;
  const { x, y, scale } = world.engine.gravity;
  point.x = ground.pointX;
  point.y = ground.pointY;
  force.x = 0;
  force.y = -Math.min(build.settings.mass, MAX_LOAD * body.mass) * Math.sqrt(x * x + y * y) * scale;
  toBodyFrame(move, body);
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
