import { StateID, Transition } from '../fsm/ids.js';
import { AirborneState } from './AirborneState.js';

/** Rising from a jump. Entering it, from any state, makes the jump. */
export class CharacterJumpState<S = never, T = never> extends AirborneState<S, T> {
  private released = false;

  constructor() {
    super(StateID.CharacterJump);
    this.AddTransition(Transition.CharacterFall, StateID.CharacterFall);
    this.AddTransition(Transition.CharacterLandToIdle, StateID.CharacterIdle);
    this.AddTransition(Transition.CharacterLandToWalk, StateID.CharacterWalk);
  }

  override DoBeforeEntering(): void {
    this.released = false;
    if (!this.controller.destroyed) this.fsm.StartJump();
    super.DoBeforeEntering();
  }

  Reason(): void {
    if (this.hasLanded()) this.land();
    else if (!this.controller.IsRising()) this.fsm.PerformTransition(Transition.CharacterFall);
  }

  override Act(): void {
    super.Act();
    this.released ||= !this.fsm.IsJumpHeld();
    if (this.released) this.fsm.CutJump();
  }

  override OnSave(): unknown {
    return this.released;
  }

  override OnRestore(saved: unknown): void {
    this.released = saved === true;
  }
}
