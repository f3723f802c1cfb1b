import type Matter from 'matter-js';
import {
  FSMSystem,
  ledgeAhead,
  SuperCharacterController,
  type Vector,
  VirtualInput,
  wallAhead,
} from 'matter-character';
import { Fighter, PASSING } from '../combat/Fighter.js';
import { Enemy } from './Enemy.js';
import {
  AttackState,
  DeadState,
  HurtState,
  type KnightEvent,
  type KnightStateID,
  RunState,
  WaitState,
  WalkState,
} from './knightStates.js';
import { METRE, type NpcSnapshot } from './Npc.js';

export const KNIGHT_SIGHT = { range: 7 * METRE, coneAngle: 1 };
/** It decides ten times a second, and acts on every step. */
const THOUGHT_INTERVAL = 0.1;
/** Enough to stop in, from a run, between two thoughts. */
const LOOK_AHEAD = 14;

/** Paces between walls and ledges, and runs at the player. Side view, written as class states. */
export class Knight extends Enemy<VirtualInput> {
  readonly name = 'Knight';
  readonly fighter = new Fighter(this.controller, {
    health: 3,
    mercy: 0.5,
    onHit: (push) => this.onHit(push),
  });
  override readonly memory = { direction: -1, sinceThought: 0, seenAt: 0 };
  readonly brain = new FSMSystem<KnightStateID, KnightEvent>('knight');
  private readonly hurt = new HurtState(this);

  constructor(engine: Matter.Engine, position: Vector) {
    const controller = new SuperCharacterController(engine, { position, collisionFilter: PASSING });
    controller.heading = Math.PI;
    super(controller, new VirtualInput(), { walkSpeed: 60, runSpeed: 160, airAcceleration: 300 });

    const states = [WalkState, WaitState, RunState, AttackState, DeadState].map((State) => new State(this));
    for (const state of [...states, this.hurt]) this.brain.AddState(state);
    this.brain.anyState.AddTransition('hit', 'Hurt');
    this.brain.anyState.SwitchWhen(() => this.fighter.isDead, 'Dead', { label: 'isDead' });
  }

  get state(): KnightStateID {
    return this.brain.CurrentStateID;
  }

  SeesFoe(): boolean {
    return this.fighter.Sees(this.foe, KNIGHT_SIGHT);
  }

  /** Whether a wall or a ledge is in the way that it means to go. */
  IsBlocked(): boolean {
    const { controller } = this;
    const hasTurned = controller.GetForward().x * this.memory.direction > 0;
    return hasTurned && (wallAhead(controller, LOOK_AHEAD) || ledgeAhead(controller, LOOK_AHEAD));
  }

  Move(pace: 'stand' | 'walk' | 'run'): void {
    this.input.Set('inputV', { x: pace === 'stand' ? 0 : this.memory.direction, y: 0 });
    this.input.Set('Run', pace === 'run');
  }

  /** A generator cannot be copied, so the knockback's coroutine is set aside, and begun again with the time left. */
  override Save(): NpcSnapshot {
    this.hurt.Suspend();
    const snapshot = super.Save();
    this.hurt.Resume();
    return snapshot;
  }

  override Restore(snapshot: NpcSnapshot): void {
    super.Restore(snapshot);
    this.hurt.Resume();
  }

  protected override think(dt: number): void {
    const { brain, memory } = this;
    memory.sinceThought += dt;
    if (memory.sinceThought + dt / 2 >= THOUGHT_INTERVAL) {
      brain.Reason(memory.sinceThought);
      memory.sinceThought = 0;
    }
    brain.Act(dt);
  }

  private onHit(push: Vector): void {
    // It turns on the attacker, and its thoughts fall in step with the knockback.
    Object.assign(this.memory, { direction: push.x > 0 ? -1 : 1, sinceThought: 0 });
    this.brain.PerformTransition('hit');
  }
}
