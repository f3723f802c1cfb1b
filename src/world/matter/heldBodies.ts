// A body that a character holds stays dynamic, so that Matter reports what it meets and it knocks loose things aside.
import type Matter from 'matter-js';
import type { Vector } from '../../geometry/Vector.js';
import { matterOf } from './copies.js';
import { BASE_RATE, DENSITY } from './dynamicBodies.js';

/** Matter finds no pairs between static bodies. Its own `setStatic` would leave this one's mass infinite. */
export function loosen(body: Matter.Body): void {
  body.isStatic = false;
  body.mass = body.area * DENSITY;
  body.inverseMass = 1 / body.mass;
}

/** Undoes `loosen`. */
export function fasten(engine: Matter.Engine, body: Matter.Body): void {
  steer(engine, body, { x: 0, y: 0 });
  Object.assign(body, { isStatic: true, mass: Infinity, inverseMass: 0 });
}

export function pose(engine: Matter.Engine, body: Matter.Body, position: Vector, angle: number): void {
  const { Body } = matterOf(engine);
  if (angle !== body.angle) Body.setAngle(body, angle);
  Body.setPosition(body, position);
}

/** Gives it this velocity, in pixels a second, and nothing else that would move it. */
export function steer(engine: Matter.Engine, body: Matter.Body, { x, y }: Vector): void {
  const { Body, Sleeping } = matterOf(engine);
  Sleeping.set(body, false);
  Body.setVelocity(body, { x: x / BASE_RATE, y: y / BASE_RATE });
  Body.setAngularVelocity(body, 0);
  // The solver's push out of a wall would go on for many steps.
  Object.assign((body as Matter.Body & { positionImpulse: Vector }).positionImpulse, { x: 0, y: 0 });
}
