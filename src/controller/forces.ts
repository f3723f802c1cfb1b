import Matter from 'matter-js';
import { isRound } from '../geometry/Convex.js';
import { aim } from './accelerate.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

/** Matter's forces are in mass × pixels a millisecond². */
const TO_MATTER_FORCE = 1e-6;

/** Matter's solver lets a body sink or shake under more than about this many times its own weight. */
const MAX_LOAD = 6;

/** Pushes, weighs on and wakes the dynamic bodies round the character. Matter acts on that in its next step. */
export function affectBodies(move: Move): void {
  const { mover, around } = move;
  const { collider: ground } = mover.ground;
  let pushed;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    const { body } = near.collider;
    if (body.isStatic || !near.isFirm) continue;
    if (body.isSleeping && mover.collider.movedAt !== 0) wake(move, body);
    if (near.struck && near.collider !== ground && near.collider !== pushed) {
      push(move, near);
      pushed = near.collider;
    }
  }
  if (ground && !ground.body.isStatic && mover.touchesGround && !mover.topDown) weigh(move, ground.body);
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
  const { mover, around, approach, point, push: force } = move;
  const { body } = near.collider;
  const walks = mover.touchesGround && !mover.topDown;
  const side = Math.sign(mover.rightOf(near.struckNormalX, near.struckNormalY));
  const x = walks ? mover.worldX(-side, 0) : -near.struckNormalX;
  const y = walks ? mover.worldY(-side, 0) : -near.struckNormalY;
  aim(move);
  const commanded = mover.commands.acceleration > 0;
  const wanted =
    (mover.worldX(point.x, point.y) + mover.carryX) * x + (mover.worldY(point.x, point.y) + mover.carryY) * y;
  const pace = Math.max(approach.x * x + approach.y * y, commanded ? wanted : 0);
  const lack = pace - (near.moveX * x + near.moveY * y) / around.dt;
  if (lack <= 0 || pace <= 0) return;

  point.set(near.struckX, near.struckY);
  if (walks) lowerPoint(move, near);
  const arm = (point.x - body.position.x) * y - (point.y - body.position.y) * x;
  const mobility = body.inverseMass + arm * arm * body.inverseInertia;
  if (!(mobility > 0)) return;
  const strength = Math.min(lack / around.dt / mobility, mover.settings.pushForce) * TO_MATTER_FORCE;
  force.set(x * strength, y * strength);
  apply(move, body);
}

/**
 * Matter's friction is many times a crate's weight, so a push at any height would bowl it over. A crate is
 * pushed at its base instead, and a ball through its middle.
 */
function lowerPoint({ mover, point }: Move, { shape, collider }: Near): void {
  const { position, vertices } = collider.body;
  let height = mover.upOf(position.x - point.x, position.y - point.y);
  if (!isRound(shape)) {
    for (let i = 0; i < vertices.length; i++) {
      height = Math.min(height, mover.upOf(vertices[i].x - point.x, vertices[i].y - point.y));
    }
  }
  point.set(point.x + mover.upX * height, point.y + mover.upY * height);
}

function weigh(move: Move, body: Matter.Body): void {
  const { mover, world, point, push: force } = move;
  const { x, y, scale } = world.engine.gravity;
  const weight = Math.min(mover.settings.mass, MAX_LOAD * body.mass) * Math.sqrt(x * x + y * y) * scale;
  point.set(mover.ground.pointX, mover.ground.pointY);
  force.set(-mover.upX * weight, -mover.upY * weight);
  apply(move, body);
}

/** As `Body.applyForce`, without its garbage. */
function apply({ point, push: force }: Move, body: Matter.Body): void {
  body.force.x += force.x;
  body.force.y += force.y;
  body.torque += (point.x - body.position.x) * force.y - (point.y - body.position.y) * force.x;
}
