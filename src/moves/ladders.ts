import type Matter from 'matter-js';
import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkPositive, checkSeconds } from '../core/checks.js';
import { StateID, Transition } from '../fsm/ids.js';
import { clamp } from '../geometry/scalars.js';
import { SEAM, TOUCH } from '../geometry/tolerances.js';
import { checkMachine, checkSideView, install, resolveOptions } from './shared/install.js';
import type { Move } from './shared/Move.js';
import { IN_THE_AIR, MoveState, ON_FOOT } from './shared/MoveState.js';
import {
  clearanceOver,
  column,
  distanceTo,
  isWalkable,
  join,
  least,
  row,
  type Span,
} from './shared/spans.js';
import { setSpeeds, travelTo } from './shared/travel.js';

export interface LadderOptions {
  /** How fast it climbs, as a share of `walkSpeed`. Default 0.6. */
  speedScale?: number;
  /** Seconds in the air, after leaving one, before it can grab again. Less makes hopping up quicker. Default 0.3. */
  regrabTime?: number;
}

// Shares of the character's height. None is a likely size for a tile, so that rounding never decides.
/** A ladder leads to a floor that it stops this far short of, or stands this far out of. */
const SHORTFALL = 0.55;
const HANDRAIL = 0.7;
/** It leads to the top of a solid floor beside it that is this far above its end, as through a hole. */
const LANDING = 0.7;
/** It is not grabbed for less of a climb than this. */
const WORTH_A_CLIMB = 0.45;

/** One ladder, of however many tiles. Its places are offsets from the character's centre. */
interface Ladder {
  body: Matter.Body;
  /** The range in which the character's centre climbs. On all but a wide one, both are its middle. */
  left: number;
  right: number;
  /** The range of the soles: from its end or the solid ground, to its end or the floor that it leads to. */
  bottom: number;
  top: number;
}

/** Stick up or down in a sensor with `{ ladder: true }`. It tops out onto the floor above. Side view only. */
export function addLadders<S, T>(fsm: CharacterStateMachine<S, T>, options: LadderOptions = {}): Move {
  const doing = 'add ladders';
  const machine = checkMachine(doing, fsm);
  checkSideView(doing, machine, 'stick up is a direction');
  const state = new LadderState(
    resolveOptions(doing, options, { speedScale: [0.6, checkPositive], regrabTime: [0.3, checkSeconds] }),
  );
  install(doing, machine, state);
  return state;
}

class LadderState extends MoveState<{ readyAt: number }> {
  readonly sources = [...ON_FOOT, ...IN_THE_AIR, 'Swim', 'WallSlide'] as const;
  readonly label = 'up or down at a ladder';

  constructor(private readonly options: Required<LadderOptions>) {
    super('Ladder', { readyAt: 0 });
    this.addExits();
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
  }

  Reason(): void {
    const { controller, fsm } = this;
    const ladder = findLadder(controller);
    const way = this.lean.y;
    if (fsm.WantsJump()) {
      fsm.PerformTransition(Transition.CharacterJump);
    } else if (!ladder) {
      if (!this.hasLanded()) fsm.StartCoyoteTime();
      this.landOrFall();
    } else if (way > 0 && this.isAtTop(ladder)) {
      if (controller.MaintainingGround()) this.land();
    } else if (this.hasLanded() && !this.leadsOn(ladder, way)) {
      this.land();
    }
  }

  Act(): void {
    const { controller, lean } = this;
    const ladder = findLadder(controller);
    this.memory.readyAt = controller.time + this.options.regrabTime;
    if (!ladder) return setSpeeds(controller, 0, 0);
    const stick = this.fsm.GetStick();
    const speed = this.tuning.walkSpeed * this.options.speedScale;
    controller.AttachTo(ladder.body);
    if (lean.y < 0) controller.DropThrough();
    if (lean.x !== 0) this.face(lean.x);

    // While it climbs it keeps to the ladder. Otherwise the stick can take it off the side.
    const keepsOn = lean.x === 0 || (lean.y !== 0 && !this.canStepOff(ladder));
    const sideways = lean.x === 0 ? 0 : lean.x * Infinity;
    const x = keepsOn ? clamp(sideways, ladder.left, ladder.right) : sideways;
    const y = lean.y > 0 ? Math.max(ladder.top - this.soles, 0) : lean.y < 0 ? -Infinity : 0;
    // A diagonal on the keys climbs as fast as straight up does.
    const push = Math.min(Math.abs(stick.y) * Math.SQRT2, 1);
    travelTo(controller, { x, y }, { x: speed, y: speed * push });
  }

