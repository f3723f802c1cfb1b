import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { FSMState } from '../fsm/FSMState.js';
import type { StateID, Transition } from '../fsm/ids.js';
import { toAngle } from '../geometry/trig.js';
import type { Vec } from '../geometry/Vector.js';
import type { InputSource } from '../input/InputSource.js';
import type { CharacterStateMachine } from './CharacterStateMachine.js';
import type { CharacterTuning } from './tuning.js';

/** A stick no further out than this is at rest. */
const DEAD_ZONE = 0.1;

/** A base for a game's own states, with the moves that the four built-in ones are made of. */
export abstract class CharacterState<S = never, T = never> extends FSMState<StateID | S, Transition | T> {
  declare fsm: CharacterStateMachine<S, T>;

  protected get controller(): SuperCharacterController {
    return this.fsm.controller;
  }

  protected get input(): InputSource {
    return this.fsm.input;
  }

  protected get tuning(): Readonly<CharacterTuning> {
    return this.fsm.unguardedTuning;
  }

  /** Whether the stick is beyond the dead zone. In side view only its sideways part counts. */
  protected wantsMove(): boolean {
    const { x, y } = this.input.GetKey('inputV');
    if (this.controller.view === 'side') return Math.abs(x) > DEAD_ZONE;
    return x * x + y * y > DEAD_ZONE * DEAD_ZONE;
  }

  /** Turns and moves as the stick and Run say, or brakes if the stick is at rest. */
  protected steer(acceleration: number): void {
    const { controller, input, tuning } = this;
    const { direction } = this.fsm;
    const { x, y } = input.GetKey('inputV');
    if (!this.wantsMove()) {
      direction.clear();
      // A side-view turn, once begun, is finished, so that the shortest tap turns the character round.
      if (controller.view !== 'side') controller.Rotate(0, 0);
    } else if (controller.view === 'side') {
      direction.x = x;
      direction.y = 0;
      if (x > 0) controller.Rotate(0, tuning.turnSpeed);
      else controller.Rotate(Math.PI, tuning.turnSpeed);
    } else {
      direction.x = x;
      direction.y = -y;
      turnToward(this.fsm, direction);
      direction.x = 0;
      direction.y = Math.sqrt(x * x + y * y);
    }
    controller.MoveHorizontal(
      direction,
      input.GetKey('Run') ? tuning.runSpeed : tuning.walkSpeed,
      acceleration,
    );
  }

  /** Falls by the tuning's `gravity`, up to its `maxFallSpeed`. */
  protected applyGravity(): void {
    this.controller.MoveVertical(this.tuning.gravity, -this.tuning.maxFallSpeed);
  }

  /** Whether it touches walkable ground and is not moving away from it. */
  protected hasLanded(): boolean {
    return this.controller.AcquiringGround() && this.controller.MaintainingGround();
  }
}

/** `onScreen` is spent. */
function turnToward<S, T>(fsm: CharacterStateMachine<S, T>, onScreen: Vec): void {
  toAngle(onScreen);
  fsm.controller.Rotate(fsm.cameraAngle + onScreen.x, fsm.unguardedTuning.turnSpeed);
}
