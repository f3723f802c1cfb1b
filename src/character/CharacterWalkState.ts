import { StateID, Transition } from '../fsm/ids.js';
import { GroundedState } from './GroundedState.js';

/** Walking or running. */
export class CharacterWalkState<S = never, T = never> extends GroundedState<S, T> {
  constructor() {
    super(StateID.CharacterWalk);
    this.AddTransition(Transition.CharacterWalkToIdle, StateID.CharacterIdle);
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
    this.AddTransition(Transition.CharacterFall, StateID.CharacterFall);
  }

  Reason(): void {
    if (this.leavesGround()) return;
    if (!this.wantsMove()) this.fsm.PerformTransition(Transition.CharacterWalkToIdle);
  }
}
