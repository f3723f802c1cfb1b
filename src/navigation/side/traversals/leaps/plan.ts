// Which combos would carry a character from a launch to a landing, and when it should make each move.
import type { Vector } from '../../../../geometry/Vector.js';
import type { MoveID } from '../../../../moves/shared/Move.js';
import { REACH } from '../../../../moves/shared/walls.js';
import type { Span } from '../../terrain/Span.js';
import type { Terrain } from '../../terrain/Terrain.js';
import {
  arcsOf,
  dashedBy,
  highestFalls,
  longestFalls,
  riseOf,
  timeAloft,
  type Arc,
  type Combo,
} from './arcs.js';
import type { Cue } from './Leap.js';

/** A flight that needs no more than this share of its time aloft, and has height to spare, is easy. */
const EASY = 0.75;
/** In heights. */
const SPARE_HEIGHT = 1 / 8;
/** In heights: how far below standing on a ledge the character can still catch it. */
export const CATCH_DEPTH = 1.15;
/** In widths: how far from a wall it keeps for an air jump, which any nearer would be a wall jump. */
const STAND_OFF = 3 * REACH;

export interface Launch {
  point: Vector;
  /** The seconds that the stick needs to bring the character to an x. */
  timeTo(x: number): number;
}

export interface Landing {
  end: Vector;
  /** The way in which the character comes to it: 1 is rightward. */
  way: number;
  /** Just out from the edge that it comes over, if there is one, and as low as it may turn in. */
  brink?: Vector;
}

/** One way to make a flight. */
export interface Plan {
  cues: Cue[];
  /** The top of each arc, and where it ends. */
  passes: Vector[];
  seconds: number;
  needs: MoveID[];
}

/** A landing at `end`. If that is at the near end of its span, it comes over the edge there. */
export function landingAt(end: Vector, way: number, to: Span, { settings }: Terrain): Landing {
  const { width, box } = settings;
  if (to.gait !== 'walk' || Math.abs(end.x - to.safeAt(-way * Infinity).x) > width) return { end, way };
  const tip = to.tip(-way);
  const beside = to.safeAt(tip.x).x - way * (width / 16 + box.radius);
  const x = way * Math.min(way * beside, way * tip.x) - (way * width * REACH) / 2;
  return { end, way, brink: { x, y: tip.y + width / 2 } };
}

/** The plans for a combo: none if it falls short, or if one move fewer would do with ease. */
export function plansFor(
  combo: Combo,
  launch: Launch,
  landing: Landing,
  terrain: Terrain,
  isOpen: boolean,
): Plan[] {
  if (combo.grabs && !landing.brink) return [];
  const flight = new Estimate(combo, launch, landing, terrain);
  if (flight.overshoots || !flight.reaches(flight.longest)) return [];
  const isEasy = (less: Combo): boolean =>
    (isOpen || !isPlain(less)) && new Estimate(less, launch, landing, terrain).isEasy;
  if (withOneMoveFewer(combo).some(isEasy)) return [];
  const { longest, highest } = flight;
  const isDifferent = longest[0] - highest[0] > SPARE_HEIGHT * terrain.settings.height;
  const timings = isDifferent && flight.reaches(highest) ? [highest, longest] : [longest];
  return timings.filter((falls) => flight.hasRoom(falls)).map((falls) => flight.planWith(falls));
}

/** Whether a plain jump would do with ease. */
export function isEasyJump(launch: Launch, landing: Landing, terrain: Terrain): boolean {
  return new Estimate({ launch: 'jump', airJumps: 0, airDashes: 0, grabs: false }, launch, landing, terrain)
    .isEasy;
}

/** The cues for some arcs, on the way to an x. Each is as far short of it as the dashes still to come will go. */
export function cuesFor(
  arcs: readonly Arc[],
  falls: readonly number[],
  start: Vector,
  { x, way }: { x: number; way: number },
  terrain: Terrain,
): Pick<Plan, 'cues' | 'passes'> {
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
  return { cues, passes };
}

function isPlain({ airJumps, airDashes, grabs, launch }: Combo): boolean {
  return airJumps + airDashes === 0 && !grabs && launch !== 'dash';
}

