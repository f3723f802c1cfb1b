import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { linecast, pathIsClear } from '../controller/linecast.js';
import { checkFunction, checkPositive, checkSeconds } from '../core/checks.js';
import { StateID, Transition } from '../fsm/ids.js';
import { clamp } from '../geometry/scalars.js';
import { FOOTHOLD, SEAM, SKIN, TOUCH } from '../geometry/tolerances.js';
import type { Vector } from '../geometry/Vector.js';
import type { Body } from '../world/matter/types.js';
import { checkMachine, checkSideView, install, resolveOptions } from './shared/install.js';
import type { Move } from './shared/Move.js';
import { MoveState } from './shared/MoveState.js';
import { clearanceOver, column, isWalkable, join, least, type Span } from './shared/spans.js';
import { setSpeeds, travelTo } from './shared/travel.js';
import { MAX_LEAN, REACH, wallOn } from './shared/walls.js';

export interface LedgeGrabOptions {
  /** Seconds from hanging to standing. Less is a vault, and more a heave. Default 0.3. */
  climbTime?: number;
  /** Seconds after letting go before it can grab again. Default 0.3. */
  regrabTime?: number;
  /** Which bodies give a grip. Default all that are solid. */
  canGrip?: (body: Body) => boolean;
}

export interface LedgeGrab extends Move {
  /** Whether it is pulling itself up, and not just hanging. */
  readonly climbing: boolean;
}

// Shares of the character's height.
/** How far above its centre it holds the ledge. */
const HANDS = 0.4;
/** It catches a ledge from the level of its centre up to this far above. */
const CATCH = 0.65;
/** The gap above a ledge that the hands need. */
const HAND_ROOM = 1 / 8;

/** How fast a catch brings the hands to the ledge, in heights a second. */
const SNAP_SPEED = 6;
/** A climb ends with the centre this share of the width past the edge. */
const INSET = 1 / 4;
/** The share of a climb's time that is spent rising. The rest takes it over the edge. */
const RISING = 2 / 3;

/** Its places are offsets from the character's centre. */
interface Ledge {
  top: Span;
  /** How far the character's side is from the edge. Below 0, it is under an overhang. */
  gap: number;
  /** How far in from the edge `top` was measured. */
  grip: number;
}

interface Memory {
  side: number;
  readyAt: number;
  /** How far the ledge was from the hands on the last tick. */
  slack: number;
  /** A climb rises beside the ledge, and then crosses its edge. */
  phase: 'hang' | 'rise' | 'cross';
  /** The time in the state at which that part of the climb ends. */
  phaseEnd: number;
  /** How far the climb goes sideways. */
  across: number;
}

/** Falling past a ledge with the stick toward it. Up or Jump climbs, and down lets go. Side view only. */
export function addLedgeGrab<S, T>(
  fsm: CharacterStateMachine<S, T>,
  options: LedgeGrabOptions = {},
): LedgeGrab {
  const doing = 'add a ledge grab';
  const machine = checkMachine(doing, fsm);
  checkSideView(doing, machine, 'there is no falling past a ledge');
  const state = new LedgeGrabState(
    resolveOptions(doing, options, {
      climbTime: [0.3, checkPositive],
      regrabTime: [0.3, checkSeconds],
      canGrip: [() => true, checkFunction],
    }),
  );
  install(doing, machine, state);
  return state;
}

class LedgeGrabState extends MoveState<Memory> implements LedgeGrab {
  // A jump is over a tick before Fall begins, and a long step would cost it the top of its reach.
  readonly sources = [StateID.CharacterJump, 'DoubleJump', StateID.CharacterFall, 'WallSlide'] as const;
  readonly label = 'falling past a ledge';

  constructor(readonly options: Required<LedgeGrabOptions>) {
    super('LedgeGrab', { side: 1, readyAt: 0, slack: 0, phase: 'hang', phaseEnd: 0, across: 0 });
    this.addExits();
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
  }

  get climbing(): boolean {
    return this.memory.phase !== 'hang';
  }

  override onReset(): void {
    this.memory.readyAt = 0;
  }

  Reason(): void {
    const { fsm, lean } = this;
    const { side } = this.memory;
    if (this.climbing) return this.continueClimb();
    const ledge = this.heldLedge();
    if (!ledge || lean.y < 0 || this.hasLanded()) this.landOrFall();
    else if (lean.x === -side && fsm.WantsJump()) fsm.PerformTransition(Transition.CharacterJump);
    else if (fsm.ConsumeJump() || lean.y > 0) this.startClimb(ledge);
  }

  Act(): void {
    const { controller, memory } = this;
    memory.readyAt = controller.time + this.options.regrabTime;
    if (memory.phase === 'hang') this.hang();
    if (memory.phase !== 'cross') return;
    setSpeeds(controller, (memory.across / this.crossTime) * this.shareOfStepBefore(memory.phaseEnd), 0);
  }

  protected canBegin(): boolean {
    const { lean } = this;
    if (lean.y < 0 || !this.fallsToward(lean.x) || !this.hasPassed(this.memory.readyAt)) return false;
    const ledge = this.findLedge(lean.x, 0, this.catchHeight);
    return ledge !== undefined && this.hasRoomToHang(ledge);
  }

  protected begin(): void {
    const { fsm, memory } = this;
    memory.side = this.lean.x || memory.side;
    memory.slack = Math.max(this.hands, this.catchHeight - this.hands);
    this.face(memory.side);
    this.releaseGround();
    fsm.EndCoyoteTime();
    // Only a new press climbs.
    fsm.ConsumeJump();
  }

