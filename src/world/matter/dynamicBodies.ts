// Forces on dynamic bodies, and what holds them. Lengths are in pixels and times in seconds.
import type Matter from 'matter-js';
import { DIAGONAL, HEAD_ON, OVERHANG } from '../../geometry/tolerances.js';
import { lengthOf, type Vector } from '../../geometry/Vector.js';
import { matterOf } from './copies.js';

/** Matter's fields that its types leave out. */
export type SolvedBody = Matter.Body & { positionPrev: Vector; anglePrev: number; deltaTime: number };

/** Matter's velocities are in pixels a step, at this many steps a second. */
export const BASE_RATE = 60;
/** Matter's default, in mass a square pixel. */
export const DENSITY = 0.001;

/** Matter's forces are in mass × pixels a millisecond². */
const TO_MATTER_FORCE = 1e-6;
const DEFAULT_GRAVITY_SCALE = 0.001;

/** How many crates in a row are followed to find a wall behind them. */
const MAX_ROW = 4;

/** How fast the engine's gravity accelerates a body. */
export function gravityOf(engine: Matter.Engine): number {
  const { x, y, scale = DEFAULT_GRAVITY_SCALE } = engine.gravity;
  return (lengthOf(x, y) * scale) / TO_MATTER_FORCE;
}

/** What one character has added to the force and torque of each body, since the engine's last step. */
export type PendingForces = Map<Matter.Body, { x: number; y: number; torque: number }>;

/** It acts in the engine's next step, in place of any on the same body in `pending`. `twist` is a torque besides. */
export function applyForce(
  body: Matter.Body,
  point: Vector,
  force: Vector,
  pending?: PendingForces,
  twist = 0,
): void {
  const x = force.x * TO_MATTER_FORCE;
  const y = force.y * TO_MATTER_FORCE;
  const torque = (point.x - body.position.x) * y - (point.y - body.position.y) * x + twist * TO_MATTER_FORCE;
  const earlier = pending?.get(body);
  body.force.x += x - (earlier?.x ?? 0);
  body.force.y += y - (earlier?.y ?? 0);
  body.torque += torque - (earlier?.torque ?? 0);
  pending?.set(body, { x, y, torque });
}

/** How long the engine's next step is likely to be; 0 before its first. */
export function stepLengthOf(engine: Matter.Engine): number {
  return engine.timing.lastDelta / 1000;
}

/** How fast the body's centre moves along a unit direction. */
export function speedAlong({ velocity }: Matter.Body, direction: Vector): number {
  return BASE_RATE * (velocity.x * direction.x + velocity.y * direction.y);
}

/** The share of its velocity that the air leaves it, over a step. */
export function keptInAir({ frictionAir }: Matter.Body, dt: number): number {
  return 1 - frictionAir * BASE_RATE * dt;
}

/** The torque that would stop it turning within a step. NaN if it cannot turn. */
export function torqueToSteady({ angularVelocity, inertia }: Matter.Body, dt: number): number {
  return (-angularVelocity * BASE_RATE * inertia) / dt;
}

/** As `speedAlong`, for any point of it. */
export function pointSpeedAlong(body: Matter.Body, point: Vector, direction: Vector): number {
  return speedAlong(body, direction) + BASE_RATE * body.angularVelocity * armOf(body, point, direction);
}

/** Changes the body's momentum at once, by `size` along a unit direction. */
export function applyImpulse(
  engine: Matter.Engine,
  body: Matter.Body,
  point: Vector,
  direction: Vector,
  size: number,
): void {
  const { Body } = matterOf(engine);
  const { velocity, angularVelocity, inverseMass, inverseInertia } = body;
  const gain = (size * inverseMass) / BASE_RATE;
  Body.setVelocity(body, { x: velocity.x + direction.x * gain, y: velocity.y + direction.y * gain });
  Body.setAngularVelocity(
    body,
    angularVelocity + (size * armOf(body, point, direction) * inverseInertia) / BASE_RATE,
  );
}

/** Moves a point of the body along a unit direction, as a push there would, and leaves its velocity. */
export function displace(
  engine: Matter.Engine,
  body: Matter.Body,
  point: Vector,
  direction: Vector,
  distance: number,
): void {
  const { Body } = matterOf(engine);
  const size = distance / mobilityAt(body, point, direction);
  const turn = size * armOf(body, point, direction) * body.inverseInertia;
  const shift = size * body.inverseMass;
  Body.translate(body, { x: direction.x * shift, y: direction.y * shift });
  if (turn !== 0) Body.rotate(body, turn);
}

/** Takes the force that the game has applied to the body since the engine's last step. */
export function takeForce({ force }: Matter.Body): Vector {
  const taken = { x: force.x / TO_MATTER_FORCE, y: force.y / TO_MATTER_FORCE };
  force.x = force.y = 0;
  return taken;
}

export function wake(engine: Matter.Engine, body: Matter.Body): void {
  matterOf(engine).Sleeping.set(body, false);
}

/** The acceleration of a point of the body along a unit direction, for each unit of force there. */
export function mobilityAt(body: Matter.Body, point: Vector, direction: Vector): number {
  const arm = armOf(body, point, direction);
  return body.inverseMass + arm * arm * body.inverseInertia;
}

function armOf({ position }: Matter.Body, point: Vector, direction: Vector): number {
  return (point.x - position.x) * direction.y - (point.y - position.y) * direction.x;
}

/** The static body that this one is up against along `direction`, itself or through others. */
export function backingOf(
  engine: Matter.Engine,
  body: Matter.Body,
  direction: Vector,
  row = MAX_ROW,
): Matter.Body | undefined {
  for (const { collision } of pairsFacing(engine, body, direction, HEAD_ON)) {
    const other = collision.parentA === body ? collision.parentB : collision.parentA;
    const backing = other.isStatic ? other : row > 1 && backingOf(engine, other, direction, row - 1);
    if (backing) return backing;
  }
  return undefined;
}

export function isSupported(engine: Matter.Engine, body: Matter.Body, down: Vector): boolean {
  return pairsFacing(engine, body, down, DIAGONAL).length > 0;
}

/** Whether the body rests on something on both sides of `point`. */
export function isSupportedUnder(
  engine: Matter.Engine,
  body: Matter.Body,
  down: Vector,
  point: Vector,
): boolean {
  const offsets = pairsFacing(engine, body, down, DIAGONAL)
    .flatMap((pair) => pair.contacts.slice(0, (pair as Matter.Pair & { contactCount: number }).contactCount))
    .map(({ vertex }) => (vertex.x - point.x) * down.y - (vertex.y - point.y) * down.x);
  return offsets.some((offset) => offset < OVERHANG) && offsets.some((offset) => offset > -OVERHANG);
}

/** The body's solid pairs that lie toward `direction`. One that is listed but not active is a sleeping body's. */
function pairsFacing(
  engine: Matter.Engine,
  body: Matter.Body,
  direction: Vector,
  leastCosine: number,
): Matter.Pair[] {
  return (engine.pairs.list as Matter.Pair[]).filter(
    ({ isSensor, collision: { parentA, parentB, normal } }) => {
      if (isSensor || (parentA !== body && parentB !== body)) return false;
      // Matter's normal points from B to A.
      return (normal.x * direction.x + normal.y * direction.y) * (parentA === body ? -1 : 1) > leastCosine;
    },
  );
}
