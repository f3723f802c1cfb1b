// Kicks from wall to wall, or up one wall with air jumps between them, and then a leap onto a span.
import { boxAround } from '../../shapes/plane.js';
import type { Abilities } from '../rehearsal/abilities.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { runningUp } from './flight.js';
import type { Reach } from './gaps.js';
import { reachOf, upTo, type Combo } from './leaps/arcs.js';
import { climbFrom, driftOf, firstKicks, isInSight, SHORT_STEP, type Kick } from './leaps/climb.js';
import { isEasyJump, launchAt } from './leaps/Estimate.js';
import { isOpenSky, landingAt, type Landing } from './leaps/Landing.js';
import { costOfLeap, driveLeap, type Leap } from './leaps/Leap.js';
import { leapOf, plansFor } from './leaps/plan.js';
import { moveBetween, type Proposal, type Traversal } from './Traversal.js';

/** A climb ends once it has passed this many places to get off, since others go on from those. */
const MOST_EXITS = 6;
/** A climb tries for a landing from so many of its kicks. */
const MOST_TRIES = 3;
/** About how many microseconds it takes to weigh a wall, to find the next kick, and to weigh a landing. */
const WEIGHING_A_WALL = 15;
const KICKING = 150;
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
  for (const kick of climbFrom(first, airJumps, terrain)) {
    yield KICKING;
    for (const to of spansNear(kick, reach, terrain)) {
      for (const landing of to === from ? [] : landingsOn(to, kick, terrain)) {
        const site = `onto ${landing.way}`;
        const tried = tries.get(`${to.order} ${site}`) ?? 0;
        const moves = tried < MOST_TRIES ? leapsOff(kick, from, to, landing, combos, terrain) : [];
        yield WEIGHING_A_LANDING;
        if (moves.length === 0) continue;
        tries.set(`${to.order} ${site}`, tried + 1);
        if (kick.point.y < landing.end.y && landing.end.y < first.point.y) passed.add(to);
        yield { to, site, moves };
      }
    }
    if (passed.size >= MOST_EXITS) return;
  }
}

function exitCombos(mostAirJumps: number, { moves }: Abilities): Combo[] {
  const endings = moves.includes('LedgeGrab') ? [false, true] : [false];
  return [0, ...upTo(mostAirJumps)].flatMap((airJumps) =>
    endings.map((grabs): Combo => ({ launch: 'kick', airJumps, airDashes: 0, grabs })),
  );
}

function spansNear({ point, cues, takeOff }: Kick, { range, rise }: Reach, terrain: Terrain): Span[] {
  // The first kick may be for distance. The rest are for height.
  const isFirst = cues.filter(({ move }) => move === 'WallJump').length === 1;
  const depth = (isFirst ? Math.max(takeOff.y - point.y, 0) : 0) + rise / 2;
  const box = {
    ...boxAround([point], range(isFirst ? depth : 0) + driftOf(terrain)),
    minY: point.y - rise,
    maxY: point.y + depth,
  };
  return terrain.spansIn(box).filter(({ isHazard, gait }) => !isHazard && gait === 'walk');
}

/** Up through a span, or else over each end of it that faces the kick. */
function landingsOn(to: Span, { point, way: away }: Kick, terrain: Terrain): Landing[] {
  const { width } = terrain.settings;
  const drift = driftOf(terrain);
  const end = to.safeAt(point.x + away * drift);
  const isThrough = end.y < point.y && to.oneWays().some(([left, right]) => left <= end.x && end.x <= right);
  if (isThrough) return [{ end, level: end.y, way: away, isOpen: true }];
  return [1, -1]
    .map((way) => landingAt(to.safeAt(-way * Infinity, width / 2), way, to, true, terrain))
    .filter(({ end, brink = end, way }) => (brink.x - point.x) * way > (way === away ? -width / 2 : -drift));
}

/** The climb up to a kick, with each way to get from there to a landing. */
function leapsOff(
  kick: Kick,
  from: Span,
  to: Span,
  landing: Landing,
  combos: readonly Combo[],
  terrain: Terrain,
): Leap[] {
  const { settings } = terrain;
  const { end } = landing;
  const plans = combos.flatMap((combo) => plansFor(combo, kick, landing, terrain));
  if (plans.length === 0 || isPlainJump(from, landing, terrain) || !hasWayTo(landing, kick, terrain))
    return [];
  const { takeOff, runUp } = kick;
  const standing = moveBetween('wall-jump', from, takeOff, to, end, settings);
  const move = runUp ? runningUp(from, standing, Math.sign(runUp), Math.abs(runUp), settings) : standing;
  const leaps = plans.map((plan) => {
    const whole = { ...plan, cues: [...kick.cues, ...plan.cues], passes: [...kick.passes, ...plan.passes] };
    return leapOf(move, whole, landing, settings);
  });
  return kick.isTight ? [...leaps, ...leaps.map((leap) => ({ ...leap, longestStep: SHORT_STEP }))] : leaps;
}

function isPlainJump(from: Span, landing: Landing, terrain: Terrain): boolean {
  const { end } = landing;
  const takeOff = from.safeAt(end.x);
  const launch = launchAt(takeOff, terrain.settings.tuning.walkSpeed);
  return isEasyJump(launch, landing, terrain) && isOpenSky({ takeOff, end }, terrain);
}

/** As low as the landing allows, or as high as the kick does. */
function hasWayTo({ end, brink = end }: Landing, { point }: Kick, terrain: Terrain): boolean {
  const [low, high] = [point.y, point.y - terrain.abilities.kick!.rise].map((y) => Math.min(y, end.y));
  return isInSight(point, { x: brink.x, y: end.y }, low, terrain) || isInSight(point, end, high, terrain);
}
