import { CharacterState, StateID, Transition } from 'matter-character';
import type { Rope } from '../props/Rope.js';
import type { Player } from './createPlayer.js';
import type { Moves, PlayerState } from './moves.js';

/** The stick pumps the swing this hard, up to this speed, and only within this angle of straight down. */
const PUMP = 520;
const TOP_SPEED = 480;
const PUMP_ANGLE = 0.6;
/** It slips down to the knot, so that the swing reaches as far wherever the rope was caught. */
const SLIP_SPEED = 200;
/** Long enough to get clear of the rope after letting go. */
const RECATCH_SECONDS = 0.5;

/** Hangs from a rope, which it catches in passing. The stick swings, and Jump leaps off. */
export class SwingState extends CharacterState<PlayerState> {
  private readyAt = 0;

  constructor(
    private readonly rope: Rope,
    private readonly moves: Moves,
  ) {
    super('Swing');
    this.AddTransition(Transition.CharacterJump, StateID.CharacterJump);
    this.AddTransition(Transition.CharacterFall, StateID.CharacterFall);
  }

  IsWanted(): boolean {
    return this.controller.time >= this.readyAt && this.rope.CanCatch(this.controller);
  }

  override DoBeforeEntering(): void {
    // A press that was meant for a double jump must not throw it off again.
    this.fsm.ConsumeJump();
    this.rope.Catch(this.controller);
    this.moves.doubleJump.Refill();
    this.moves.dash.Refill();
  }

  Reason(): void {
    if (this.rope.holder !== this.controller) this.fsm.PerformTransition(Transition.CharacterFall);
    else if (this.fsm.WantsJump()) this.fsm.PerformTransition(Transition.CharacterJump);
  }

  Act(): void {
    this.rope.Slip(SLIP_SPEED * this.fsm.deltaTime);
    this.steer(Math.abs(this.rope.swing.angle) < PUMP_ANGLE ? PUMP : 0, TOP_SPEED);
    this.applyGravity();
  }

  override DoBeforeLeaving(): void {
    this.readyAt = this.controller.time + RECATCH_SECONDS;
    this.rope.LetGo(this.controller);
  }

  override OnSave(): number {
    return this.readyAt;
  }

  override OnRestore(readyAt: number): void {
    this.readyAt = readyAt;
  }
}

export function addSwing({ fsm, moves }: Pick<Player, 'fsm' | 'moves'>, rope: Rope): void {
  const swing = new SwingState(rope, moves);
  fsm.AddState(swing);
  fsm.anyState.SwitchWhen(() => swing.IsWanted(), 'Swing', { label: 'at the rope' });
}
