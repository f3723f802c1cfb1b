import { CharacterState } from '../../character/CharacterState.js';
import { TIME_TOLERANCE } from '../../core/time.js';
import { StateID, Transition } from '../../fsm/ids.js';
import { clamp } from '../../geometry/scalars.js';
import { EPSILON } from '../../geometry/tolerances.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Move, MoveID } from './Move.js';
import { speedsOf } from './travel.js';

/** The stick leans in a direction beyond this. A diagonal leans in two. */
export const LEAN = 0.5;

export const ON_FOOT = [StateID.CharacterIdle, StateID.CharacterWalk, 'Crouch'] as const;
export const IN_THE_AIR = [StateID.CharacterJump, StateID.CharacterFall, 'DoubleJump', 'WallJump'] as const;

/** What the states of all moves share. `M` is all that one remembers between ticks, as flat, plain data. */
export abstract class MoveState<M extends object = object> extends CharacterState<MoveID> implements Move {
  enabled = true;
  private isEntered = false;
  /** The states that lead to it, of those that the machine has. */
  abstract readonly sources: readonly (StateID | MoveID)[];
  /** Names those transitions in diagrams. */
  abstract readonly label: string;

  constructor(
    id: MoveID,
    protected memory: M,
  ) {
    super(id);
  }

  get active(): boolean {
    return this.isEntered;
  }

  IsWanted(): boolean {
    return this.enabled && !this.controller.destroyed && this.canBegin();
  }

  /** Runs at the start of every tick, whatever the state. */
  onTick?(): void;

  /** Runs on `Reset`, whatever the state. */
  onReset?(point: Readonly<Vector>): void;

  // A listener may have destroyed the character while a change of state waited its turn.

  override DoBeforeEntering(): void {
    this.isEntered = true;
    if (this.controller.destroyed) return;
    this.begin();
    // Entered from a Matter event, it must not coast through the step that follows.
    this.Act();
  }

  override DoBeforeLeaving(): void {
    this.isEntered = false;
    if (!this.controller.destroyed) this.end?.();
  }

  override OnSave(): unknown {
    return [this.enabled, this.isEntered, { ...this.memory }];
  }

  override OnRestore([enabled, isEntered, memory]: [boolean, boolean, M]): void {
    this.isEntered = isEntered;
    this.enabled = enabled;
    this.memory = { ...memory };
  }

  /** The rule of entry. It changes nothing, since rival moves ask it too. */
  protected abstract canBegin(): boolean;

  protected abstract begin(): void;

  /** Undoes whatever the move did to the character, however the state is left. */
  protected end?(): void;

  /** Which way the stick leans on each axis: -1, 0 or 1. */
  protected get lean(): Vector {
    const { x, y } = this.fsm.GetStick();
    return { x: Math.abs(x) > LEAN ? Math.sign(x) : 0, y: Math.abs(y) > LEAN ? Math.sign(y) : 0 };
  }

  /** Adds the rows that `land` and `fall` follow. */
  protected addExits(): void {
    this.AddTransition(Transition.CharacterLandToIdle, StateID.CharacterIdle);
    this.AddTransition(Transition.CharacterLandToWalk, StateID.CharacterWalk);
    this.AddTransition(Transition.CharacterFall, StateID.CharacterFall);
  }

  protected land(): void {
    const { fsm } = this;
    fsm.PerformTransition(this.wantsMove() ? Transition.CharacterLandToWalk : Transition.CharacterLandToIdle);
    // A buffered jump is taken now, since by the next tick the buffer could have run out.
    const isOnFoot = [StateID.CharacterIdle, StateID.CharacterWalk].includes(fsm.CurrentStateID as StateID);
    if (isOnFoot && !this.controller.destroyed && fsm.WantsJump()) fsm.CurrentState.Reason();
  }

  protected fall(): void {
    this.fsm.PerformTransition(Transition.CharacterFall);
  }

  protected landOrFall(): void {
    if (this.hasLanded()) this.land();
    else this.fall();
  }

  /** Whether it is falling, and not moving away from that side, as after a `Launch`. */
  protected fallsToward(side: number): boolean {
    const { controller } = this;
    if (side === 0 || controller.IsRising() || this.hasLanded()) return false;
    return speedsOf(controller).x * side > -EPSILON;
  }

  protected releaseGround(): void {
    this.controller.DisableClamping();
    this.controller.DisableSlopeLimit();
  }

  /** Turns at once to the right, for 1, or the left. With `strafe` the heading is the game's. */
  protected face(side: number): void {
    if (!this.tuning.strafe) this.controller.heading = side > 0 ? 0 : Math.PI;
  }

  protected hasPassed(time: number): boolean {
    return this.controller.time >= time - TIME_TOLERANCE;
  }

  protected hasLasted(seconds: number): boolean {
    return this.fsm.timeInState >= seconds - TIME_TOLERANCE;
  }

  /** How much of the coming step lies before that time in the state. It makes a timer exact at any step rate. */
  protected shareOfStepBefore(seconds: number): number {
    if (this.hasLasted(seconds)) return 0;
    return clamp((seconds - this.fsm.timeInState) / this.fsm.deltaTime, 0, 1);
  }
}
