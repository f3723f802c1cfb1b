// From the end of one span onto another that runs on from it, or is a step above or below.
import type { BakeSettings } from '../../BakeSettings.js';
import { boxAround, distance } from '../../shapes/plane.js';
import { steerTo } from '../gaits.js';
import type { Move } from '../Move.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { hasArrived } from './flight.js';
import { lengthOfMove, moveBetween, type Proposal, type Traversal } from './Traversal.js';

/** In widths: spans whose ends are this near run on into each other. */
const SEAM = 1 / 48;

export const walk: Traversal = {
  propose: (from, terrain) => stepsFrom(from, terrain).filter(({ to }) => !isCrawl(from, to)),

  drive(move, _, player, dt) {
    if (hasArrived(move, player, dt)) return 'done';
    steerTo(move.end.x, player, dt);
    return 'going';
  },

  cost: lengthOfMove,
};

export function isCrawl(from: Span, to: Span): boolean {
  return from.gait === 'crawl' || to.gait === 'crawl';
}

export function stepsFrom(from: Span, terrain: Terrain): Proposal[] {
  const { settings } = terrain;
  return [1, -1].flatMap((way) =>
    terrain
      .spansIn(boxAround([from.tip(way)], settings.width + settings.stepHeight))
      .filter((to) => to !== from)
      .map((to) => ({ to, site: `off ${way}`, moves: stepsOnto(from, to, way, settings) })),
  );
}

export function stepsOnto(from: Span, to: Span, way: number, settings: BakeSettings): Move[] {
  const radius = settings.width / 2;
  const tip = from.tip(way);
  const between = (x: number): Move =>
    moveBetween('walk', from, from.safeAt(tip.x), to, to.safeAt(x), settings);
  const isAlike = from.gait === to.gait && from.cost === to.cost;
  if (!isAlike && distance(tip, to.tip(-way)) <= SEAM * settings.width) {
    return [{ ...between(tip.x), isSure: true, isSeam: true }];
  }
  if (from.gait === 'dive' || to.gait === 'dive') return [];
  const next = to.at(tip.x + (way * radius) / 2);
  const ahead = (next.x - tip.x) * way;
  const isNear =
    ahead > 0 && ahead <= 2 * radius && Math.abs(next.y - tip.y) <= settings.stepHeight + radius / 2;
  if (!isNear) return [];
  // It must end near, or stepping up onto a low one-way would pass for walking on under it.
  const move = between(next.x + way * radius);
  return [{ ...move, leeway: Math.min(move.leeway, radius / 4) }];
}
