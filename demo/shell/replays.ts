import { ReplayRecorder } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';
import type { Action, PlayerInput } from '../player/actions.js';

/** What the demo keeps in a replay file. */
export interface Setup {
  scene?: string;
  /** Missing in a file whose checksums are of `playerStateOf`. */
  checks?: 'scene';
  /** Missing in a file of the first edition. */
  edition?: number;
}

/**
 * Goes up when a scene comes to play differently. An older file is played without what has been added to its
 * scene since, but goes astray where a move has changed.
 */
export const EDITION = 4;

export function editionOf(setup: unknown): number {
  return (setup as Setup | undefined)?.edition ?? 1;
}

export function isOfOlderEdition(setup: unknown): boolean {
  return editionOf(setup) < EDITION;
}

/** With this precision a replay also checks out in Node, whose `Math.sin` may differ in the last bit. */
export function record(input: PlayerInput): ReplayRecorder<Action> {
  return new ReplayRecorder(input, { precision: 0.001 });
}

export function checksWholeScene(setup: unknown): boolean {
  return (setup as Setup | undefined)?.checks === 'scene';
}

/** What a replay must reach after each step. */
export function stateOf(simulation: Simulation): unknown {
  return simulation.ReadState();
}

export function playerStateOf({ player, status }: Simulation): unknown {
  return [status, player?.controller.position, player?.controller.velocity, player?.fsm.CurrentStateID];
}
