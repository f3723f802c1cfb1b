import { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkFinite, checkFunction, checkNotNegative, checkVector } from '../core/checks.js';
import { Emitter } from '../core/Emitter.js';
import { refuse } from '../core/errors.js';
import { TIME_TOLERANCE } from '../core/time.js';
import type { AnyState } from '../fsm/FSMState.js';
import { FSMSystem } from '../fsm/FSMSystem.js';
import { StateID, type Transition } from '../fsm/ids.js';
import { vector, type Vector } from '../geometry/Vector.js';
import type { InputSource } from '../input/InputSource.js';
import { CharacterFallState } from './CharacterFallState.js';
import { CharacterIdleState } from './CharacterIdleState.js';
import { CharacterJumpState } from './CharacterJumpState.js';
import { CharacterWalkState } from './CharacterWalkState.js';
import { Controls } from './Controls.js';
import { apexSpeedOf, meanGravity, takeOffSpeed } from './gravity.js';
import { machineOf } from './machineOf.js';
import { type SavedSteering, Steering } from './Steering.js';
import { guarded, resolveTuning, type CharacterTuning } from './tuning.js';

type Saved = readonly [
  steering: SavedSteering,
  pressedAt: number | null,
  leftGroundAt: number | null,
  apexSpeed: number,
  stepLength: number,
  wasGrounded: boolean,
  wasStopped: boolean,
];

/** Once Jump is released, gravity is this many times as strong, which rounds the arc off early. */
const RELEASE_GRAVITY = 3;

/** Idle, Walk, Jump and Fall, driving a controller from an input source. `S` and `T` add a game's own ids. */
export class CharacterStateMachine<S = never, T = never> extends FSMSystem<
  StateID | NoInfer<S>,
  Transition | NoInfer<T>
