// Following the waypoints of a route along a span.
import type { Vector } from '../../geometry/Vector.js';
import type { Journey } from '../Journey.js';
import type { Waypoint } from '../Route.js';
import { GAITS, type SidePlayer } from './gaits.js';
import { maySwimUp } from './traversals/flight.js';

export function isStartOfLink({ link, customLink }: Waypoint): boolean {
  return link !== undefined || customLink !== undefined;
}

/** Where it has next to stand still. */
export function nextStop({ ahead }: Journey): Waypoint {
  return ahead.find(isStartOfLink) ?? ahead[ahead.length - 1];
}

/** It heads straight for its next stop, so only the waypoints between it and that are still to come. */
export function passWaypoints(journey: Journey, x: number): void {
  const stop = nextStop(journey);
  for (let [next] = journey.ahead; next !== stop; [next] = journey.ahead) {
    if ((next.x - x) * (stop.x - next.x) > 0) return;
    journey.passed = journey.ahead.shift()!;
  }
}

/** The ground may bear it a little above or below its goal, as where two one-ways all but coincide. That will do. */
export function levelGoal(journey: Journey, centre: Vector, precision: number): void {
  const [goal, ...more] = journey.ahead;
  if (more.length === 0 && Math.abs(goal.x - centre.x) <= precision && goal.gait !== 'swim')
    journey.ahead = [{ ...goal, y: centre.y }];
}

/** The stick's y. It ducks a step before a low ceiling, stays down on a bed, and swims up to a waterline. */
export function leanOf(player: SidePlayer, { ahead, passed, step }: Journey, radius: number): number {
  const { centre, controller } = player;
  const reach = radius + 2 * Math.abs(controller.velocity.x) * step;
  const [next] = ahead;
  const stop = ahead.findIndex((point) => isStartOfLink(point) || Math.abs(point.x - centre.x) > reach);
  const isLowAhead = ahead.slice(0, stop < 0 ? undefined : stop + 1).some(({ gait }) => gait === 'crawl');
  const isSunk = next.gait === 'swim' && centre.y > next.y + radius && centre.y > passed.y + radius;
  return isLowAhead
    ? GAITS.crawl.lean
    : isSunk && maySwimUp(next, player, step)
      ? 1
      : GAITS[next.gait ?? 'walk'].lean;
}
