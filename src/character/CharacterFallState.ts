import { StateID, Transition } from '../fsm/ids.js';
import { AirborneState } from './AirborneState.js';

/** In the air by any means but the rise of a jump. */
export class CharacterFallState<S = never, T = never> extends AirborneState<S, T> {
  constructor() {
    super(StateID.CharacterFall);
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
    this.AddTransition(Transition.CharacterLandToIdle, StateID.CharacterIdle);
    this.AddTransition(Transition.CharacterLandToWalk, StateID.CharacterWalk);
  }

  Reason(): void {
    const { fsm } = this;
    if (this.hasLanded()) this.land();
    else if (fsm.InCoyoteTime() && fsm.WantsJump()) fsm.PerformTransition(Transition.CharacterJump);
  }
}
