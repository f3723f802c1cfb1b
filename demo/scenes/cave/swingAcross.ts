import { StateID } from 'matter-character';
import type { LinkOptions } from 'matter-character/navigation';
import type { PlayerMachine } from '../../player/moves.js';
import type { Rope } from '../../props/Rope.js';

/** It sets off once the rope swings less than this angle. */
const CALM = 0.2;
/** It leaps off at this angle past straight down. */
const RELEASE_ANGLE = 0.55;

/**
 * Plays a leap for the rope, a swing and two jumps, as the sign says. It goes by the character's state and keeps
 * none of its own, so a rewind needs nothing of it.
 */
export function swingAcross(rope: Rope, fsm: PlayerMachine): LinkOptions['traverse'] {
  return ({ position, velocity }, input, end) => {
    const way = Math.sign(end.x - rope.anchor.x);
    const isPastRope = (position.x - rope.anchor.x) * way > 0;
    const steer = (x: number, y = 0): void => input.Set('inputV', { x, y });
    const jump = (): void => [false, true].forEach((isHeld) => input.Set('Jump', isHeld));

    steer(way);
    switch (fsm.CurrentStateID) {
      case StateID.CharacterIdle:
        if (rope.holder || rope.amplitude > CALM) steer(0);
        return isPastRope;
      case StateID.CharacterWalk:
        return isPastRope;
      case StateID.CharacterFall:
        // Off the edge this is a late jump, and off the rope the second one.
        if (fsm.previousStateID === (isPastRope ? StateID.CharacterJump : StateID.CharacterWalk)) jump();
        return false;
      case 'Swing':
        if (velocity.x * way < 0) steer(-way);
        else if (rope.swing.angle * way > RELEASE_ANGLE) jump();
        return false;
      case 'LedgeGrab':
        steer(way, 1);
        return false;
      default:
        // If it has missed, its agent knows the way out of the water.
        return fsm.CurrentStateID === 'Swim';
    }
  };
}
