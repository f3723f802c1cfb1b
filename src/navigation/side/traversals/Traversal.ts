import type { Vector } from '../../../geometry/Vector.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { boxAround, distance, widened, type Box } from '../../shapes/plane.js';
import { GAITS, type SidePlayer } from '../gaits.js';
import type { LinkKind, Move } from '../Move.js';
import type { Alternatives } from '../rehearsal/Trials.js';
import type { Perches } from '../rides/Perch.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';

/** Leaving the ground costs as much as walking this many character heights, so that it is not done for nothing. */
const AIR_PENALTY = 1.5;
/** In heights: how deep a fall into water may go. */
const PLUNGE = 3;

/** One way across: a walk, a jump, a ladder, a ride. */
export interface Traversal<M extends Move = Move> {
  /**
   * The moves that might lead off a span. A large span has many, so they are given one by one; between them, a
   * number says how many microseconds have been spent, as in `Steps`. `perches` are given only for an agent's rides.
   */
  propose(from: Span, terrain: Terrain, perches?: Perches): Iterable<Proposal<M> | number>;
  /** Gives one step's input. The rehearsal and the agent both play by this, so they play alike. */
  drive(move: M, crossing: Crossing, player: SidePlayer, dt: number): Outcome;
  /** In pixels of walking, and no less than the distance from start to end. Costly sensors are added to it. */
  cost(move: M, settings: BakeSettings): number;
}

/** Moves that might lead to a span, best first. Only a rehearsal can tell whether one does. */
export interface Proposal<M extends Move = Move> extends Alternatives<M> {
  to: Span;
  /** Proposals to one span at one site are alternatives: the first move that works is the link. */
  site: string;
}

/** How far a character has got with a move. It is in the agent's snapshot, so what a traversal adds is plain data. */
export interface Crossing {
  /** The traversal's own name for the part that it is at. At first, `'run-up'`. */
  stage: string;
  /** Seconds since it began. */
  time: number;
  /** Seconds since it last moved a useful distance, and where it was then. A traversal that waits resets it. */
  stalled: number;
  x: number;
  y: number;
  /** Whatever else the traversal must remember. */
  notes: Record<string, number>;
}

export type Outcome = 'going' | 'done' | 'failed';

/** A move from rest on one span to rest on another, within a box round the two. */
export function moveBetween(
  kind: LinkKind,
  from: Span,
  start: Vector,
  to: Span,
  end: Vector,
  settings: BakeSettings,
): Move {
  const leeway = Math.min(settings.width / 4, end.x - to.box.minX, to.box.maxX - end.x);
  const course = courseThrough([start, end], settings);
  if (to.gait === 'swim') course.maxY += PLUNGE * settings.height;
  const needs = [...new Set([from, to].flatMap(({ gait }) => GAITS[gait].needs))];
  return { kind, start, takeOff: start, end, leeway, speed: 0, course, gait: from.gait, needs };
}

/** The move, with a course that has room round these points too. */
export function passing<M extends Move>(move: M, points: readonly Vector[], settings: BakeSettings): M {
  const [a, b] = [move.course, courseThrough(points, settings)];
  const course = {
    minX: Math.min(a.minX, b.minX),
    minY: Math.min(a.minY, b.minY),
    maxX: Math.max(a.maxX, b.maxX),
    maxY: Math.max(a.maxY, b.maxY),
  };
  return { ...move, course };
}

export function lengthOfMove({ start, takeOff, end }: Move): number {
  return distance(start, takeOff) + distance(takeOff, end);
}

export function costOfFlight(move: Move, { height }: BakeSettings): number {
  return lengthOfMove(move) + AIR_PENALTY * height;
}

function courseThrough(points: readonly Vector[], { width, height }: BakeSettings): Box {
  return widened(boxAround(points), width + height / 2);
}
