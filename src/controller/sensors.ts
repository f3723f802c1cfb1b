import Matter from 'matter-js';
import { sweep } from '../geometry/sweep.js';
import type { Collider } from '../world/Collider.js';
import type { Outbox } from './events.js';
import type { Move } from './Move.js';
import type { Mover, Visit } from './Mover.js';
import { Role, type Near } from './Near.js';

/** Tells of the sensors that the character has entered or left. One crossed within the step is both. */
export function updateSensors(move: Move): void {
  const { mover, around } = move;
  const { visits } = mover;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Sensor || isVisiting(mover, near.collider)) continue;
    if (isInside(move, near) || wasCrossed(move, near)) enter(move, near);
  }
  for (let i = visits.length - 1; i >= 0; i--) {
    const visit = visits.at(i);
    if (isInsideAny(move, visit.collider)) continue;
    visits.removeAt(i);
    endVisit(move.world.engine, move.outbox, visit);
  }
}

function isVisiting({ visits }: Mover, collider: Collider): boolean {
  for (let i = 0; i < visits.length; i++) if (visits.at(i).collider === collider) return true;
  return false;
}

function isInside({ around }: Move, near: Near): boolean {
  return around.touches(near) && near.gap < 0;
}

function isInsideAny(move: Move, collider: Collider): boolean {
  const { around } = move;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.collider === collider && near.role === Role.Sensor && isInside(move, near)) return true;
  }
  return false;
}

function wasCrossed({ around, trail, path }: Move, near: Near): boolean {
  const { points } = trail;
  path.clearance = 0;
  for (let i = 2; i < trail.length; i += 2) {
    // The first leg starts where the character would be had it moved with the sensor.
    path.x = points[i - 2] + (i === 2 ? near.moveX : 0);
    path.y = points[i - 1] + (i === 2 ? near.moveY : 0);
    path.dx = points[i] - path.x;
    path.dy = points[i + 1] - path.y;
    path.fraction = 1;
    if (sweep(around.capsule, path, near, near)) return true;
  }
  return false;
}

function enter({ mover, world, outbox }: Move, near: Near): void {
  const { body } = near.collider;
  const pair = pairWithSensor(world.engine, mover, near.shape.part);
  mover.visits.push({ collider: near.collider, pair });
  if (pair) firePair(world.engine, outbox, 'collisionStart', pair);
  if (mover.triggerListeners) outbox.send(mover.triggerListeners, { body });
}

export function endVisit(engine: Matter.Engine, outbox: Outbox, { pair }: Visit): void {
  if (pair) firePair(engine, outbox, 'collisionEnd', pair);
}

/** Matter skips pairs of static bodies, so we make those; a dynamic sensor it reports itself. */
export function pairWithSensor(
  engine: Matter.Engine,
  mover: Mover,
  part: Matter.Body,
): Matter.Pair | undefined {
  if (!part.parent.isStatic) return undefined;
  const { body } = mover.collider;
  mover.collider.updateBody();
  const [bodyA, bodyB] = part.id < body.id ? [part, body] : [body, part];
  const collision = Matter.Collision.collides(bodyA, bodyB) ?? Matter.Collision.create(bodyA, bodyB);
  collision.collided = true;
  const pair = Matter.Pair.create(collision, engine.timing.timestamp);
  pair.isSensor = true;
  return pair;
}

function firePair(engine: Matter.Engine, outbox: Outbox, name: string, pair: Matter.Pair): void {
  outbox.post(() => {
    const { timestamp, lastDelta: delta } = engine.timing;
    pair.isActive = name === 'collisionStart';
    Matter.Events.trigger(engine, name, { pairs: [pair], timestamp, delta });
  });
}
