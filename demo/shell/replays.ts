import { ReplayRecorder } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';
import type { Action, PlayerInput } from '../player/actions.js';

/** With this precision a replay also checks out in Node, whose `Math.sin` may differ in the last bit. */
export function record(input: PlayerInput): ReplayRecorder<Action> {
  return new ReplayRecorder(input, { precision: 0.001 });
}

/** What a replay must reach after each step. */
export function stateOf({ player, status }: Simulation): unknown {
  return [status, player?.controller.position, player?.controller.velocity, player?.fsm.CurrentStateID];
}