> {
  /** Change its values at any time. A bad one is refused as it is set. */
  readonly tuning: CharacterTuning;
  /** @internal The same values, without the cost of the guard. */
  readonly unguardedTuning: CharacterTuning;
  /** @internal */
  readonly $controls: Controls;
  /** @internal */
  readonly $steering: Steering;

  /** When the press in the jump buffer was made. Here and below, never is null, which survives JSON. */
  private $pressedAt: number | null = null;
  /** When coyote time began. */
  private $leftGroundAt: number | null = null;
  /** While a jump is held, it is near its top below this speed. Otherwise 0. */
  private $apexSpeed = 0;
  /** The latest `deltaTime` above 0. A second tick between two steps has none. */
  private $stepLength = 0;
  /** The time of the latest `Reason`. An `Act` at the same time is the other half of its tick. */
  private $reasonedAt = 0;
  private $wasGrounded = false;
  private $wasStopped = false;
  private $onTick: Emitter<[]> | undefined = undefined;
  private $onReset: Emitter<[Readonly<Vector>]> | undefined = undefined;

  constructor(
    readonly controller: SuperCharacterController,
    readonly input: InputSource,
    tuning?: Partial<CharacterTuning>,
  ) {
    super('character');
    const doing = 'create a character';
    if (!(controller instanceof SuperCharacterController) || controller.destroyed) {
      refuse(doing, 'controller', 'a SuperCharacterController that has not been destroyed', controller);
    }
    if (typeof input?.GetKey !== 'function' || typeof input.ConsumePress !== 'function') {
      refuse(doing, 'input', 'an input source, such as an InputController or a VirtualInput', input);
    }
    this.unguardedTuning = resolveTuning(tuning);
    this.tuning = guarded(this.unguardedTuning);
    this.$controls = new Controls(this);
    this.$steering = new Steering(controller, this.unguardedTuning);
    controller.useTuning(this.unguardedTuning);
    this.AddState(new CharacterIdleState<S, T>());
    this.AddState(new CharacterWalkState<S, T>());
    this.AddState(new CharacterJumpState<S, T>());
    this.AddState(new CharacterFallState<S, T>());
    machineOf.set(controller, this as CharacterStateMachine<unknown, unknown>);
    // An agent must know the tuning and the camera that its stick will be read by.
    (input as { attachTo?(machine: unknown): void }).attachTo?.(this);
  }

  /** In top-down view, how far the camera is turned, clockwise. At 0, stick up is the world's -y. */
  get cameraAngle(): number {
    return this.$steering.cameraAngle;
  }

  set cameraAngle(angle: number) {
    checkFinite('set cameraAngle', 'cameraAngle', angle);
    this.$steering.cameraAngle = angle;
  }

  /** For springs and knockback: lets go of the ground and enters Fall, with no coyote time. */
  Launch(velocity: Readonly<Vector>): void {
    checkVector('Launch', 'velocity', velocity);
    this.controller.velocity = velocity;
    this.$interrupt(StateID.CharacterFall);
  }

  /** For a respawn: teleports, stops, forgets the timers and enters Idle. */
  Reset(point: Readonly<Vector>): void {
    checkVector('Reset', 'point', point);
    this.controller.MoveToTarget(point);
    this.controller.elevation = 0;
    this.controller.Stop();
    this.$forgetPresses();
    try {
      this.$onReset?.emit(point);
    } finally {
      this.$interrupt(StateID.CharacterIdle);
    }
  }

  /** Listens at the start of each tick, before any guard, whatever the state. Returns an unsubscriber. */
  OnTick(listener: () => void): () => void {
    checkFunction('add a listener', 'listener', listener);
    return (this.$onTick ??= new Emitter()).on(listener);
  }

  /** Listens for `Reset`: after the teleport, and before the change of state. Returns an unsubscriber. */
  OnReset(listener: (point: Readonly<Vector>) => void): () => void {
    checkFunction('add a listener', 'listener', listener);
    return (this.$onReset ??= new Emitter()).on(listener);
  }

  /** The stick, as this tick read it: y points up. */
  GetStick(): Vector {
    const { x, y } = this.$controls.read();
    return vector(x, y);
  }

  /** Whether Jump is held, as this tick read it. */
  IsJumpHeld(): boolean {
    return this.$controls.read().holdsJump;
  }

  /** Whether Jump was pressed, now or within the buffer, and has not been spent. */
  WantsJump(): boolean {
    if (this.$controls.takePresses()) this.$pressedAt = this.controller.time;
    // Presses made while the machine was stopped are of unknown age.
    if (this.$wasStopped) this.$pressedAt = null;
    this.$wasStopped = false;
    if (this.$pressedAt === null) return false;
    return this.controller.time - this.$pressedAt <= this.unguardedTuning.jumpBufferTime + TIME_TOLERANCE;
  }

  /** For how many more seconds the buffer will keep the press of Jump. 0 if it has none. */
  JumpBufferLeft(): number {
    if (!this.WantsJump()) return 0;
    return Math.max(this.unguardedTuning.jumpBufferTime - (this.controller.time - this.$pressedAt!), 0);
  }

  /** As `WantsJump`, and spends the press. */
  ConsumeJump(): boolean {
    const wanted = this.WantsJump();
    this.$pressedAt = null;
    return wanted;
  }

  /**
   * Throws the character up so that, with Jump held, it rises by `height`; spends the press and coyote time.
   * It changes no state: call it from the `DoBeforeEntering` of one that applies gravity.
   */
  StartJump(height: number = this.unguardedTuning.jumpHeight): void {
    checkNotNegative('start a jump', 'height', height);
    this.controller.verticalSpeed = takeOffSpeed(height, this.unguardedTuning);
    this.$apexSpeed = apexSpeedOf(height, this.unguardedTuning);
    this.$wasGrounded = false;
    this.$forgetPresses();
    this.EndCoyoteTime();
  }

  /** Brakes a rise, as releasing Jump does. Call it from `Act`, after gravity. */
  CutJump(): void {
    // Only down to a standstill, so that the fall begins as any other does.
    this.controller.MoveVertical(this.unguardedTuning.gravity * RELEASE_GRAVITY, 0);
  }

  /** Whether it has ground now, or had at the last `Reason` or change of state, and may still jump from it. */
  WasGrounded(): boolean {
    return this.$wasGrounded || this.controller.MaintainingGround();
  }

  /** Whether it walked off an edge less than `coyoteTime` ago. */
  InCoyoteTime(): boolean {
    if (this.$leftGroundAt === null) return false;
    return this.controller.time - this.$leftGroundAt < this.unguardedTuning.coyoteTime - TIME_TOLERANCE;
  }

  /** For the next `coyoteTime` seconds, Fall lets it jump. Call it as a state loses its footing. */
  StartCoyoteTime(): void {
    this.$leftGroundAt = this.controller.time;
  }

  /** Takes that chance away. Landing, jumping, `Launch` and `Reset` all do. */
  EndCoyoteTime(): void {
    this.$leftGroundAt = null;
  }

  /** @internal Gravity for the coming step. */
  $gravity(): number {
    const { controller, unguardedTuning: tuning } = this;
    if (tuning.fallGravityScale === 1 && tuning.apexGravityScale === 1) return tuning.gravity;
    const speed = controller.verticalSpeed;
    if (!this.IsJumpHeld() || speed <= -this.$apexSpeed) this.$apexSpeed = 0;
    if (this.deltaTime > 0) this.$stepLength = this.deltaTime;
    return meanGravity(speed, this.$stepLength, this.$apexSpeed, tuning);
  }

  /** @internal */
  override get $isSuspended(): boolean {
    return this.controller.destroyed;
  }

  /** @internal */
  override $reason(): void {
    this.$controls.expire();
    this.$reasonedAt = this.controller.time;
    if (this.$onTick && this.$isLive) this.$onTick.emit();
    super.$reason();
    if (this.$isLive) this.$wasGrounded = this.controller.MaintainingGround();
  }

  /** @internal */
  override $act(): void {
    if (this.$reasonedAt !== this.controller.time) this.$controls.expire();
    super.$act();
    // This dates any press that the state left unread, so that it expires like any other.
    if (this.$isLive) this.WantsJump();
    this.$controls.expire();
  }

  /** @internal */
  override $enter(state: AnyState): void {
    // A jump goes on into its fall, and no other state takes it over.
    if (state.stateID !== StateID.CharacterFall) this.$apexSpeed = 0;
    this.$wasGrounded = !this.controller.destroyed && this.controller.MaintainingGround();
    super.$enter(state);
  }

  protected override ReadClock(): number {
    return this.controller.time;
  }

  protected override DoBetweenStates(): void {
    if (!this.controller.destroyed) this.controller.ClearCommands();
    this.$steering.forgetCommands();
    if (this.$next) return;
    this.$wasStopped = true;
    this.$controls.expire();
  }

  protected override OnSave(): unknown {
    const { $steering, $pressedAt, $leftGroundAt, $apexSpeed, $stepLength, $wasGrounded, $wasStopped } = this;
    return [
      $steering.save(),
      $pressedAt,
      $leftGroundAt,
      $apexSpeed,
      $stepLength,
      $wasGrounded,
      $wasStopped,
    ] satisfies Saved;
  }

  protected override OnRestore(saved: unknown): void {
    const [steering, pressedAt, leftGroundAt, apexSpeed, stepLength, wasGrounded, wasStopped] =
      saved as Saved;
    this.$steering.restore(steering);
    this.$pressedAt = pressedAt;
    this.$leftGroundAt = leftGroundAt;
    this.$apexSpeed = apexSpeed;
    this.$stepLength = stepLength;
    this.$wasGrounded = wasGrounded;
    this.$wasStopped = wasStopped;
    this.$controls.expire();
  }

  private $forgetPresses(): void {
    this.$controls.takePresses();
    this.$pressedAt = null;
  }

  /** Forgets the ground and any jump, and goes to a state unless it is there already. */
  private $interrupt(id: StateID): void {
    this.EndCoyoteTime();
    this.$apexSpeed = 0;
    this.$wasGrounded = false;
    // Inside a hook, the state that is current now may not be by the time the switch runs.
    if (this.CurrentStateID !== id || !this.$isRunning || this.$queue.isChanging) this.Switch(id);
  }
}