function withOneMoveFewer(combo: Combo): Combo[] {
  const { airJumps, airDashes, grabs } = combo;
  return [
    ...(airJumps > 0 ? [{ ...combo, airJumps: airJumps - 1 }] : []),
    ...(airDashes > 0 ? [{ ...combo, airDashes: airDashes - 1 }] : []),
    ...(grabs ? [{ ...combo, grabs: false }] : []),
  ];
}

/** A flight by one combo, with nothing in the way. */
class Estimate {
  private readonly arcs: Arc[];
  /** Where the last arc must get to. The round foot is a help at an edge. */
  private readonly goal: Vector;
  private readonly depth: number;

  constructor(
    private readonly combo: Combo,
    private readonly launch: Launch,
    private readonly landing: Landing,
    private readonly terrain: Terrain,
  ) {
    const { width, height } = terrain.settings;
    const { end, brink } = landing;
    this.arcs = arcsOf(combo, terrain);
    this.goal = { x: brink?.x ?? end.x, y: end.y + (combo.grabs ? CATCH_DEPTH * height : width / 4) };
    this.depth = this.goal.y - launch.point.y;
  }

  get longest(): number[] {
    return longestFalls(this.arcs, this.depth);
  }

  get highest(): number[] {
    return highestFalls(this.arcs, this.depth);
  }

  /** Whether its dashes alone would take it too far. One from the ground is given room to stop in. */
  get overshoots(): boolean {
    const dashed = dashedBy(this.arcs, this.terrain);
    return this.arcs.length > 1 && dashed > Math.abs(this.landing.end.x - this.launch.point.x);
  }

  get isEasy(): boolean {
    const { width, height } = this.terrain.settings;
    const falls = longestFalls(this.arcs, this.depth - width / 4 - SPARE_HEIGHT * height);
    return this.timeNeeded(0) <= EASY * timeAloft(this.arcs, falls, this.terrain);
  }

  reaches(falls: readonly number[]): boolean {
    if (riseOf(this.arcs) + this.depth < 0) return false;
    return this.timeNeeded(this.terrain.settings.width / 2) <= timeAloft(this.arcs, falls, this.terrain);
  }

  /** Whether it meets nothing after its first move in the air. Up to then, it may well slide round a corner. */
  hasRoom(falls: readonly number[]): boolean {
    const { arcs, goal, launch, terrain } = this;
    const way = Math.sign(goal.x - launch.point.x);
    const distance = Math.abs(goal.x - launch.point.x);
    const pace = (distance - dashedBy(arcs, terrain)) / this.timeNeeded(0) || 0;
    const track: Vector[] = [];
    let [gone, y] = [0, launch.point.y];
    const go = (across: number, down: number): void => {
      gone += Math.max(across, 0);
      y += down;
      track.push({ x: launch.point.x + way * Math.min(gone, distance), y });
    };
    for (const [i, arc] of arcs.entries()) {
      const [rising, whole] = [0, falls[i]].map((fall) => timeAloft([arc], [fall], terrain));
      go(dashedBy([arc], terrain) + pace * rising, -arc.rise);
      if (i < arcs.length - 1) go(pace * (whole - rising), falls[i]);
    }
    return terrain.isClear([
      ...track.slice(1),
      { x: goal.x, y: Math.min(y + falls.at(-1)!, Math.max(y, this.landing.end.y)) },
    ]);
  }

  planWith(falls: readonly number[]): Plan {
    const { arcs, combo, terrain } = this;
    const { way } = this.landing;
    const { cues, passes } = cuesFor(arcs, falls, this.launch.point, { x: this.goal.x, way }, terrain);
    const needs: MoveID[] = [...new Set(arcs.flatMap(({ move }) => move ?? []))];
    if (combo.grabs) needs.push('LedgeGrab');
    return { cues, passes, needs, seconds: timeAloft(arcs, falls, terrain) };
  }

  /** To come within `slack` of the goal. */
  private timeNeeded(slack: number): number {
    const { goal, launch } = this;
    const offset = goal.x - launch.point.x;
    const covered = Math.min(dashedBy(this.arcs, this.terrain) + slack, Math.abs(offset));
    return launch.timeTo(goal.x - Math.sign(offset) * covered);
  }
}
