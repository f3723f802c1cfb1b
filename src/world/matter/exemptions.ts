import type Matter from 'matter-js';
import { isCharacterBody } from './copies.js';

/**
 * Tells the solver to leave alone each pair of a character and a dynamic body for which `passes` is true,
 * and to solve the others.
 */
export function exemptPairs(
  engine: Matter.Engine,
  passes: (character: Matter.Body, other: Matter.Body) => boolean,
): void {
  const pairs: Matter.Pair[] = engine.pairs.list;
  for (let i = 0; i < pairs.length; i++) {
    const { bodyA, bodyB } = pairs[i];
    const character = bodyA.isStatic ? bodyA : bodyB;
    if (!isCharacterBody(character)) continue;
    const other = character === bodyA ? bodyB : bodyA;
    pairs[i].isSensor = bodyA.isSensor || bodyB.isSensor || passes(character, other.parent);
  }
}
