// A leap is a chain of arcs: its launch, and then one for each air jump or dash. Each rises, and then falls.
import { apexSpeedOf, takeOffSpeed } from '../../../../character/gravity.js';
import { EPSILON } from '../../../../geometry/tolerances.js';
import type { Terrain } from '../../terrain/Terrain.js';
import { timeToFall } from '../ballistics.js';
import { topSpeedOf } from '../flight.js';
import type { Reach } from '../gaps.js';

/** In heights: how far below standing on a ledge the character can still catch it. */
export const CATCH_DEPTH = 1.15;
/** A jump out of a dash comes within this share of the dash, and of coyote time. */
const IN_TIME = 0.8;

/** The moves that one leap makes. */
export interface Combo {
  /** How it leaves the ground, or a wall. A dash-jump has a dash for its run-up. */
  launch: 'jump' | 'drop' | 'dash' | 'dash-jump' | 'kick';
  airJumps: number;
  airDashes: number;
  /** Whether it ends by catching a ledge. */
  grabs: boolean;
}

export interface Arc {
  /** The move that it begins with, unless that is the launch's jump, drop or kick. */
  move?: 'DoubleJump' | 'Dash';
  rise: number;
  /** How far a cooldown makes it fall. */
  leastFall: number;
}

export function isJump(launch: Combo['launch']): boolean {
  return launch === 'jump' || launch === 'dash-jump';
}

/** How many of the game's moves it makes after leaving the ground or the wall, or to leave the ground. */
export function movesIn({ launch, airJumps, airDashes, grabs }: Combo): number {
  return airJumps + airDashes + Number(grabs) + Number(launch === 'dash' || launch === 'dash-jump');
}

/** How far past an edge a dash carries the character while it may still jump. */
export function leadOfDash({ abilities, settings }: Terrain): number {
  const { speed, length } = abilities.dash!;
  return IN_TIME * Math.min(speed * settings.tuning.coyoteTime, length);
}

/** About its mean speed through the air. It comes out of a dash faster than the stick would keep it. */
export function speedAfter(launch: Combo['launch'], runs: boolean, { abilities, settings }: Terrain): number {
  const speed = topSpeedOf(settings, runs);
  return launch === 'dash-jump' ? Math.max(speed, (speed + abilities.dash!.exitSpeed) / 2) : speed;
}

/** Dashes come between jumps where they can, which gives them time to cool down. */
export function arcsOf({ launch, airJumps, airDashes }: Combo, { abilities, settings }: Terrain): Arc[] {
  const { doubleJump, dash, kick } = abilities;
  const { jumpHeight, gravity, fallGravityScale, maxFallSpeed } = settings.tuning;
  const rise = launch === 'kick' ? kick!.rise : isJump(launch) ? jumpHeight : 0;
  const arcs: Arc[] = [{ move: launch === 'dash' ? 'Dash' : undefined, rise, leastFall: 0 }];
  for (let jumps = airJumps, dashes = airDashes; jumps + dashes > 0;) {
    const last = arcs[arcs.length - 1];
    if (jumps > 0 && (dashes === 0 || last.move === 'Dash')) {
      jumps--;
      arcs.push({ move: 'DoubleJump', rise: doubleJump!.rise, leastFall: 0 });
    } else {
      dashes--;
      const wait = last.move === 'Dash' ? dash!.cooldown : 0;
      last.leastFall = Math.min((gravity * fallGravityScale * wait) / 2, maxFallSpeed) * wait;
      arcs.push({ move: 'Dash', rise: 0, leastFall: 0 });
    }
  }
  return arcs;
}

/** How high they can end, above where they begin. */
export function riseOf(arcs: readonly Arc[]): number {
  return arcs.reduce((sum, { rise, leastFall }) => sum + rise - leastFall, 0);
}

/** How far each falls, to end `depth` below the start as late as can be: equal falls last longest. */
export function longestFalls(arcs: readonly Arc[], depth: number): number[] {
  const total = arcs.reduce((sum, { rise }) => sum + rise, depth);
  const free = arcs.filter(({ leastFall }) => leastFall <= Math.max(total / arcs.length, 0));
  const forced = arcs.reduce((sum, arc) => sum + (free.includes(arc) ? 0 : arc.leastFall), 0);
  return arcs.map((arc) => (free.includes(arc) ? (total - forced) / free.length : arc.leastFall));
}

/** The same, to pass as high as can be: all but the last are cut off at the top. */
export function highestFalls(arcs: readonly Arc[], depth: number): number[] {
  return arcs.map(({ leastFall }, i) => (i < arcs.length - 1 ? leastFall : riseOf(arcs) + depth));
}

/** The same, to pass under a ceiling: each after the first has its top just `clearance` above the end. */
export function lowestFalls(arcs: readonly Arc[], depth: number, clearance: number): number[] {
  return arcs.map(({ rise, leastFall }, i) => {
    const fall = (i === 0 ? rise + depth - clearance : 0) + (arcs[i + 1]?.rise ?? clearance);
    return fall >= leastFall ? fall : NaN;
  });
}

/** The seconds in which the stick moves the character. NaN if the arcs cannot rise so high. */
export function timeAloft(arcs: readonly Arc[], falls: readonly number[], { settings }: Terrain): number {
  const { tuning } = settings;
  return arcs.reduce((sum, { rise }, i) => {
    if (!(falls[i] >= 0)) return NaN;
    return (
      sum +
      timeToFall(falls[i] - rise + EPSILON, takeOffSpeed(rise, tuning), tuning, apexSpeedOf(rise, tuning))
    );
  }, 0);
}

/** How far their dashes go. */
export function dashedBy(arcs: readonly Arc[], { abilities }: Terrain): number {
  return arcs.reduce((sum, { move }) => sum + (move === 'Dash' ? abilities.dash!.length : 0), 0);
}

/** The most that any of some combos can do. */
export function reachOf(combos: readonly Combo[], terrain: Terrain): Reach {
  const { settings } = terrain;
  const { width, height, run } = settings;
  const best = combos.filter((combo) => !combos.some((other) => other !== combo && outdoes(other, combo)));
  const chains = best.map((combo) => ({
    arcs: arcsOf(combo, terrain),
    help: combo.grabs ? CATCH_DEPTH * height : 0,
    speed: speedAfter(combo.launch, run, terrain),
    lead: combo.launch === 'dash-jump' ? leadOfDash(terrain) : 0,
  }));
  return {
    rise: Math.max(...chains.map(({ arcs, help }) => riseOf(arcs) + help)),
    range(depth) {
      const ranges = chains.map(({ arcs, help, speed, lead }) => {
        const seconds = timeAloft(arcs, longestFalls(arcs, depth + help + width / 4), terrain);
        return lead + seconds * speed + dashedBy(arcs, terrain) + width * (help > 0 ? 1.5 : 1);
      });
      return ranges.reduce((most, range) => (range > most || Number.isNaN(most) ? range : most));
    },
  };
}

/** One more dash may not be better, since it waits for the cooldown. */
function outdoes(a: Combo, b: Combo): boolean {
  const isAlike = a.launch === b.launch && a.airDashes === b.airDashes;
  return isAlike && a.airJumps >= b.airJumps && (a.grabs || !b.grabs);
}

/** 1, 2 and so on up to `most`. */
export function upTo(most = 0): number[] {
  return Array.from({ length: most }, (_, i) => i + 1);
}
