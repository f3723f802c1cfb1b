import type Matter from 'matter-js';

/** Beyond this many moves a body, the list is far from sorted, and Matter's own sort is the quicker. */
const MAX_MOVES = 8;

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
