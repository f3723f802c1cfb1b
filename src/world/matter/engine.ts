// An engine's list of bodies and its events, through its own copy of Matter.
import type Matter from 'matter-js';
import { matterOf } from './copies.js';

export type FilterTest = (a: Matter.ICollisionFilter, b: Matter.ICollisionFilter) => boolean;

/** Beyond this many moves a body, the list is far from sorted, and Matter's own sort is the quicker. */
const MAX_MOVES = 8;

/** Matter hands out the same array until a body is added or removed. */
export function allBodies(engine: Matter.Engine): readonly Matter.Body[] {
  return matterOf(engine).Composite.allBodies(engine.world);
}

export function addBodies(engine: Matter.Engine, bodies: Matter.Body[]): void {
  matterOf(engine).Composite.add(engine.world, bodies.length === 1 ? bodies[0] : bodies);
}

export function removeBody(engine: Matter.Engine, body: Matter.Body): void {
  matterOf(engine).Composite.remove(engine.world, body, true);
}

export function filterTestOf(engine: Matter.Engine): FilterTest {
  return matterOf(engine).Detector.canCollide;
}

/**
 * Matter sorts its bodies along x in every step, and its sort is quick only on a list that is in order
 * already. A crowd leaves thousands of small inversions, which an insertion sort clears in one pass. Both
 * sorts are stable, so Matter ends with the order that it would have found.
 */
export function presort(engine: Matter.Engine): void {
  const { bodies } = engine.detector;
  let budget = MAX_MOVES * bodies.length;
  let greatest = -Infinity;
  for (let i = 0; i < bodies.length && budget > 0; i++) {
    const body = bodies[i];
    const { x } = body.bounds.min;
    if (!(x < greatest)) {
      greatest = x;
      continue;
    }
    let place = i;
    for (; place > 0 && bodies[place - 1].bounds.min.x > x; place--, budget--)
      bodies[place] = bodies[place - 1];
    bodies[place] = body;
  }
}
