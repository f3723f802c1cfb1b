import { Transition } from '../fsm/ids.js';
import { CharacterState } from './CharacterState.js';

/** What Jump and Fall share. */
export abstract class AirborneState<S, T> extends CharacterState<S, T> {
  override DoBeforeEntering(): void {
    // A listener may have destroyed it while this change waited its turn.
    if (this.controller.destroyed) return;
    this.controller.DisableClamping();
    this.controller.DisableSlopeLimit();
    // Entered from a Matter event, it must not coast through the step that follows.
    this.Act();
  }

  Act(): void {
    const { controller } = this;
    // Begun on the ground, it may have run onto a steep face. That is no landing, and must not hold it.
    if (controller.MaintainingGround() && !controller.ground) controller.EnableSlopeLimit();
    this.steer(this.tuning.airAcceleration);
    this.applyGravity();
  }

  protected land(): void {
    const { fsm } = this;
    const landing = this.wantsMove() ? Transition.CharacterLandToWalk : Transition.CharacterLandToIdle;
    // A listener may destroy the character as it lands.
    if (!fsm.PerformTransition(landing) || this.controller.destroyed) return;
    // A buffered jump is taken now, since by the next tick the buffer could have run out.
    if (fsm.WantsJump()) fsm.CurrentState.Reason();
  }
}
