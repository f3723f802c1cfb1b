// When a character should make each move of a combo.
import type { Vector } from '../../../../geometry/Vector.js';
import { REACH } from '../../../../moves/shared/walls.js';
import type { BakeSettings } from '../../../BakeSettings.js';
import { brakingDistance } from '../../../pace.js';
import type { Move } from '../../Move.js';
import type { Terrain } from '../../terrain/Terrain.js';
import { passing } from '../Traversal.js';
import { dashedBy, movesIn, timeAloft, type Arc, type Combo } from './arcs.js';
import { Estimate, type Launch } from './Estimate.js';
import type { Landing } from './Landing.js';
import type { Cue, Leap } from './Leap.js';

/** In widths: how far from a wall it keeps for an air jump, which any nearer would be a wall jump. */
const STAND_OFF = 3 * REACH;
/** A wall jump is enabled with its slide. */
const STATES = { DoubleJump: 'DoubleJump', Dash: 'Dash', WallJump: 'WallSlide' } as const;

export interface Script {
  cues: Cue[];
  /** Points that the course must hold. */
  passes: Vector[];
}

/** One way to make a flight. */
export interface Plan extends Script {
  seconds: number;
  grabs: boolean;
}

/** The plans for a combo: none if it falls short, or if one move fewer would do with ease. */
export function plansFor(combo: Combo, launch: Launch, landing: Landing, terrain: Terrain): Plan[] {
  if (combo.grabs && !landing.brink) return [];
  const estimate = new Estimate(combo, launch, landing, terrain);
  const isEasy = (less: Combo): boolean =>
    (landing.isOpen || movesIn(less) > 0) && new Estimate(less, launch, landing, terrain).isEasy;
  if (!estimate.isInRange || withOneMoveFewer(combo).some(isEasy)) return [];
  const { arcs, goal } = estimate;
  return estimate.timings().map((falls) => ({
    ...scriptFor(arcs, falls, launch.point, { x: goal.x, way: landing.way }, terrain),
    seconds: timeAloft(arcs, falls, terrain),
    grabs: combo.grabs,
  }));
}

/** The cues for some arcs, on the way to an x. Each is as far short of it as the dashes still to come will go. */
export function scriptFor(
  arcs: readonly Arc[],
  falls: readonly number[],
  start: Vector,
  { x, way }: { x: number; way: number },
  terrain: Terrain,
): Script {
  const { abilities, settings } = terrain;
  const cues: Cue[] = [];
  const passes: Vector[] = [];
  let { y } = start;
  for (const [i, { move, rise }] of arcs.entries()) {
    const short = dashedBy(arcs.slice(i), terrain) + (move === 'DoubleJump' ? STAND_OFF * settings.width : 0);
    const action = move === 'Dash' ? abilities.dash!.action : 'Jump';
    // A dash from the ground waits for no fall.
    if (move) cues.push({ move, action, way, x: x - way * short, y: i === 0 ? y - settings.height : y });
    passes.push({ x: start.x, y: y - rise }, { x, y: y - rise + falls[i] });
    y += falls[i] - rise;
  }
  passes.push({ x: runOutOf(arcs, start.x, x, terrain), y: start.y });
  return { cues, passes };
}

/** How far dashes may carry it: past `to` if it has no room to back off, and then on until it can stop. */
function runOutOf(arcs: readonly Arc[], from: number, to: number, terrain: Terrain): number {
  const dashed = dashedBy(arcs, terrain);
  if (dashed === 0) return from;
  const { airAcceleration, walkAcceleration } = terrain.settings.tuning;
  const braking = brakingDistance(
    terrain.abilities.dash!.exitSpeed,
    Math.min(airAcceleration, walkAcceleration),
  );
  return from + Math.sign(to - from) * (Math.max(dashed, Math.abs(to - from)) + braking);
}

/** A move that begins with a jump, and follows a plan. */
export function leapOf(
  move: Move,
  { cues, passes, grabs }: Plan,
  { brink }: Landing,
  settings: BakeSettings,
): Leap {
  const needs = new Set([...move.needs, ...cues.map((cue) => STATES[cue.move])]);
  if (grabs) needs.add('LedgeGrab');
  const leap = { ...move, ...(brink && { via: brink }), needs: [...needs], jumps: true, cues };
  return passing(leap, [...passes, ...cues], settings);
}

function withOneMoveFewer(combo: Combo): Combo[] {
  const { airJumps, airDashes, grabs } = combo;
  return [
    ...(airJumps > 0 ? [{ ...combo, airJumps: airJumps - 1 }] : []),
    ...(airDashes > 0 ? [{ ...combo, airDashes: airDashes - 1 }] : []),
    ...(grabs ? [{ ...combo, grabs: false }] : []),
  ];
}
