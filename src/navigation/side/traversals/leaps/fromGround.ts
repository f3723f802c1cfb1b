// The leaps that begin on a span.
import type { LinkKind, Move } from '../../Move.js';
import type { Span } from '../../terrain/Span.js';
import type { Terrain } from '../../terrain/Terrain.js';
import { withRunUp } from '../flight.js';
import { gapsFrom, type Flight, type Gap } from '../gaps.js';
import { moveBetween, passing, type Proposal } from '../Traversal.js';
import { isJump, reachOf, speedAfter, type Combo } from './arcs.js';
import { isEasyJump, launchAt } from './Estimate.js';
import { overTheHurdle } from './hurdle.js';
import { isOpenSky, landingAt, type Landing } from './Landing.js';
import type { Leap } from './Leap.js';
import { leapOf, plansFor } from './plan.js';

/** About how many microseconds it takes to look along a flight, and to weigh a combo for it. */
const LOOKING = 15;
const WEIGHING = 6;

/** A kind of leap. */
export interface Leaps {
  kind: LinkKind;
  /** Best first. */
  combos: readonly Combo[];
  /** Moves the ends of a flight to suit a combo, unless nothing would. */
  fit?(flight: Flight, combo: Combo, to: Span): Flight | undefined;
}

/** Proposes each combo for the gaps that need it. */
export function* leapsFrom(from: Span, leaps: Leaps, terrain: Terrain): Generator<Proposal<Leap> | number> {
  if (leaps.combos.length === 0) return;
  for (const gap of gapsFrom(from, terrain, reachOf(leaps.combos, terrain))) {
    if (typeof gap === 'number') yield gap;
    else yield { to: gap.to, site: gap.site, moves: yield* leapsOver(gap, from, leaps, terrain) };
  }
}

function* leapsOver(
  { to, flights }: Gap,
  from: Span,
  leaps: Leaps,
  terrain: Terrain,
): Generator<number, Leap[]> {
  const moves: Leap[] = [];
  for (const [i, flight] of flights.entries()) {
    // A leap always keeps out from the edge, so two flights from one place are the same to it.
    if (i > 0 && flight.takeOff.x === flights[i - 1].takeOff.x) continue;
    const isOpen = isOpenSky(flight, terrain);
    const hurdle = isOpen ? undefined : overTheHurdle(flight, terrain);
    yield LOOKING;
    for (const combo of leaps.combos) {
      // A drop is for where there is no room to jump.
      if (combo.launch === 'drop' && (isOpen || !leavesAnEdge(flight, from, terrain))) continue;
      if (combo.launch !== 'jump' && from.gait !== 'walk') continue;
      const fitted = leaps.fit ? leaps.fit(flight, combo, to) : flight;
      if (!fitted) continue;
      const { takeOff, end, via } = fitted;
      const move = moveBetween(leaps.kind, from, takeOff, to, end, terrain.settings);
      const way = Math.sign(end.x - (via ?? takeOff).x) || 1;
      // It may come to rest further on, but it need only fly as far as the flight's own end.
      const landing = landingAt(flight.end, way, to, isOpen, terrain);
      moves.push(...leapsBy(combo, move, from, landing, terrain));
      if (hurdle && !combo.grabs) moves.push(...leapsBy(combo, move, from, hurdle, terrain));
      yield WEIGHING;
    }
  }
  return moves;
}

/** At a walk and at a run, from rest and with a run-up. */
function leapsBy(combo: Combo, move: Move, from: Span, landing: Landing, terrain: Terrain): Leap[] {
  const { settings } = terrain;
  const { takeOff } = move;
  const { brink, way } = landing;
  const isUnder = brink !== undefined && (brink.x - takeOff.x) * way <= 0;
  const leaps: Leap[] = [];
  for (const runs of settings.run ? [false, true] : [false]) {
    const launch = launchAt(takeOff, speedAfter(combo.launch, runs, terrain));
    if (isEasyJump(launch, landing, terrain)) break;
    for (const plan of plansFor(combo, launch, landing, terrain)) {
      const leap = { ...leapOf(move, plan, landing, settings), jumps: isJump(combo.launch), runs };
      leaps.push(combo.launch === 'dash-jump' ? dashingUp(from, leap, terrain) : leap);
      if (!isUnder && !combo.launch.startsWith('dash'))
        leaps.push(...withRunUp(from, leap, plan.seconds, settings));
    }
  }
  return leaps;
}

/** The leap, begun so far back that a dash is still going at its take-off. */
function dashingUp(from: Span, leap: Leap, { abilities, settings }: Terrain): Leap {
  const { action, length } = abilities.dash!;
  const { takeOff, end, needs } = leap;
  const start = from.safeAt(takeOff.x - (Math.sign(end.x - takeOff.x) * length) / 2);
  const dashing = { ...leap, start, speed: settings.tuning.walkSpeed, dashesUp: action };
  return passing({ ...dashing, needs: [...needs, 'Dash'] }, [start], settings);
}

/** Whether a flight begins at the end of its span, and there is a drop beyond that. */
export function leavesAnEdge({ takeOff, end, via = end }: Flight, from: Span, { chutes }: Terrain): boolean {
  const way = Math.sign(via.x - takeOff.x) || 1;
  return takeOff.x === from.safeAt(way * Infinity).x && chutes.beside(from, way) !== undefined;
}
