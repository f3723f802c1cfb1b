import type { Vector } from '../../../../geometry/Vector.js';
import type { Terrain } from '../../terrain/Terrain.js';
import {
  arcsOf,
  CATCH_DEPTH,
  dashedBy,
  highestFalls,
  longestFalls,
  lowestFalls,
  movesIn,
  timeAloft,
  type Arc,
  type Combo,
} from './arcs.js';
import type { Landing } from './Landing.js';

/** A flight is easy if it needs no more than this share of its time aloft, and has so many heights to spare. */
const EASY = 0.75;
const SPARE_HEIGHT = 1 / 8;
const PLAIN_JUMP: Combo = { launch: 'jump', airJumps: 0, airDashes: 0, grabs: false };

/** Where a leap sets out. */
export interface Launch {
  point: Vector;
  /** The seconds that the stick needs to bring the character to an x, at which it arrives going that way. */
  timeTo(x: number, way: number): number;
}

/** From a place where the character is going as fast as it can. */
export function launchAt(point: Vector, speed: number): Launch {
  return { point, timeTo: (x) => Math.abs(x - point.x) / speed };
}

export function isEasyJump(launch: Launch, landing: Landing, terrain: Terrain): boolean {
  return landing.isOpen && new Estimate(PLAIN_JUMP, launch, landing, terrain).isEasy;
}

/** What arithmetic says of a flight by one combo. It errs toward hope, since a rehearsal follows. */
export class Estimate {
  readonly arcs: Arc[];
  /** Where the last arc must get to. */
  readonly goal: Vector;
  private readonly depth: number;
  /** How far below an edge the round foot still gets it over. */
  private readonly foot: number;

  constructor(
    private readonly combo: Combo,
    private readonly launch: Launch,
    private readonly landing: Landing,
    private readonly terrain: Terrain,
  ) {
    const { width, height } = terrain.settings;
    const { end, brink, level } = landing;
    this.arcs = arcsOf(combo, terrain);
    this.foot = width / 4;
    this.goal = { x: brink?.x ?? end.x, y: level + (combo.grabs ? CATCH_DEPTH * height : this.foot) };
    this.depth = this.goal.y - launch.point.y;
  }

  get isEasy(): boolean {
    const { arcs, terrain } = this;
    const falls = longestFalls(arcs, this.depth - this.foot - this.spare);
    return this.timeNeeded(0) <= EASY * timeAloft(arcs, falls, terrain);
  }

  /** Whether it goes far enough. Dashes in the air may take it too far only to get it past something. */
  get isInRange(): boolean {
    const { arcs, landing, launch } = this;
    const overshoots = dashedBy(arcs, this.terrain) > Math.abs(landing.end.x - launch.point.x);
    return !(overshoots && arcs.length > 1 && landing.isOpen) && this.reaches(longestFalls(arcs, this.depth));
  }

  /** The different ways in which it could get there, each as how far each arc falls. */
  timings(): number[][] {
    const { arcs, depth, foot } = this;
    const timings = [highestFalls(arcs, depth), longestFalls(arcs, depth)];
    if (!this.landing.isOpen) timings.push(lowestFalls(arcs, depth, foot));
    // A bump on a ceiling need not spoil a leap, so one move is always worth one try. Chains are too many for that.
    const free = movesIn(this.combo) > 1 ? 0 : 1;
    return timings
      .filter((falls) => this.reaches(falls))
      .filter((falls, i) => i < free || this.terrain.isClear(this.track(falls)))
      .filter(([first], i, kept) => i === 0 || Math.abs(first - kept[i - 1][0]) > this.spare);
  }

  private get spare(): number {
    return SPARE_HEIGHT * this.terrain.settings.height;
  }

  private reaches(falls: readonly number[]): boolean {
    return this.timeNeeded(this.terrain.settings.width / 2) <= timeAloft(this.arcs, falls, this.terrain);
  }

  /** About where it goes from its first move in the air. Until then, it may well slide round a corner. */
  private track(falls: readonly number[]): Vector[] {
    const { arcs, goal, launch, terrain } = this;
    const way = Math.sign(goal.x - launch.point.x);
    const distance = Math.abs(goal.x - launch.point.x);
    const pace = Math.max(distance - dashedBy(arcs, terrain), 0) / this.timeNeeded(0) || 0;
    const track: Vector[] = [];
    let [gone, y] = [0, launch.point.y];
    const go = (across: number, down: number): void => {
      gone += across;
      y += down;
      track.push({ x: launch.point.x + way * Math.min(gone, distance), y });
    };
    for (const [i, arc] of arcs.entries()) {
      const [rising, whole] = [0, falls[i]].map((fall) => timeAloft([arc], [fall], terrain));
      go(dashedBy([arc], terrain) + pace * rising, -arc.rise);
      if (i < arcs.length - 1) go(pace * (whole - rising), falls[i]);
    }
    return [...track.slice(1), { x: goal.x, y: Math.max(y, this.landing.end.y) }];
  }

  /** To come within `slack` of the goal. */
  private timeNeeded(slack: number): number {
    const { goal, launch } = this;
    const offset = goal.x - launch.point.x;
    const covered = Math.min(dashedBy(this.arcs, this.terrain) + slack, Math.abs(offset));
    return launch.timeTo(goal.x - Math.sign(offset) * covered, this.landing.way);
  }
}
