// Matter's pairs: those that it makes with characters, and those that we make in its place.
import type Matter from 'matter-js';
import type { Vector } from '../../geometry/Vector.js';
import { isCharacterBody, matterOf } from './copies.js';

/** Notes how fast dynamic bodies struck characters. Before the solver, a velocity is still that, in pixels a step. */
export function noteImpacts(
  engine: Matter.Engine,
  begun: readonly Matter.Pair[],
  velocities: Map<Matter.Body, Vector>,
): void {
  const dt = engine.timing.lastDelta / 1000;
  for (const { bodyA, bodyB } of begun) {
    const body = (bodyA.isStatic ? bodyB : bodyA).parent;
    if (dt === 0 || body.isStatic || !(isCharacterBody(bodyA) || isCharacterBody(bodyB))) continue;
    velocities.set(body, { x: body.velocity.x / dt, y: body.velocity.y / dt });
  }
}

/** Matter skips pairs of static bodies, so we make those; a dynamic sensor it reports itself. */
export function pairWithSensor(
  engine: Matter.Engine,
  character: Matter.Body,
  part: Matter.Body,
): Matter.Pair | undefined {
  if (!part.parent.isStatic) return undefined;
  const { Collision, Pair } = matterOf(engine);
  const [bodyA, bodyB] = part.id < character.id ? [part, character] : [character, part];
  const collision = Collision.collides(bodyA, bodyB) ?? Collision.create(bodyA, bodyB);
  collision.collided = true;
  const pair = Pair.create(collision, engine.timing.timestamp);
  pair.isSensor = true;
  return pair;
}

export function firePair(
  engine: Matter.Engine,
  name: 'collisionStart' | 'collisionEnd',
  pair: Matter.Pair,
): void {
  const { timestamp, lastDelta: delta } = engine.timing;
  pair.isActive = name === 'collisionStart';
  matterOf(engine).Events.trigger(engine, name, { pairs: [pair], timestamp, delta });
}