  protected override end(): void {
    this.memory.phase = 'hang';
    this.controller.Detach();
  }

  private get hands(): number {
    return HANDS * this.controller.height;
  }

  private get crossTime(): number {
    return (1 - RISING) * this.options.climbTime;
  }

  /** No less than the last step fell, so that no ledge slips by between two ticks. */
  private get catchHeight(): number {
    const { height, verticalSpeed } = this.controller;
    return Math.max(CATCH * height, HAND_ROOM * height - verticalSpeed * this.fsm.deltaTime);
  }

  private hang(): void {
    const { controller, memory } = this;
    const ledge = this.heldLedge();
    if (!ledge) return setSpeeds(controller, 0, 0);
    const gap = Math.min(ledge.gap, wallOn(controller, memory.side)?.gap ?? Infinity);
    // To press on what it touches would shove a crate that carries it.
    const offset = { x: gap > 0 && gap < TOUCH ? 0 : memory.side * gap, y: ledge.top.max - this.hands };
    const speed = SNAP_SPEED * controller.height;
    memory.slack = Math.abs(offset.y);
    controller.AttachTo(ledge.top.body);
    travelTo(controller, offset, { x: speed, y: speed });
  }

  /** Does nothing while it is still above the ledge, or if there is no room on the way up or on top. */
  private startClimb({ top, gap, grip }: Ledge): void {
    const { controller, memory } = this;
    const { width, height } = controller;
    const across = memory.side * (gap + width / 2 + INSET * width);
    // A sloping top is highest at its edge, or else where the character's front will be.
    const toHighest = top.normal.x * memory.side > 0 ? grip : Math.max(width / 2 + INSET * width - grip, 0);
    const above: Vector = { x: 0, y: top.max + clearanceOver(top, toHighest) + height / 2 + SKIN };
    if (above.y <= 0 || !pathIsClear(controller, { x: 0, y: 0 }, above)) return;
    if (!pathIsClear(controller, above, { x: across, y: above.y })) return;
    const seconds = RISING * this.options.climbTime;
    memory.phase = 'rise';
    memory.phaseEnd = this.fsm.timeInState + seconds;
    memory.across = across;
    // One command brakes it to a stop at exactly that height, at any step rate.
    controller.ClearCommands();
    setSpeeds(controller, 0, (2 * above.y) / seconds);
    controller.MoveVertical((2 * above.y) / (seconds * seconds), 0);
  }

  private continueClimb(): void {
    const { memory } = this;
    if (!this.hasLasted(memory.phaseEnd)) return;
    if (memory.phase === 'cross') return this.finishClimb();
    memory.phase = 'cross';
    memory.phaseEnd = this.fsm.timeInState + this.crossTime;
  }

  private finishClimb(): void {
    setSpeeds(this.controller, 0, 0);
    if (this.controller.MaintainingGround()) this.land();
    else this.fall();
  }

  private heldLedge(): Ledge | undefined {
    const { side, slack } = this.memory;
    const range = slack + HAND_ROOM * this.controller.height;
    return this.findLedge(side, this.hands - range, this.hands + range);
  }

  /** A ledge on one side, between two heights. Over a wall that leans back, the hands reach further. */
  private findLedge(side: number, min: number, max: number): Ledge | undefined {
    const { controller } = this;
    const reach = controller.width * (1 / 2 + REACH) + FOOTHOLD;
    const near = this.ledgeAt(side * reach, min, max);
    if (near || !(this.active || wallOn(controller, side))) return near;
    return this.ledgeAt(side * (reach + MAX_LEAN * controller.height), min, max);
  }

  /** Of the ledges whose tops are at `x`, the nearest to the hands. */
  private ledgeAt(x: number, min: number, max: number): Ledge | undefined {
    const { controller } = this;
    const { width, height } = controller;
    const room = HAND_ROOM * height;
    const solids = column(controller, x, min, max + room).filter(({ kind }) => kind === 'solid');
    const tops = join(solids, room).filter(
      (span) =>
        span.max >= min && span.max <= max && isWalkable(controller, span) && this.options.canGrip(span.body),
    );
    const top = least(tops, (span) => Math.abs(span.max - this.hands));
    if (!top) return undefined;
    // Low enough to meet the face under a top that slopes.
    const depth = Math.min(clearanceOver(top, Math.abs(x) - width / 2) + SEAM, (top.max - top.min) / 2);
    const y = top.max - depth;
    const face = linecast(controller, { x: 0, y }, { x, y }).find(({ kind }) => kind === 'solid');
    if (!face || face.enter <= 0) return undefined;
    // An overhang is nearer still at the top.
    const edge = face.enter + depth * clamp(face.normal.y / Math.abs(face.normal.x), -1, 0);
    return { top, gap: edge - width / 2, grip: Math.abs(x) - edge };
  }

  /** At a ledge that is lower than this, its feet would reach the floor. */
  private hasRoomToHang({ top }: Ledge): boolean {
    const { controller } = this;
    const { width, height } = controller;
    const soles = -height / 2;
    const lowest = soles - Math.max(this.hands - top.max, 0) - SEAM;
    const isFloor = (span: Span): boolean =>
      span.kind !== 'sensor' && span.max <= soles + SEAM && span.normal.y > MAX_LEAN;
    return [0, width / 2 - SEAM, SEAM - width / 2].every(
      (x) => !column(controller, x, lowest, soles).some(isFloor),
    );
  }
}
