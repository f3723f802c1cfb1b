// The pairs that Matter makes between characters and dynamic bodies.

import type Matter from 'matter-js';
import { isCharacterBody } from '../world/Collider.js';
import { surfaceOf } from '../world/surfaces.js';
import type { World } from '../world/World.js';
import { CharacterCollider } from './CharacterCollider.js';
import type { Move } from './Move.js';
import type { Mover } from './Mover.js';

/**
 * To Matter the character is immovable, and would pin down a seesaw or a crate on a lift. So the solver is
 * told to leave that one pair alone, and the character's weight stands in for it.
 */
export function releaseCarriers(world: World): void {
  const pairs: Matter.Pair[] = world.engine.pairs.list;
  for (let i = 0; i < pairs.length; i++) {
    const pair = pairs[i];
    const { bodyA, bodyB } = pair;
    const character = bodyA.isStatic ? bodyA : bodyB;
    const other = character === bodyA ? bodyB : bodyA;
    const collider = isCharacterBody(character) ? world.colliderOf(character) : undefined;
    if (!(collider instanceof CharacterCollider)) continue;
    pair.isSensor = bodyA.isSensor || bodyB.isSensor || isPassedOver(collider.mover, other.parent);
  }
}

/** The ground; and bodies that the character goes through or over, which Matter would shove aside. */
function isPassedOver(mover: Mover, body: Matter.Body): boolean {
  const { oneWay, height } = surfaceOf(body);
  return mover.ground.collider?.body === body || oneWay || (mover.build.topDown && height <= mover.elevation);
}

/** Before the solver, a body's velocity is still the one it struck with, in pixels a step. */
export function noteImpacts({ world, impacts }: Move, begun: readonly Matter.Pair[]): void {
  const dt = world.engine.timing.lastDelta / 1000;
  for (const { bodyA, bodyB } of begun) {
    const body = (bodyA.isStatic ? bodyB : bodyA).parent;
    if (dt === 0 || body.isStatic || !(isCharacterBody(bodyA) || isCharacterBody(bodyB))) continue;
    impacts.set(body, { x: body.velocity.x / dt, y: body.velocity.y / dt });
  }
}
