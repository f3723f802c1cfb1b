import type { Vector } from '../../geometry/Vector.js';
import { dot, moved, unit } from '../shapes/plane.js';
import type { IsOpen } from '../Barriers.js';

/** The tangent of the angle between the directions tried, and how many are tried on each side: to about 100°. */
const FAN_STEP = 0.2;
const FAN_SIZE = 9;
/** What it costs to walk into someone or something now. Turning by a right angle costs 1. */
const COLLISION_COST = 1.5;
/** Two that meet head on both keep to their right. */
const LEFT_COST = 0.04;
/** Changing its mind costs a little too, so that it does not dither between two sides. */
const DITHER_COST = 0.15;

/** Someone to keep clear of, relative to the agent. */
export interface Passer {
  offset: Vector;
  velocity: Vector;
  /** The distance between centres at which the two touch. */
  contact: number;
}

export interface Walker {
  position: Vector;
  facing: Vector;
  radius: number;
  speed: number;
  /** How many pixels ahead it cares about. */
  sight: number;
}

/** The direction nearest to `wanted` that does not soon lead into a passer, or off the floor. */
export function avoid(wanted: Vector, walker: Walker, passers: readonly Passer[], isOpen: IsOpen): Vector {
  const danger = (direction: Vector): number =>
    passers.reduce(
      (most, passer) => Math.max(most, 1 - freeRun(direction, walker, passer) / walker.sight),
      0,
    );
  if (danger(wanted) === 0) return wanted;

  let best = wanted;
  let least = Infinity;
  for (const turn of [1, -1]) {
    for (const direction of fan(wanted, turn, FAN_SIZE)) {
      const turning =
        1 -
        dot(direction, wanted) +
        (turn < 0 ? LEFT_COST : 0) +
        DITHER_COST * (1 - dot(direction, walker.facing));
      if (turning >= least) continue;
      const amongPassers = turning + COLLISION_COST * danger(direction);
      if (amongPassers >= least) continue;
      const hitsWall = direction !== wanted && !isOpen(moved(walker.position, direction, walker.radius / 2));
      const cost = hitsWall ? turning + COLLISION_COST : amongPassers;
      if (cost < least) [best, least] = [direction, cost];
    }
  }
  return best;
}

/** A direction, and `count` more, each turned a little further: to the right for a `turn` of 1. */
export function fan(first: Vector, turn: number, count: number): Vector[] {
  const directions = [first];
  for (let i = 0; i < count; i++) {
    const { x, y } = directions[i];
    directions.push(unit(x - turn * FAN_STEP * y, y + turn * FAN_STEP * x));
  }
  return directions;
}

/** How far it can walk in a direction before it touches a passer. */
function freeRun(
  direction: Vector,
  { speed, radius }: Walker,
  { offset, velocity, contact }: Passer,
): number {
  const closing = { x: direction.x - velocity.x / speed, y: direction.y - velocity.y / speed };
  const approach = dot(closing, offset);
  if (approach <= 0) return Infinity;
  const reach = contact + radius / 8;
  const rate = dot(closing, closing);
  const discriminant = approach * approach - rate * (dot(offset, offset) - reach * reach);
  return discriminant < 0 ? Infinity : Math.max(0, (approach - Math.sqrt(discriminant)) / rate);
}
