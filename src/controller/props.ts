// What holds a dynamic body, as Matter's own contacts tell it.

import type Matter from 'matter-js';
import type { Move } from './Move.js';

/** A contact stands in the way of a push if it faces it within about 25°. */
const HEAD_ON = 0.9;

/** A load this far beyond a prop still counts as over it: on a crate's very edge, for one. */
const OVERHANG = 2;

/** How many crates in a row are followed to find a wall behind them. */
const MAX_ROW = 4;

/** Whether the body is up against a wall along `move.push`, itself or through others. The solver would squeeze it out sideways. */
export function isBlocked(move: Move, body: Matter.Body, row = MAX_ROW): boolean {
  const { push: direction } = move;
  const pairs: Matter.Pair[] = move.world.engine.pairs.list;
  for (let i = 0; i < pairs.length; i++) {
    const { collision, isSensor } = pairs[i];
    const { parentA, parentB, normal } = collision;
    // A pair that is listed but not active is that of a sleeping body.
    if (isSensor || (parentA !== body && parentB !== body)) continue;
    // Matter's normal points from B to A.
    const facing = (normal.x * direction.x + normal.y * direction.y) * (parentA === body ? -1 : 1);
    const other = parentA === body ? parentB : parentA;
    if (facing > HEAD_ON && (other.isStatic || (row > 1 && isBlocked(move, other, row - 1)))) return true;
  }
  return false;
}

/** Whether the body rests on something; with `underPoint`, on both sides of `move.point`. */
export function isProppedUp(
  { around: { up }, world, point }: Move,
  body: Matter.Body,
  underPoint: boolean,
): boolean {
  const pairs: Matter.Pair[] = world.engine.pairs.list;
  let onLeft = false;
  let onRight = false;
  for (let i = 0; i < pairs.length; i++) {
    const { collision, contacts, contactCount, isSensor } = pairs[i] as Matter.Pair & {
      contactCount: number;
    };
    const { parentA, parentB, normal } = collision;
    if (isSensor || (parentA !== body && parentB !== body)) continue;
    if ((normal.x * up.x + normal.y * up.y) * (parentA === body ? 1 : -1) < Math.SQRT1_2) continue;
    if (!underPoint) return true;
    for (let j = 0; j < contactCount; j++) {
      const { x, y } = contacts[j].vertex;
      const beside = (y - body.position.y - point.y) * up.x - (x - body.position.x - point.x) * up.y;
      onLeft ||= beside < OVERHANG;
      onRight ||= beside > -OVERHANG;
    }
  }
  return onLeft && onRight;
}
