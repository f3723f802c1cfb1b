import type { Vector } from '../geometry/Vector.js';
import type { Outline } from '../world/outlines.js';
import type { Route } from './Route.js';
import type { Steps } from './steps.js';

/** Where an agent's centre can be, and what distance costs there. */
export interface Area {
  points: Vector[];
  cost: number;
}

/** A level as one view bakes it. What it answers depends on the outlines alone, never on how they came. */
export interface Ground {
  /** Bakes again what these outlines touch. */
  change(removed: readonly Outline[], added: readonly Outline[]): Steps;
  /** Does now all that would otherwise wait until a path needs it. */
  complete(): Steps<unknown>;
  /** What was dear to work out, as plain data for `load`. */
  save(): unknown;
  /** Takes the place of the first `change`. */
  load(saved: unknown, outlines: readonly Outline[]): void;

  areas(): Area[];
  nearest(point: Vector): Vector | undefined;
  route(from: Vector, to: Vector): Route;
  /** `random` gives numbers from 0 up to 1. */
  randomPoint(from: Vector, radius: number, random: () => number): Vector | undefined;
}
