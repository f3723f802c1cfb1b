import { Transition } from '../fsm/ids.js';
import { CharacterState } from './CharacterState.js';

/** The stick is "down", for dropping through a platform, beyond this. */
const STICK_DOWN = -0.5;

/** What Idle and Walk share. */
export abstract class GroundedState<S, T> extends CharacterState<S, T> {
  override DoBeforeEntering(): void {
    this.fsm.timers.endCoyoteTime();
    this.fsm.timers.stood = this.controller.MaintainingGround();
    this.holdGround();
  }

  Act(): void {
    this.holdGround();
    this.steer(this.tuning.walkAcceleration);
    this.applyGravity();
  }

  /** Jumps or falls if it should, and says whether it did. */
  protected leavesGround(): boolean {
    const { fsm, controller } = this;
    const hasGround = controller.MaintainingGround();
    fsm.timers.stood ||= hasGround;
    // Spawned in the air, it has nothing to jump from.
    if (fsm.WantsJump() && fsm.timers.stood) {
      if (this.input.GetKey('inputV').y < STICK_DOWN && controller.DropThrough()) {
        fsm.ConsumeJump();
        return fsm.PerformTransition(Transition.CharacterFall);
      }
      if (fsm.PerformTransition(Transition.CharacterJump)) return true;
    }
    if (hasGround) return false;
    // Being thrown upward is not walking off an edge.
    if (!controller.IsRising()) fsm.timers.walkOff();
    return fsm.PerformTransition(Transition.CharacterFall);
  }

  private holdGround(): void {
    const { controller, tuning } = this;
    if (tuning.clamping) controller.EnableClamping();
    else controller.DisableClamping();
    if (tuning.limitSlopes) controller.EnableSlopeLimit();
    else controller.DisableSlopeLimit();
  }
}
