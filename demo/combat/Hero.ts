import type Matter from 'matter-js';
import { StateMachine, type SuperCharacterController, type Vector } from 'matter-character';
import type { Actor } from '../level/Simulation.js';
import type { PlayerInput } from '../player/actions.js';
import { createPlayer } from '../player/createPlayer.js';
import type { Moves, PlayerMachine } from '../player/moves.js';
import { Blade } from './Blade.js';
import { BLOCKING, type Blow, Fighter, PASSING } from './Fighter.js';

const SLASH: Blow = { reach: 42, arc: 3.3, windUp: 0.05 };
const SLASH_SECONDS = 0.34;
const HURT_SECONDS = 0.35;
export const MERCY_SECONDS = 1.2;
const KNOCKBACK = 240;
const BRAKING = 600;

/** The player of the two games. Its movement and its sword run side by side, nested in Alive. */
export class Hero implements Actor {
  readonly name = 'Ember';
  readonly controller: SuperCharacterController;
  readonly fighter: Fighter;
  readonly legs: PlayerMachine;
  readonly moves: Moves;
  /** In side view. From above a slash is a wide sweep, as an enemy's is. */
  readonly blade?: Blade;
  readonly sword = StateMachine.Create<'Ready' | 'Slash'>('sword');
  readonly fsm = StateMachine.Create<'Alive' | 'Hurt' | 'Dead', 'hit'>('player');

  constructor(engine: Matter.Engine, input: PlayerInput, position: Vector, view: 'side' | 'top-down') {
    const collisionFilter = view === 'side' ? PASSING : BLOCKING;
    const { controller, fsm: legs, moves } = createPlayer(engine, input, { position, view, collisionFilter });
    if (view === 'side') this.blade = new Blade(controller, SLASH.reach);
    const fighter = new Fighter(controller, {
      health: 5,
      mercy: MERCY_SECONDS,
      weapon: this.blade,
      isDodging: () => this.fsm.CurrentStateID === 'Alive' && legs.CurrentStateID === 'Dash',
      onHit: (push) => this.reel(push),
    });
    this.controller = controller;
    this.legs = legs;
    this.moves = moves;
    this.fighter = fighter;

    // However many presses came during a slash, only one more follows it.
    function attackPressed(): boolean {
      let presses = 0;
      while (input.ConsumePress('Attack')) presses++;
      return presses > 0;
    }
    function goLimp(): void {
      fighter.Interrupt();
      controller.MoveHorizontal({ x: 0, y: 0 }, 0, BRAKING);
      controller.MoveVertical(legs.tuning.gravity, -legs.tuning.maxFallSpeed);
    }
    const isDead = (): boolean => fighter.isDead;

    // prettier-ignore
    this.sword
      .Build('Ready').SwitchWhen(attackPressed, 'Slash').Complete()
      .Build('Slash').OnEnter(() => fighter.Swing(SLASH)).SwitchAfter(SLASH_SECONDS, 'Ready').Complete();

    // prettier-ignore
    this.fsm
      .Build('Alive').Nest([legs, this.sword]).AddTransition('hit', 'Hurt').Complete()
      .Build('Hurt').OnEnter(goLimp).OnExit(() => input.ClearPresses()).SwitchAfter(HURT_SECONDS, 'Alive').Complete()
      .Build('Dead').OnEnter(goLimp).Complete()
      .anyState.SwitchWhen(isDead, 'Dead');
  }

  get tuning(): PlayerMachine['tuning'] {
    return this.legs.tuning;
  }

  private reel({ x, y }: Vector): void {
    const isSide = this.controller.view === 'side';
    this.fsm.PerformTransition('hit');
    this.controller.velocity = { x: x * KNOCKBACK, y: (isSide ? -1 : y) * KNOCKBACK };
  }
}
