// Where a route that falls short should end, if a platform may yet offer a way on.
import type { Route } from '../../Route.js';
import { distance } from '../../shapes/plane.js';
import type { Link } from '../Move.js';
import { placeUnder } from '../terrain/places.js';
import type { Terrain } from '../terrain/Terrain.js';
import { isRide } from '../traversals/ride.js';

export function goesDown(link: Link): boolean {
  return !isRide(link) && link.end.y > link.start.y;
}

/** The route as far as its first trap. The floor of a pit is often nearest to the goal, but no ferry calls there. */
export function shortOf(route: Route, isTrap: (link: Link) => boolean): Route {
  const { status, points } = route;
  const brink = points.findIndex(({ link }) => link && isTrap(link));
  if (brink < 0) return route;
  const end = { ...points[brink] };
  delete end.link;
  return { status, points: [...points.slice(0, brink), end] };
}

/** The route, ended well back from a ledge, where no platform can unseat the character. */
export function backFromLedge(route: Route, terrain: Terrain): Route {
  const { width, box } = terrain.settings;
  const { status, points } = route;
  const end = points.at(-1)!;
  const span = placeUnder(terrain, end, true)?.span;
  if (!span) return route;
  const back = span.safeAt(end.x, width + box.coreX);
  const way = Math.sign(end.x - back.x);
  // A span that ends at a wall has no ledge there.
  const beyond = [0, (way * width) / 2].map((x) => ({ x: end.x + x, y: end.y - 1 }));
  if (way === 0 || !terrain.isClear(beyond)) return route;
  const skipped = span.bendsBetween(back.x, end.x);
  const kept = points.slice(0, -1).filter((point) => !skipped.some((bend) => distance(bend, point) === 0));
  return { status, points: [...kept, { ...end, ...back }] };
}
