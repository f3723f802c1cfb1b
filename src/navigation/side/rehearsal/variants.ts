import type { Vector } from '../../../geometry/Vector.js';
import type { Move } from '../Move.js';

/** Shares of a run-up's speed. A little less moves the take-off by part of a step. */
const PACES = [0.97, 0.93];

/**
 * A move, and then others that differ from it by a hair. One with little to spare was rehearsed at other steps than
 * an agent's and from exactly its start, so the agent may need one of these. `hair` is in pixels.
 */
export function variantsOf<M extends Move>(move: M, dt: number, hair: number): M[] {
  const { start, takeOff, via, end, speed, leeway } = move;
  const beside = ({ x, y }: Vector, by: number): Vector[] => [by, -by].map((dx) => ({ x: x + dx, y }));
  const runsUp = takeOff.x !== start.x;
  return [
    move,
    ...(runsUp ? beside(takeOff, speed * dt) : []).map((point) => ({ ...move, takeOff: point })),
    ...(runsUp ? PACES : []).map((share) => ({ ...move, speed: share * speed })),
    ...(via ? [...beside(via, hair), ...beside(via, 4 * hair)] : []).map((point) => ({
      ...move,
      via: point,
    })),
    ...beside(end, leeway / 2).map((point) => ({ ...move, end: point, leeway: leeway / 2 })),
  ];
}
