import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { checkPositive, checkSeconds } from '../core/checks.js';
import { fail, refuse, show } from '../core/errors.js';
import { StateID, Transition } from '../fsm/ids.js';
import { atan2, cos, sin } from '../geometry/trig.js';
import type { InputSource } from '../input/InputSource.js';
import { hasFoothold } from './shared/air.js';
import { checkUses } from './shared/checks.js';
import { checkMachine, install, resolveOptions } from './shared/install.js';
import type { AirMove } from './shared/Move.js';
import { IN_THE_AIR, MoveState, ON_FOOT } from './shared/MoveState.js';
import { setSpeeds } from './shared/travel.js';
import { findWall } from './shared/walls.js';

export interface DashOptions {
  /** Pixels a second. It goes `speed` × `duration`. Default 760. */
  speed?: number;
  /** Seconds. Shorter is a blink, and longer a glide. Default 0.18. */
  duration?: number;
  /** Seconds from the end of one to the start of the next. Less lets dashes replace running. Default 0.45. */
  cooldown?: number;
  /** How many between footholds. 0 keeps it to the ground, and `Infinity` crosses any gap. Default 1. */
  airDashes?: number;
  /** The input's action that sets it off. Default `'Dash'`. */
  action?: string;
}

/** So that an input source that always says yes cannot hang a tick. */
const MAX_PRESSES = 100;

interface Memory {
  /** Whether the action was pressed since the tick before. A press that cannot be used is not kept. */
  isPressed: boolean;
  hasTicked: boolean;
  readyAt: number;
  usedInAir: number;
  /** The heading along which it dashes. */
  direction: number;
  wasGrounded: boolean;
}

/** The action `Dash`: a short, level burst along the stick, or else straight ahead. Both views. */
export function addDash<S, T>(fsm: CharacterStateMachine<S, T>, options: DashOptions = {}): AirMove {
  const doing = 'add a dash';
  const machine = checkMachine(doing, fsm);
  const resolved = resolveOptions(doing, options, {
    speed: [760, checkPositive],
    duration: [0.18, checkPositive],
    cooldown: [0.45, checkSeconds],
    airDashes: [1, checkUses],
    action: ['Dash', checkActionName],
  });
  checkHasAction(doing, machine.input, resolved.action);
  const state = new DashState(resolved);
  install(doing, machine, state);
  return state;
}

function checkActionName(doing: string, name: string, value: string): void {
  if (typeof value === 'string' && value !== 'Jump') return;
  refuse(doing, name, 'the name of an action other than Jump', value);
}

/** A source that lists no actions is taken on trust. */
function checkHasAction(doing: string, { actions }: InputSource, action: string): void {
  if (!actions || action === 'Run' || actions.includes(action)) return;
  fail(
    doing,
    `the input has no action ${show(action)}`,
    `Create it with one: new InputController({ actions: { ${action}: { keys: ['KeyX'], buttons: [2] } } }), ` +
      `or new VirtualInput({ actions: ['${action}'] }). Or name another with the option "action".`,
  );
}

class DashState extends MoveState<Memory> implements AirMove {
  readonly sources = [...ON_FOOT, ...IN_THE_AIR, 'WallSlide', 'Ladder'] as const;
  readonly label: string;

  constructor(private readonly options: Required<DashOptions>) {
    super('Dash', {
      isPressed: false,
      hasTicked: false,
      readyAt: 0,
      usedInAir: 0,
      direction: 0,
      wasGrounded: false,
    });
    this.label = `${options.action} pressed`;
    this.addExits();
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
  }

  get usesLeft(): number {
    return Math.max(this.options.airDashes - this.memory.usedInAir, 0);
  }

  /** Whether the last dash has yet to end and cool down. */
  get isCooling(): boolean {
    return !this.hasPassed(this.memory.readyAt);
  }

  Refill(): void {
    this.memory.usedInAir = 0;
  }

  override onTick(): void {
    const { fsm, memory } = this;
    // Presses made while the machine was stopped are of unknown age.
    const hasRestarted = memory.hasTicked && fsm.previousStateID === undefined && fsm.timeInState === 0;
    memory.isPressed = this.takePresses() && !hasRestarted;
    memory.hasTicked = true;
    if (hasFoothold(fsm)) this.Refill();
  }

  override onReset(): void {
    this.takePresses();
    this.Refill();
    this.memory.isPressed = false;
    this.memory.readyAt = 0;
  }

  Reason(): void {
    const { fsm, memory } = this;
    if (memory.wasGrounded && !this.hasLanded()) fsm.StartCoyoteTime();
    const jumps = fsm.WantsJump() && (this.hasLanded() || fsm.InCoyoteTime());
    if (!jumps && !this.hasLasted(this.options.duration)) return;
    // Only here, and not on leaving: a launch or a game's state that cuts it short sets a velocity of its own.
    this.move(this.exitSpeed);
    if (jumps) fsm.PerformTransition(Transition.CharacterJump);
    else this.landOrFall();
  }

  Act(): void {
    const { exitSpeed, options } = this;
    this.move(exitSpeed + (options.speed - exitSpeed) * this.shareOfStepBefore(options.duration));
    this.memory.wasGrounded = this.hasLanded();
    if (this.memory.wasGrounded) this.holdGround();
    else this.releaseGround();
  }

  protected canBegin(): boolean {
    return this.memory.isPressed && !this.isCooling && (this.usesLeft > 0 || this.hasLanded());
  }

  protected begin(): void {
    const { controller, memory, options } = this;
    memory.isPressed = false;
    memory.readyAt = controller.time + options.duration + options.cooldown;
    if (!this.hasLanded()) memory.usedInAir++;
    memory.direction = controller.view === 'side' ? this.aimSideways() : this.aimFromAbove();
    // A turn takes time, and it must not dash backward meanwhile.
    if (!this.tuning.strafe) controller.heading = memory.direction;
  }

  /** It comes out at a run, so that a dash flows on and does not fling it. */
  private get exitSpeed(): number {
    return Math.min(this.tuning.runSpeed, this.options.speed);
  }

  private aimSideways(): number {
    const { controller, fsm } = this;
    const wall = fsm.previousStateID === 'WallSlide' ? findWall(controller, this.lean.x) : undefined;
    if (wall) return wall.side > 0 ? Math.PI : 0;
    const goesRight = this.wantsMove() ? fsm.GetStick().x > 0 : Math.abs(controller.heading) <= Math.PI / 2;
    return goesRight ? 0 : Math.PI;
  }

  private aimFromAbove(): number {
    const { x, y } = this.fsm.GetStick();
    return this.wantsMove() ? this.fsm.cameraAngle + atan2(-y, x) : this.controller.heading;
  }

  private move(speed: number): void {
    const { controller } = this;
    const { direction } = this.memory;
    if (controller.view === 'side') return setSpeeds(controller, direction === 0 ? speed : -speed, 0);
    controller.velocity = { x: cos(direction) * speed, y: sin(direction) * speed };
    controller.verticalSpeed = 0;
  }

  private takePresses(): boolean {
    const input = this.input as InputSource<string>;
    let presses = 0;
    while (presses < MAX_PRESSES && input.ConsumePress(this.options.action)) presses++;
    return presses > 0;
  }
}
