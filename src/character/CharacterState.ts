import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { fail, show } from '../core/errors.js';
import { FSMState } from '../fsm/FSMState.js';
import type { AnyMachine } from '../fsm/FSMSystem.js';
import type { StateID, Transition } from '../fsm/ids.js';
import type { InputSource } from '../input/InputSource.js';
import type { CharacterStateMachine } from './CharacterStateMachine.js';
import type { CharacterTuning } from './tuning.js';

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
    return this.fsm.$steering.isPushed(this.fsm.$controls.read());
  }

  /** Turns and moves as the stick and Run say, or brakes if the stick is at rest. */
  protected steer(acceleration: number): void;
  /** The same, with this speed at full stick, whether or not Run is held. */
  protected steer(acceleration: number, speed: number): void;
  protected steer(acceleration: number, speed?: number): void {
    const controls = this.fsm.$controls.read();
    speed ??= controls.holdsRun ? this.tuning.runSpeed : this.tuning.walkSpeed;
    this.fsm.$steering.steer(controls, speed * controls.throttle, acceleration);
  }

  /** Falls by the tuning's `gravity` and its two scales, up to its `maxFallSpeed`. */
  protected applyGravity(): void {
    this.controller.MoveVertical(this.fsm.$gravity(), -this.tuning.maxFallSpeed);
  }

  /** Turns clamping and the slope limit on, as far as the tuning allows them. */
  protected holdGround(): void {
    const { controller, tuning } = this;
    if (tuning.clamping) controller.EnableClamping();
    else controller.DisableClamping();
    if (tuning.limitSlopes) controller.EnableSlopeLimit();
    else controller.DisableSlopeLimit();
  }

  /** Whether it touches walkable ground and is not moving away from it. */
  protected hasLanded(): boolean {
    return this.controller.AcquiringGround() && this.controller.MaintainingGround();
  }

  /** @internal */
  override $checkMachine(fsm: AnyMachine): void {
    if ('$controls' in fsm) return;
    fail(
      `add ${show(this.stateID)} to ${show(fsm.name)}`,
      'a CharacterState needs a controller and an input, and this machine has neither',
      'Add it to a CharacterStateMachine, which has Idle, Walk, Jump and Fall already.',
    );
  }
}
