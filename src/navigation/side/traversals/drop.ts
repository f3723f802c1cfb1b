// Off the end of a span, onto one beyond it or back under it.
import { steerTo } from '../gaits.js';
import type { Move } from '../Move.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { timeToFall } from './ballistics.js';
import { comeDown, hasArrived, runsUp, withRun, withRunUp } from './flight.js';
import { isOpen, spansInReach } from './gaps.js';
import { reachOfJump } from './jump.js';
import { costOfFlight, moveBetween, passing, type Traversal } from './Traversal.js';

export const drop: Traversal = {
  *propose(from, terrain) {
    if (from.gait === 'dive') return;
    for (const to of spansInReach(from, terrain, reachOfJump(terrain.settings, 0))) {
      for (const way of [1, -1]) yield { to, site: `off ${way}`, moves: dropsOnto(from, to, way, terrain) };
      yield 12;
    }
  },

  drive(move, crossing, player, dt) {
    const { via, end } = move;
    if (runsUp(move, crossing, player, dt)) return 'going';
    if (hasArrived(move, player, dt)) return 'done';
    if (!via || player.centre.y >= via.y) crossing.stage = 'land';
    if (via && crossing.stage !== 'land') steerTo(via.x, player, dt);
    else comeDown(end, player, dt, 0, move.runs);
    return 'going';
  },

  cost: costOfFlight,
};

function dropsOnto(from: Span, to: Span, way: number, terrain: Terrain): Move[] {
  const { settings } = terrain;
  const radius = settings.width / 2;
  const start = from.safeAt(way * Infinity);
  const clear = { x: terrain.chutes.lineBeside(from, way), y: from.tip(way).y };
  const reach = reachOfJump(settings, 0);
  // If something else is over the nearest place, the far end may stand out from under it.
  const end = [to.safeAt(clear.x + way * radius, radius), to.safeAt(way * Infinity)].find(
    (point) =>
      point.y > start.y &&
      Math.abs(point.x - clear.x) <= reach.range(point.y - start.y) + radius &&
      isOpen(clear, point, to, terrain),
  );
  if (!end) return [];
  const move = passing(moveBetween('drop', from, start, to, end, settings), [clear], settings);
  if (from.gait !== 'crawl' && !terrain.freeSpace.mayConnect(start, end, move.course)) return [];
  const via = { x: clear.x, y: clear.y + radius };
  if ((end.x - clear.x) * way < 0 || terrain.chutes.beside(from, way)?.isNarrow) return [{ ...move, via }];
  const seconds = timeToFall(end.y - start.y, 0, settings.tuning);
  const isInWalkingRange =
    Math.abs(end.x - clear.x) <= reachOfJump(settings, 0, false).range(end.y - start.y) + radius;
  return [...(isInWalkingRange ? [move] : []), ...withRun(move, seconds, settings)].flatMap((each) => [
    each,
    ...withRunUp(from, each, seconds, settings),
  ]);
}
