import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { checkNotNegative } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { StateID, Transition } from '../fsm/ids.js';
import type { Vector } from '../geometry/Vector.js';
import { checkMachine, checkSideView, install, resolveOptions } from './shared/install.js';
import type { Move } from './shared/Move.js';
import { IN_THE_AIR, MoveState } from './shared/MoveState.js';

export interface CrouchOptions {
  /** Its height, as a share of its standing height. Less fits lower tunnels. Default 0.5. */
  heightScale?: number;
  /** Its speed, as a share of `walkSpeed`. 0 is a duck on the spot, but for a crawl out of a tunnel. Default 0.45. */
  speedScale?: number;
}

const USUAL_SPEED_SCALE = 0.45;

/** Seconds. Wedged by the shoulders, it slips as it ducks, and to stand at once would wedge it again. */
const SETTLING_TIME = 0.1;

interface Memory {
  /** The height to go back to, and the one that it was given. Both are 0 while it is upright. */
  standing: number;
  crouched: number;
}

/** Stick down on the ground: lower and slower. It stands again when there is room. Side view only. */
export function addCrouch<S, T>(fsm: CharacterStateMachine<S, T>, options: CrouchOptions = {}): Move {
  const doing = 'add crouching';
  const machine = checkMachine(doing, fsm);
  checkSideView(doing, machine, 'stick down is a direction');
  const state = new CrouchState(
    resolveOptions(doing, options, {
      heightScale: [0.5, checkHeightScale],
      speedScale: [USUAL_SPEED_SCALE, checkNotNegative],
    }),
  );
  install(doing, machine, state);
  return state;
}

function checkHeightScale(doing: string, name: string, value: number): void {
  if (!(typeof value === 'number' && value > 0 && value <= 1)) refuse(doing, name, 'above 0, up to 1', value);
}

/** @internal */
export class CrouchState extends MoveState<Memory> {
  readonly sources = [StateID.CharacterIdle, StateID.CharacterWalk, ...IN_THE_AIR];
  readonly label = 'down on the ground';

  constructor(private readonly options: Required<CrouchOptions>) {
    super('Crouch', { standing: 0, crouched: 0 });
    this.addExits();
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
  }

  /** How much lower than its standing height the character is. */
  get stoop(): number {
    const { standing, crouched } = this.memory;
    // A height that the game has given it since is the game's to keep.
    return this.controller.height === crouched ? standing - crouched : 0;
  }

  /** Whatever took it out of a crouch in a tunnel, it comes back on the ground, even with the move disabled. */
  override IsWanted(): boolean {
    return super.IsWanted() || (this.stoop > 0 && !this.controller.destroyed && this.hasLanded());
  }

  /** Another state has it, and there was no room to stand when that began. */
  override onTick(): void {
    if (!this.active) this.stand();
  }

  /** The point is where the centre of the upright character goes. */
  override onReset(point: Readonly<Vector>): void {
    const { controller, stoop } = this;
    if (stoop === 0) return;
    const { up } = controller;
    controller.MoveToTarget({ x: point.x - (up.x * stoop) / 2, y: point.y - (up.y * stoop) / 2 });
    this.stand();
  }

  Reason(): void {
    const { fsm, controller } = this;
    const isDown = this.lean.y < 0;
    const isGrounded = controller.MaintainingGround();
    if (!isGrounded && fsm.WasGrounded() && !controller.IsRising()) fsm.StartCoyoteTime();
    if (fsm.WantsJump() && isDown && controller.DropThrough()) {
      fsm.ConsumeJump();
      this.fall();
    } else if (fsm.WantsJump() && (isGrounded || fsm.InCoyoteTime()) && this.stand()) {
      fsm.PerformTransition(Transition.CharacterJump);
    } else if (!isGrounded) {
      if (!isDown || controller.IsRising() || this.hasLasted(SETTLING_TIME)) this.fall();
    } else if (!isDown && this.stand()) {
      this.land();
    }
  }

  Act(): void {
    const { speedScale } = this.options;
    const mustCrawl = speedScale === 0 && this.lean.y >= 0;
    this.duck();
    this.holdGround();
    this.steer(
      this.tuning.walkAcceleration,
      this.tuning.walkSpeed * (mustCrawl ? USUAL_SPEED_SCALE : speedScale),
    );
    this.applyGravity();
  }

  protected canBegin(): boolean {
    return this.lean.y < 0 && this.hasLanded() && !this.fsm.WantsJump();
  }

  protected begin(): void {
    this.fsm.EndCoyoteTime();
  }

  protected override end(): void {
    this.stand();
  }

  private duck(): void {
    const standing = this.controller.height;
    if (standing === this.memory.crouched) return;
    const crouched = standing * this.options.heightScale;
    if (this.controller.Resize({ height: crouched })) this.memory = { standing, crouched };
  }

  /** Returns false if there is no room. */
  private stand(): boolean {
    const { memory } = this;
    if (this.stoop > 0 && !this.controller.Resize({ height: memory.standing })) return false;
    memory.standing = memory.crouched = 0;
    return true;
  }
}
