import type { CharacterStateMachine } from 'matter-character';
import {
  addDash,
  addDoubleJump,
  addWallJump,
  type AirMove,
  type Move,
  type MoveID,
} from 'matter-character/moves';

/** The package's moves, and the demo's own. */
export type PlayerState = MoveID | 'Swing';
export type PlayerMachine = CharacterStateMachine<PlayerState>;

/** The moves that a machine has been given, by name. */
export interface Moves {
  dash: AirMove;
  doubleJump: AirMove;
  [name: string]: Move;
}

/** What the player can do in most scenes. */
export function addUsualMoves(fsm: PlayerMachine): Moves {
  const moves = { dash: addDash(fsm, { airDashes: Infinity }), doubleJump: addDoubleJump(fsm) };
  return fsm.controller.view === 'side' ? { ...moves, wallJump: addWallJump(fsm) } : moves;
}

/** The speed at which a jump must start to rise by `height`. */
export function speedToRise(height: number, gravity: number): number {
  return Math.sqrt(2 * gravity * height);
}
