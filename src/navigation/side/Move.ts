import { hashOfText } from '../../core/hash.js';
import type { Vector } from '../../geometry/Vector.js';
import type { MoveID } from '../../moves/shared/Move.js';
import type { Box } from '../shapes/plane.js';
import type { Gait } from './gaits.js';

/** In seconds: the steps at which moves are rehearsed. */
export const COARSE_STEP = 1 / 20;
export const FINE_STEP = 1 / 90;

export type LinkKind =
  | 'walk'
  | 'drop'
  | 'drop-through'
  | 'jump'
  | 'crawl'
  | 'swim'
  | 'ladder'
  | 'double-jump'
  | 'dash'
  | 'ledge-grab'
  | 'wall-jump'
  | 'ride'
  | 'custom';

/**
 * One way to try to get from one span to another, as plain data that survives JSON. Points are the character's
 * centre. A traversal may add fields of its own.
 */
export interface Move {
  kind: LinkKind;
  /** Where it begins, at rest. */
  start: Vector;
  /** Where it leaves the ground: further on, if there is a run-up. */
  takeOff: Vector;
  end: Vector;
  /** It is over once the character stands this near to the end. */
  leeway: number;
  /** The speed of the run-up. */
  speed: number;
  /** Whether it may hold Run, on the ground and in the air. */
  runs?: boolean;
  /** To get round an edge, it steers for this x until it has risen or fallen past this y. */
  via?: Vector;
  /** The box that the centre must keep to. */
  course: Box;
  /** That of the span on which it begins. */
  gait: Gait;
  /** The states that the machine must have. */
  needs: readonly MoveID[];
  /** For one that coarse steps cannot make: the longest step at which it is tried and trusted. */
  longestStep?: number;
  /** Whether it is taken on trust, with no rehearsal. */
  isSure?: boolean;
  /** Whether one span simply runs on into the other, so that there is nothing to drive. */
  isSeam?: boolean;
}

/** A move that the real character has made. */
export interface Link extends Move {
  name: string;
  /** The way it went. */
  arc: Vector[];
  /** In pixels of walking. */
  cost: number;
  /** The fingerprint of the outlines that it passes. */
  passes: number;
}

/** The same for equal moves, and all but never for others. */
export function nameOf(move: Move): string {
  return (hashOfText(JSON.stringify(move)) >>> 0).toString(36);
}
