import type Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController } from 'matter-character';
import type { Actor } from '../level/Simulation.js';
import type { PlayerInput } from './actions.js';
import { addDash } from './DashState.js';
import { addDoubleJump, type DoubleJumpState } from './DoubleJumpState.js';
import type { PlayerMachine } from './moves.js';
import { addWallMoves } from './WallStates.js';

export interface Player extends Actor {
  fsm: PlayerMachine;
  doubleJump: DoubleJumpState;
}

/** The package's four states, and the demo's own moves on top. */
export function createPlayer(
  engine: Matter.Engine,
  input: PlayerInput,
  options: ConstructorParameters<typeof SuperCharacterController>[1],
): Player {
  const controller = new SuperCharacterController(engine, options);
  const fsm: PlayerMachine = new CharacterStateMachine(controller, input);
  // Guards are tried in the order added: beside a wall, Jump means a wall jump before a double jump.
  if (controller.view === 'side') addWallMoves(fsm);
  const doubleJump = addDoubleJump(fsm);
  addDash(fsm, input);
  return { name: 'Ember', controller, fsm, tuning: fsm.tuning, doubleJump };
}
