import {
  addCrouch,
  addDash,
  addDoubleJump,
  addLadders,
  addLedgeGrab,
  addSwimming,
  addWallJump,
} from 'matter-character/moves';
import type { Moves, PlayerMachine } from '../../player/moves.js';
import { VINES } from './bodies.js';

/** Every move of the package. Bare rock gives no grip, or any wall would do in place of a ledge or a ladder. */
export function addCaveMoves(fsm: PlayerMachine): Moves {
  return {
    crouch: addCrouch(fsm),
    ladders: addLadders(fsm),
    swimming: addSwimming(fsm),
    dash: addDash(fsm),
    doubleJump: addDoubleJump(fsm),
    wallJump: addWallJump(fsm, { canGrip: ({ label }) => label === VINES }),
    ledgeGrab: addLedgeGrab(fsm),
  };
}
