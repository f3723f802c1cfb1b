// Kicks from wall to wall, or up one wall with air jumps between them, and then a leap onto a span.
import { boxAround } from '../../shapes/plane.js';
import type { Abilities } from '../rehearsal/abilities.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { upTo, type Combo } from './leaps/arcs.js';
import { driftOf, firstKicks, nextKick, type Kick } from './leaps/climb.js';
import { launchAt, needing, reachOf } from './leaps/fromGround.js';
import { costOfLeap, driveLeap, type Leap } from './leaps/Leap.js';
import { isEasyJump, landingAt, plansFor, type Landing } from './leaps/plan.js';
import { moveBetween, passing, type Proposal, type Traversal } from './Traversal.js';

/** A climb ends once it has passed this many places to get off, since others go on from those. */
const MOST_EXITS = 6;
/** Of the leaps that one climb offers for a landing, no more than these are tried. */
const MOST_TRIES = 3;
/** About how many microseconds it takes to weigh a wall, to find the next kick, and to weigh a landing. */
const WEIGHING_A_WALL = 10;
const KICKING = 100;
const WEIGHING_A_LANDING = 20;

export const wallJump: Traversal<Leap> = {
  *propose(from, terrain) {
    const { kick, doubleJump } = terrain.abilities;
    if (!kick || from.gait === 'crawl' || from.gait === 'dive') return;
    // An agent may lack the double jump, so there are climbs without it too.
    for (const airJumps of new Set([0, doubleJump?.uses ?? 0])) {
      for (const first of firstKicks(from, airJumps, terrain)) {
        yield WEIGHING_A_WALL;
        if (first) yield* exitsOfClimb(from, first, airJumps, terrain);
      }
    }
  },

  drive: driveLeap,
  cost: costOfLeap,
};

function* exitsOfClimb(
  from: Span,
  first: Kick,
  airJumps: number,
  terrain: Terrain,
): Generator<Proposal<Leap> | number> {
  const combos = exitCombos(airJumps, terrain.abilities);
  const reach = reachOf(combos, terrain);
  const tries = new Map<string, number>();
  const passed = new Set<Span>();
  for (
    let kick: Kick | undefined = first;
    kick && passed.size < MOST_EXITS;
    kick = nextKick(kick, airJumps, terrain)
  ) {
    const { point } = kick;
    const box = boxAround([point], reach.range(0) + driftOf(terrain));
    yield KICKING;
    for (const to of terrain.spansIn({
      ...box,
      minY: point.y - reach.rise,
      maxY: point.y + reach.rise / 2,
    })) {
      if (to === from || to.isHazard || to.gait !== 'walk') continue;
      for (const landing of landingsOn(to, kick, terrain)) {
        const site = `onto ${landing.way}`;
        const tried = tries.get(`${to.order} ${site}`) ?? 0;
        if (tried >= MOST_TRIES) continue;
        const moves = leapsOff(kick, from, to, landing, combos, terrain).slice(
          0,
          tried > 0 ? 1 : MOST_TRIES - 1,
        );
        tries.set(`${to.order} ${site}`, tried + moves.length);
        if (moves.length > 0 && landing.end.y > point.y && landing.end.y < first.point.y) passed.add(to);
        yield { to, site, moves };
        yield WEIGHING_A_LANDING;
      }
    }
  }
}

function exitCombos(mostAirJumps: number, { moves }: Abilities): Combo[] {
  const endings = moves.includes('LedgeGrab') ? [false, true] : [false];
  return [0, ...upTo(mostAirJumps)].flatMap((airJumps) =>
    endings.map((grabs): Combo => ({ launch: 'kick', airJumps, airDashes: 0, grabs })),
  );
}

/** Over each end of a span that faces the kick, or else up through it. */
function landingsOn(to: Span, { point, way: away }: Kick, terrain: Terrain): Landing[] {
  const { width } = terrain.settings;
  const overEdges = [1, -1]
    .map((way) => landingAt(to.safeAt(-way * Infinity, width / 2), way, to, terrain))
    .filter(({ brink, way }) => (brink!.x - point.x) * way > (way === away ? -width / 2 : -driftOf(terrain)));
  const end = to.safeAt(point.x + away * driftOf(terrain));
  const isThrough = end.y < point.y && to.oneWays().some(([left, right]) => left <= end.x && end.x <= right);
  return isThrough ? [{ end, way: away }] : overEdges;
}

function leapsOff(
  kick: Kick,
  from: Span,
  to: Span,
  landing: Landing,
  combos: readonly Combo[],
  terrain: Terrain,
): Leap[] {
  const { settings } = terrain;
  const { end, brink } = landing;
  if (isEasyJump(launchAt(from.safeAt(end.x), settings.tuning.walkSpeed), landing, terrain)) return [];
  const plans = combos.flatMap((combo) => plansFor(combo, kick, landing, terrain, true));
  const over = brink ? { x: brink.x, y: Math.min(end.y, kick.point.y) } : end;
  const { point } = kick;
  const isInSight = (): boolean =>
    terrain.isClear([point, over]) || terrain.isClear([point, { x: point.x, y: over.y }, over]);
  if (plans.length === 0 || !isInSight()) return [];
  const move = moveBetween('wall-jump', from, kick.takeOff, to, end, settings);
  return plans.map(({ cues, passes, needs }) => {
    const all = [...kick.cues, ...cues];
    const leap = { ...move, ...(brink && { via: brink }), jumps: true, cues: all };
    const usesAirJumps = all.some((cue) => cue.move === 'DoubleJump');
    const needed = needing(leap, ['WallSlide', ...(usesAirJumps ? ['DoubleJump' as const] : []), ...needs]);
    return passing(needed, [...kick.passes, ...passes], settings);
  });
}
