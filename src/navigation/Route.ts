import type { Vector } from '../geometry/Vector.js';
import { copy } from './shapes/plane.js';
import type { Gait } from './side/gaits.js';
import type { Link } from './side/Move.js';

/** `'partial'` leads as near as it can to a goal that cannot be reached; `'invalid'` leads nowhere. */
export type PathStatus = 'complete' | 'partial' | 'invalid';

export interface Waypoint extends Vector {
  /** How to get from here to the next waypoint, if not by walking. */
  link?: Link;
  /** The id of the game's own link that leads from here to the next waypoint. */
  customLink?: number;
  /** In side view, how to go on the way here. */
  gait?: Gait;
  /** Whether it leads round something that the mesh does not know of. */
  isDetour?: boolean;
  /** Whether it leads out of a hazard. */
  isWayOut?: boolean;
}

export interface Route {
  status: PathStatus;
  points: Waypoint[];
}

export const NO_ROUTE: Readonly<Route> = { status: 'invalid', points: [] };

/** The line through some waypoints, along the arcs of their links. */
export function lineThrough(points: readonly Waypoint[]): Vector[] {
  const line: Vector[] = [];
  for (const point of points) {
    if (point.link) line.push(...point.link.arc.slice(0, -1).map(copy));
    else line.push(copy(point));
  }
  return line;
}
