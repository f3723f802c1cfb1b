import type Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController } from 'matter-character';
import type { Actor } from '../level/Simulation.js';
import type { PlayerInput } from './actions.js';
import { addUsualMoves, type Moves, type PlayerMachine } from './moves.js';

export interface Player extends Actor {
  fsm: PlayerMachine;
  moves: Moves;
}

export type PlayerOptions = ConstructorParameters<typeof SuperCharacterController>[1] & {
  addMoves?(fsm: PlayerMachine): Moves;
};

/** The package's four states, with moves on top. */
export function createPlayer(
  engine: Matter.Engine,
  input: PlayerInput,
  { addMoves = addUsualMoves, ...options }: PlayerOptions,
): Player {
  const controller = new SuperCharacterController(engine, options);
  const fsm: PlayerMachine = new CharacterStateMachine(controller, input);
  return { name: 'Ember', controller, fsm, tuning: fsm.tuning, moves: addMoves(fsm) };
}
