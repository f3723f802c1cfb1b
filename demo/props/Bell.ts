import Matter from 'matter-js';
import type { Vector } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';
import type { Crate } from './Crate.js';

export interface Bell {
  position: Vector;
  /** Scene time of the last ring, if it has rung. */
  rungAt?: number;
}

const RADIUS = 26;
/** One pass of the crate is one ring. */
const RING_SECONDS = 0.6;

/** Rings when the crate is thrown at it. */
export function addBell(simulation: Simulation, position: Vector, crate: Crate): Bell {
  const bell = simulation.Remember<Bell>({ position });
  const body = Matter.Bodies.circle(position.x, position.y, RADIUS, { isStatic: true, isSensor: true });
  simulation.AddBody(body);
  simulation.Add({
    Update() {
      const isRinging = simulation.time - (bell.rungAt ?? -Infinity) < RING_SECONDS;
      if (isRinging || crate.isCarried) return;
      if (Matter.Query.collides(crate.body, [body]).length > 0) bell.rungAt = simulation.time;
    },
  });
  return bell;
}
