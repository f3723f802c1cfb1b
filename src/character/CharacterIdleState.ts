import { StateID, Transition } from '../fsm/ids.js';
import { GroundedState } from './GroundedState.js';

/** Standing, or coming to a stop. */
export class CharacterIdleState<S = never, T = never> extends GroundedState<S, T> {
  constructor() {
    super(StateID.CharacterIdle);
    this.AddTransition(Transition.CharacterIdleToWalk, StateID.CharacterWalk);
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
    this.AddTransition(Transition.CharacterFall, StateID.CharacterFall);
  }

  Reason(): void {
    if (this.leavesGround()) return;
    if (this.wantsMove()) this.fsm.PerformTransition(Transition.CharacterIdleToWalk);
  }
}
