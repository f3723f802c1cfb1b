// In side view only its path keeps an agent out of pits and hazards, so some changes cannot wait for its turn to plan.
import { bodiesInRadius } from '../../world/perception.js';
import type { BakeSettings } from '../BakeSettings.js';
import type { Barriers } from '../Barriers.js';
import { brakingDistance, gripOf } from '../pace.js';
import type { Pilot } from '../Pilot.js';
import type { Waypoint } from '../Route.js';
import { between, distance, nearestOnSegment } from '../shapes/plane.js';
import { nextStop } from './waypoints.js';

/** In widths: how far apart it tests the ground, how far from its feet that may be, and how near a hazard may come. */
const STRIDE = 1 / 4;
const FOOTHOLD = 0.55;
const NEAR_MISS = 1 / 32;
/** It looks this many steps beyond where it could stop, and a width more. */
const STEPS_IN_HAND = 2;

/** Whether the walk just ahead has lost its ground or meets a hazard. It asks nothing that needs a bake. */
export function isWalkUnsafe(pilot: Pilot, settings: BakeSettings, barriers: Barriers): boolean {
  const { ahead, aboard, traversal } = pilot.journey;
  if (ahead.length === 0 || aboard !== null || traversal) return false;
  const walk = walkAhead(pilot);
  return (
    barriers.isHazardAlong(walk, NEAR_MISS * settings.width) || !walk.every((at) => isBorneAt(at, settings))
  );
}

/** Points at most a stride apart, up to its next stop or a little beyond where it could come to rest. */
function walkAhead(pilot: Pilot): Waypoint[] {
  const { journey, controller } = pilot;
  const { width, position, velocity } = controller;
  const speed = Math.abs(velocity.x);
  const reach = brakingDistance(speed, gripOf(pilot)) + STEPS_IN_HAND * speed * journey.step + width;
  const stride = STRIDE * width;
  const walk: Waypoint[] = [];
  let walked = 0;
  let here = nearestOnSegment(journey.passed, journey.ahead[0], position);
  for (const next of journey.ahead.slice(0, journey.ahead.indexOf(nextStop(journey)) + 1)) {
    const strides = Math.ceil(distance(here, next) / stride);
    for (let i = 0; i <= strides && walked <= reach; i++) {
      const point = between(here, next, i / Math.max(1, strides));
      walked += distance(walk.at(-1) ?? point, point);
      walk.push({ ...next, ...point });
    }
    here = next;
  }
  return walk;
}

function isBorneAt({ x, y, gait }: Waypoint, { engine, width, height, accepts }: BakeSettings): boolean {
  if (gait === 'swim' || gait === 'dive') return true;
  const underfoot = bodiesInRadius(engine, { x, y: y + height / 2 }, FOOTHOLD * width);
  return underfoot.some((body) => !body.isSensor && accepts(body));
}
