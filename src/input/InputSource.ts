import type { Vector } from '../geometry/Vector.js';

/** The two actions that every source has, and a game's own. */
export type ActionName<A extends string = never> = 'Jump' | 'Run' | A;

/** What a character listens to: a keyboard, a pad, a script, a brain or the network. */
export interface InputSource<A extends string = never> {
  /** The names of its actions, for merging and recording. Every source has Jump and Run, listed or not. */
  readonly actions?: readonly string[];
  /** The stick: y points up, length at most 1. The vector is reused, so copy it to keep it. */
  GetKey(name: 'inputV'): Readonly<Vector>;
  /** Whether the action is held. */
  GetKey(name: ActionName<A>): boolean;
  /** True once for each press, even while the engine is stopped. */
  ConsumePress(name: ActionName<A>): boolean;
  /** Discards the presses that are waiting. */
  ClearPresses(): void;
}
