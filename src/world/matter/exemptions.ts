// Which pairs of a character and a dynamic body Matter's solver acts on.
import type Matter from 'matter-js';
import type { Vector } from '../../geometry/Vector.js';
import { isCharacterBody } from './copies.js';

/** `normal` points from the other body toward the character. */
export type PairTest = (character: Matter.Body, other: Matter.Body, normal: Vector) => boolean;

/** Tells the solver to leave alone each pair for which `passes` is true, and to solve the others. */
export function exemptPairs(engine: Matter.Engine, passes: PairTest): void {
  const pairs: Matter.Pair[] = engine.pairs.list;
  for (let i = 0; i < pairs.length; i++) {
    const { bodyA, bodyB, collision } = pairs[i];
    const character = bodyA.isStatic ? bodyA : bodyB;
    if (!isCharacterBody(character)) continue;
    const other = (character === bodyA ? bodyB : bodyA).parent;
    pairs[i].isSensor =
      bodyA.isSensor || bodyB.isSensor || passes(character, other, normalToward(character, collision));
  }
}

/** Whether the solver has kept the two apart, in the engine's latest step. */
export function wasSolved(engine: Matter.Engine, character: Matter.Body, other: Matter.Body): boolean {
  return (engine.pairs.list as Matter.Pair[]).some(
    ({ isActive, isSensor, collision: { parentA, parentB } }) =>
      isActive &&
      !isSensor &&
      (parentA === character ? parentB === other : parentA === other && parentB === character),
  );
}

/** Matter's normal points from B to A. */
function normalToward(body: Matter.Body, { parentA, normal }: Matter.Collision): Vector {
  return parentA === body ? normal : { x: -normal.x, y: -normal.y };
}
