import type Matter from 'matter-js';
import { StateMachine, SuperCharacterController, type Vector, VirtualInput } from 'matter-character';
import { Fighter, PASSING } from '../combat/Fighter.js';
import { createBrawl, createFury, createStomp } from './bossPhases.js';
import { Enemy } from './Enemy.js';
import { METRE } from './Npc.js';

export const WAKING_RANGE = 9 * METRE;
const HEALTH_IN_A_PHASE = 10;

type BossState = 'Asleep' | 'Brawl' | 'Stomp' | 'Fury' | 'Dead';

/** Fights in three phases, by its health. Side view, written as a machine with another nested in each phase. */
export class Boss extends Enemy<VirtualInput> {
  readonly name = 'Boss';
  readonly fighter = new Fighter(this.controller, { health: 3 * HEALTH_IN_A_PHASE });
  readonly phases = { Brawl: createBrawl(this), Stomp: createStomp(this), Fury: createFury(this) };
  readonly brain = this.createBrain();

  constructor(engine: Matter.Engine, position: Vector) {
    const options = { position, width: 44, height: 84, collisionFilter: PASSING };
    const controller = new SuperCharacterController(engine, options);
    controller.heading = Math.PI;
    super(controller, new VirtualInput(), { walkSpeed: 110, runSpeed: 360, jumpHeight: 130, gravity: 1200 });
  }

  /** The phase, and the state within it: `Stomp/Leap`. */
  get state(): string {
    const id = this.brain.CurrentStateID;
    return id === 'Asleep' || id === 'Dead' ? id : `${id}/${this.phases[id].CurrentStateID}`;
  }

  /** Pushes the stick: −1 is left, and 1 right. */
  Move(x: number, isRunning = false): void {
    this.input.Set('inputV', { x, y: 0 });
    this.input.Set('Run', isRunning);
  }

  /** Heads for the foe, and eases off as it comes level. */
  Approach(isRunning = false): void {
    this.Move((this.foe.controller.position.x - this.controller.position.x) / (3 * METRE), isRunning);
  }

  private createBrain(): StateMachine<BossState> {
    const { fighter, phases } = this;
    const isDisturbed = (): boolean => fighter.Sees(this.foe, { range: WAKING_RANGE });
    const hasTwoThirdsLeft = (): boolean => fighter.health <= 2 * HEALTH_IN_A_PHASE;
    const hasOneThirdLeft = (): boolean => fighter.health <= HEALTH_IN_A_PHASE;
    const isDead = (): boolean => fighter.isDead;

    // prettier-ignore
    const brain = StateMachine.Create<BossState>('boss')
      .Build('Asleep').SwitchWhen(isDisturbed, 'Brawl').Complete()
      .Build('Brawl').Nest(phases.Brawl).SwitchWhen(hasTwoThirdsLeft, 'Stomp').Complete()
      .Build('Stomp').Nest(phases.Stomp).SwitchWhen(hasOneThirdLeft, 'Fury').Complete()
      .Build('Fury').Nest(phases.Fury).Complete()
      .Build('Dead').Complete();
    brain.anyState.SwitchWhen(isDead, 'Dead');
    // An attack does not outlast its phase.
    brain.OnTransition(() => fighter.Interrupt());
    return brain;
  }

  /** The controls are let go on each tick, so a state holds only those that it needs. */
  protected override think(dt: number): void {
    this.Move(0);
    super.think(dt);
  }
}
