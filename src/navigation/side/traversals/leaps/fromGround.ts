// The leaps that begin on a span.
import type { Vector } from '../../../../geometry/Vector.js';
import type { MoveID } from '../../../../moves/shared/Move.js';
import type { LinkKind } from '../../Move.js';
import type { Span } from '../../terrain/Span.js';
import type { Terrain } from '../../terrain/Terrain.js';
import { topSpeedOf, withRunUp } from '../flight.js';
import { gapsFrom, type Flight, type Reach } from '../gaps.js';
import { moveBetween, passing, type Proposal } from '../Traversal.js';
import { arcsOf, dashedBy, longestFalls, riseOf, timeAloft, type Combo } from './arcs.js';
import type { Leap } from './Leap.js';
import { CATCH_DEPTH, isEasyJump, landingAt, plansFor, type Launch } from './plan.js';

/** About how many microseconds it takes to weigh a combo for a flight. */
const WEIGHING = 3;

/** Proposes each combo, in order, for the gaps that need it. `fit` may move a flight's ends to suit a combo. */
export function* leapsFrom(
  from: Span,
  kind: LinkKind,
  combos: readonly Combo[],
  terrain: Terrain,
  fit = (flight: Flight, _combo: Combo, _to: Span): Flight => flight,
): Generator<Proposal<Leap> | number> {
  if (combos.length === 0) return;
  for (const gap of gapsFrom(from, terrain, reachOf(combos, terrain))) {
    if (typeof gap === 'number') {
      yield gap;
      continue;
    }
    const { to, site, flights } = gap;
    const moves: Leap[] = [];
    for (const [i, flight] of flights.entries()) {
      // A leap always keeps out from the edge, so two flights from one place are the same to it.
      if (i > 0 && flight.takeOff.x === flights[i - 1].takeOff.x) continue;
      const isOpen = isOpenSky(flight, terrain);
      for (const combo of combos) {
        moves.push(...leapsFor(kind, combo, from, to, fit(flight, combo, to), isOpen, terrain));
        yield WEIGHING;
      }
    }
    yield { to, site, moves };
  }
}

/** The most that any of some combos can do. */
export function reachOf(combos: readonly Combo[], terrain: Terrain): Reach {
  const { settings } = terrain;
  const { width, height, run } = settings;
  const best = combos.filter((combo) => !combos.some((other) => other !== combo && outdoes(other, combo)));
  const chains = best.map((combo) => ({
    arcs: arcsOf(combo, terrain),
    help: combo.grabs ? CATCH_DEPTH * height : 0,
  }));
  return {
    rise: Math.max(...chains.map(({ arcs, help }) => riseOf(arcs) + help)),
    range(depth) {
      const ranges = chains.map(({ arcs, help }) => {
        const seconds = timeAloft(arcs, longestFalls(arcs, depth + help + width / 4), terrain);
        return seconds * topSpeedOf(settings, run) + dashedBy(arcs, terrain) + width * (help > 0 ? 1.5 : 1);
      });
      return ranges.reduce((most, range) => (range > most || Number.isNaN(most) ? range : most));
    },
  };
}

/** From a place where the character is going as fast as it can. */
export function launchAt(point: Vector, speed: number): Launch {
  return { point, timeTo: (x) => Math.abs(x - point.x) / speed };
}

export function needing(move: Leap, needs: readonly MoveID[]): Leap {
  return { ...move, needs: [...new Set([...move.needs, ...needs])] };
}

function outdoes(a: Combo, b: Combo): boolean {
  return (
    a.launch === b.launch && a.airJumps >= b.airJumps && a.airDashes === b.airDashes && a.grabs >= b.grabs
  );
}

/** Whether a full jump would meet nothing, and there is nothing to be jumped over. */
function isOpenSky({ takeOff, end }: Flight, terrain: Terrain): boolean {
  const { tuning, height } = terrain.settings;
  const top = takeOff.y - tuning.jumpHeight;
  const low = Math.min(takeOff.y, end.y) - height / 4;
  const across = (y: number): Vector[] => [takeOff, end].map(({ x }) => ({ x, y }));
  return terrain.isClear([takeOff, ...across(top)]) && terrain.isClear(across(low));
}

function leapsFor(
  kind: LinkKind,
  combo: Combo,
  from: Span,
  to: Span,
  { takeOff, end, via }: Flight,
  isOpen: boolean,
  terrain: Terrain,
): Leap[] {
  const { settings } = terrain;
  const jumps = combo.launch === 'jump';
  if (!jumps && from.gait !== 'walk') return [];
  const way = Math.sign(end.x - (via ?? takeOff).x) || 1;
  const landing = landingAt(end, way, to, terrain);
  const isUnder = landing.brink !== undefined && (landing.brink.x - takeOff.x) * way <= 0;
  const leaps: Leap[] = [];
  for (const runs of settings.run ? [false, true] : [false]) {
    const launch = launchAt(takeOff, topSpeedOf(settings, runs));
    if (isOpen && isEasyJump(launch, landing, terrain)) break;
    // A drop is for where there is no room to jump.
    if (isOpen && combo.launch === 'drop') break;
    for (const { cues, passes, needs, seconds } of plansFor(combo, launch, landing, terrain, isOpen)) {
      const move = moveBetween(kind, from, takeOff, to, end, settings);
      const leap = needing(
        { ...move, ...(landing.brink && { via: landing.brink }), runs, jumps, cues },
        needs,
      );
      const standing = passing(leap, [...passes, ...cues], settings);
      const running = isUnder || combo.launch === 'dash' ? [] : withRunUp(from, standing, seconds, settings);
      leaps.push(standing, ...running);
    }
  }
  return leaps;
}
