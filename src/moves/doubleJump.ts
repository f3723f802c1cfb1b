import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import { checkPositive } from '../core/checks.js';
import { hasFoothold, wantsAirJump } from './shared/air.js';
import { checkUses } from './shared/checks.js';
import { checkMachine, install, resolveOptions } from './shared/install.js';
import type { AirMove } from './shared/Move.js';
import { IN_THE_AIR, MoveState } from './shared/MoveState.js';

export interface DoubleJumpOptions {
  /** Its height, as a share of `jumpHeight`. Under 1 it is a correction, and not a second leap. Default 0.85. */
  heightScale?: number;
  /** How many between footholds. 2 is a triple jump, and `Infinity` is flapping. Default 1. */
  airJumps?: number;
}

interface Memory {
  used: number;
  released: boolean;
}

/** Jump in the air. The ground, a wall, a ledge, a ladder or water gives it back. Both views. */
export function addDoubleJump<S, T>(
  fsm: CharacterStateMachine<S, T>,
  options: DoubleJumpOptions = {},
): AirMove {
  const doing = 'add a double jump';
  const machine = checkMachine(doing, fsm);
  const state = new DoubleJumpState(
    resolveOptions(doing, options, { heightScale: [0.85, checkPositive], airJumps: [1, checkUses] }),
  );
  install(doing, machine, state);
  return state;
}

class DoubleJumpState extends MoveState<Memory> implements AirMove {
  readonly sources = IN_THE_AIR;
  readonly label = 'Jump in the air';

  constructor(private readonly options: Required<DoubleJumpOptions>) {
    super('DoubleJump', { used: 0, released: false });
    this.addExits();
  }

  get usesLeft(): number {
    return Math.max(this.options.airJumps - this.memory.used, 0);
  }

  Refill(): void {
    this.memory.used = 0;
  }

  override onTick(): void {
    if (hasFoothold(this.fsm)) this.Refill();
  }

  override onReset(): void {
    this.Refill();
  }

  Reason(): void {
    if (!this.controller.IsRising()) this.landOrFall();
  }

  Act(): void {
    this.steer(this.tuning.airAcceleration);
    this.applyGravity();
    this.memory.released ||= !this.fsm.IsJumpHeld();
    if (this.memory.released) this.fsm.CutJump();
  }

  protected canBegin(): boolean {
    return this.usesLeft > 0 && wantsAirJump(this.fsm);
  }

  protected begin(): void {
    const { controller, memory } = this;
    const before = controller.verticalSpeed;
    memory.used++;
    memory.released = false;
    this.releaseGround();
    this.fsm.StartJump(this.tuning.jumpHeight * this.options.heightScale);
    // A spring may have thrown it faster than this.
    controller.verticalSpeed = Math.max(controller.verticalSpeed, before);
  }
}