  protected canBegin(): boolean {
    const way = this.lean.y;
    if (way === 0) return false;
    // On the ground, a press of Jump is a jump or a drop.
    if (this.hasLanded() ? this.fsm.WantsJump() : !this.hasPassed(this.memory.readyAt)) return false;
    const ladder = findLadder(this.controller);
    return ladder !== undefined && this.leadsOn(ladder, way);
  }

  protected begin(): void {
    this.fsm.EndCoyoteTime();
    this.releaseGround();
  }

  protected override end(): void {
    this.controller.Detach();
  }

  override onReset(): void {
    this.memory.readyAt = 0;
  }

  private get soles(): number {
    return -this.controller.height / 2;
  }

  private isAtTop({ top }: Ladder): boolean {
    return top - this.soles < TOUCH;
  }

  /** Whether the stick is up and toward a floor beside its top. */
  private canStepOff(ladder: Ladder): boolean {
    const { controller, lean, soles } = this;
    if (lean.y <= 0 || !this.isAtTop(ladder)) return false;
    const beside = column(controller, lean.x * controller.width, soles - controller.stepHeight, soles);
    return beside.some(({ kind, max }) => kind !== 'sensor' && max <= soles + SEAM);
  }

  /** Whether enough of it lies that way to be worth a climb. */
  private leadsOn({ bottom, top }: Ladder, way: number): boolean {
    const { soles } = this;
    const enough = WORTH_A_CLIMB * this.controller.height;
    if (way > 0) return top - soles > (this.controller.MaintainingGround() ? enough : 0);
    return way < 0 && soles - bottom > enough;
  }
}

function isRung({ kind, surface }: Span): boolean {
  return kind === 'sensor' && surface.ladder === true;
}

/** The ladder that the character is in, or on top of. */
function findLadder(controller: SuperCharacterController): Ladder | undefined {
  const { width, height } = controller;
  // Beside it first, and then below, where a ladder may end under a thick floor.
  for (const share of [0, 0.5, -0.5, -1, -1.5]) {
    const rungs = row(controller, share * height, -2 * width, 2 * width).filter(isRung);
    const nearest = least(rungs, (rung) => distanceTo(rung, 0));
    if (!nearest || distanceTo(nearest, 0) >= width / 2) continue;
    const { min, max } = join(rungs).find((span) => span.min <= nearest.min)!;
    const margin = max - min > 2 * width + SEAM ? width / 2 : (max - min) / 2;
    const [left, right] = [min + margin, max - margin];
    const extent = findExtent(controller, clamp(0, left, right), share * height);
    if (extent) return { body: nearest.body, left, right, ...extent };
  }
  return undefined;
}

/** The ends of the ladder through a point, if the character is between them. */
function findExtent(
  controller: SuperCharacterController,
  x: number,
  y: number,
): Pick<Ladder, 'bottom' | 'top'> | undefined {
  const { width, height } = controller;
  const soles = -height / 2;
  const spans = column(controller, x, -3 * height, 3 * height);
  const run = least(join(spans.filter(isRung)), (span) => distanceTo(span, y));
  if (!run) return undefined;

  const floor = spans.find(
    (span) =>
      span.kind === 'one-way' &&
      isWalkable(controller, span) &&
      span.min <= run.max + SHORTFALL * height &&
      span.max >= Math.max(run.max - HANDRAIL * height, run.min + WORTH_A_CLIMB * height),
  );
  const floorTop = floor && floor.max + clearanceOver(floor, width / 2);
  const top = floorTop ?? findLanding(controller, x, run.max) ?? run.max;
  const ground = spans.find(({ kind, max }) => kind === 'solid' && max < 0);
  const bottom = Math.max(run.min, ground?.max ?? -Infinity);
  return soles <= Math.max(top, run.max) + SEAM ? { bottom, top } : undefined;
}

/** The lowest top of a solid floor, to either side, that a ladder which ends at `end` leads up to. */
function findLanding(controller: SuperCharacterController, x: number, end: number): number | undefined {
  const { width, height } = controller;
  const tops = [-1.5, -1, 1, 1.5].flatMap((share) => {
    const spans = column(controller, x + share * width, end - SEAM, end + height);
    return join(spans.filter(({ kind }) => kind === 'solid')).filter(
      (span) => span.max <= end + LANDING * height && isWalkable(controller, span),
    );
  });
  const lowest = least(tops, ({ max }) => max);
  return lowest && Math.max(lowest.max, end);
}
