import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { checkFunction, checkNotNegative, checkPositive, checkSeconds } from '../core/checks.js';
import { StateID } from '../fsm/ids.js';
import type { Body } from '../world/matter/types.js';
import { wantsAirJump } from './shared/air.js';
import { checkMachine, checkSideView, findMove, install, resolveOptions } from './shared/install.js';
import type { Move } from './shared/Move.js';
import { IN_THE_AIR, MoveState } from './shared/MoveState.js';
import { setSpeeds, travelTo } from './shared/travel.js';
import { findWall, wallOn, type Wall } from './shared/walls.js';

export interface WallJumpOptions {
  /** Pixels a second down the wall. Less gives more time to aim, and 0 sticks. Default 110. */
  slideSpeed?: number;
  /** Seconds that it holds on once the stick lets go, so that "away, then Jump" works. Default 0.12. */
  clingTime?: number;
  /** Pixels a second away from the wall. More crosses wider shafts. Default 300. */
  kickSpeed?: number;
  /** Seconds in which the stick cannot undo the kick. At 0.05, one wall alone can be climbed. Default 0.18. */
  kickTime?: number;
  /** The jump's height, as a share of `jumpHeight`. Default 1. */
  heightScale?: number;
  /** Which bodies give a grip. Default all that are solid. */
  canGrip?: (body: Body) => boolean;
}

type Options = Required<WallJumpOptions>;

/** A fall is braked to the slide's speed by this many times gravity. */
const BRAKING = 3;

/** Stick into a wall while falling slides down it, and Jump beside one kicks off. Side view only. */
export function addWallJump<S, T>(fsm: CharacterStateMachine<S, T>, options: WallJumpOptions = {}): Move {
  const doing = 'add a wall jump';
  const machine = checkMachine(doing, fsm);
  checkSideView(doing, machine, 'there is no sliding down a wall');
  const resolved = resolveOptions(doing, options, {
    slideSpeed: [110, checkNotNegative],
    clingTime: [0.12, checkSeconds],
    kickSpeed: [300, checkNotNegative],
    kickTime: [0.18, checkPositive],
    heightScale: [1, checkPositive],
    canGrip: [() => true, checkFunction],
  });
  const slide = new WallSlideState(resolved);
  install(doing, machine, slide, new WallJumpState(resolved, slide));
  return slide;
}

class WallSlideState extends MoveState<{ side: number; pushedAt: number }> {
  readonly sources = [StateID.CharacterFall];
  readonly label = 'stick into a wall';

  constructor(readonly options: Options) {
    super('WallSlide', { side: 1, pushedAt: 0 });
    this.addExits();
  }

  /** It stands for the whole move. */
  override get active(): boolean {
    return super.active || findMove(this.fsm, 'WallJump')!.active;
  }

  /** The side that it slides on, or last slid on. */
  get side(): number {
    return this.memory.side;
  }

  Reason(): void {
    const { side, pushedAt } = this.memory;
    const letsGo = this.lean.x !== side && this.hasPassed(pushedAt + this.options.clingTime);
    if (this.hasLanded() || letsGo || !this.gripOn(side)) this.landOrFall();
  }

  Act(): void {
    const { controller, memory, tuning } = this;
    const { slideSpeed } = this.options;
    const { verticalSpeed } = controller;
    const wall = this.gripOn(memory.side);
    if (this.lean.x === memory.side) memory.pushedAt = controller.time + this.fsm.deltaTime;
    if (wall) controller.AttachTo(wall.body);
    // It only closes the gap. To keep pushing would shove a crate that carries it.
    travelTo(controller, { x: memory.side * (wall?.gap ?? 0), y: 0 }, { x: tuning.walkSpeed, y: 0 });
    controller.verticalSpeed = verticalSpeed;
    controller.MoveVertical(tuning.gravity * (verticalSpeed < -slideSpeed ? BRAKING : 1), -slideSpeed);
  }

  protected canBegin(): boolean {
    const side = this.lean.x;
    // In coyote time it has only just walked off an edge, and Jump is still a plain jump.
    return this.fallsToward(side) && !this.fsm.InCoyoteTime() && this.gripOn(side) !== undefined;
  }

  protected begin(): void {
    this.memory.side = findWall(this.controller, this.lean.x)?.side ?? this.memory.side;
    this.face(this.memory.side);
    this.releaseGround();
  }

  protected override end(): void {
    this.controller.Detach();
  }

  private gripOn(side: number): Wall | undefined {
    const wall = wallOn(this.controller, side);
    return wall && this.options.canGrip(wall.body) ? wall : undefined;
  }
}

class WallJumpState extends MoveState {
  readonly sources = [...IN_THE_AIR, 'WallSlide'] as const;
  readonly label = 'Jump at a wall';

  constructor(
    private readonly options: Options,
    private readonly slide: WallSlideState,
  ) {
    super('WallJump', {});
    this.addExits();
  }

  override IsWanted(): boolean {
    return this.slide.enabled && super.IsWanted();
  }

  Reason(): void {
    if (this.hasLanded() || this.hasLasted(this.options.kickTime)) this.landOrFall();
  }

  Act(): void {
    const control = 1 - this.shareOfStepBefore(this.options.kickTime);
    if (control > 0) this.steer(this.tuning.airAcceleration * control);
    this.applyGravity();
  }

  protected canBegin(): boolean {
    const { fsm } = this;
    // A slide is too slow for the press to be kept until it lands.
    const wanted =
      fsm.CurrentStateID === 'WallSlide' ? fsm.WantsJump() && !this.hasLanded() : wantsAirJump(fsm);
    return wanted && this.findGrip(fsm.CurrentStateID) !== undefined;
  }

  protected begin(): void {
    const { controller, fsm, options } = this;
    const away = -(this.findGrip(fsm.previousStateID)?.side ?? this.slide.side);
    this.face(away);
    this.releaseGround();
    setSpeeds(controller, away * options.kickSpeed, 0);
    fsm.StartJump(this.tuning.jumpHeight * options.heightScale);
  }

  private findGrip(from: unknown): Wall | undefined {
    const preferred = from === 'WallSlide' ? this.slide.side : this.lean.x;
    return findWall(this.controller, preferred, this.options.canGrip);
  }
}
