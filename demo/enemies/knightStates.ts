import { type Coroutine, FSMState, WaitForSeconds } from 'matter-character';
import type { Blow } from '../combat/Fighter.js';
import type { Knight } from './Knight.js';

export type KnightStateID = 'Walk' | 'Wait' | 'Run' | 'Attack' | 'Hurt' | 'Dead';
export type KnightEvent = 'blocked' | 'turned' | 'saw' | 'lost' | 'reached' | 'recovered' | 'hit';

const WAIT_SECONDS = 1;
const GIVE_UP_SECONDS = 2;
const KNOCKBACK_SECONDS = 0.5;
const KNOCKBACK = { x: 190, y: -280 };
const CUT: Blow = { reach: 56, arc: 2, windUp: 0.45 };
const ATTACK_RANGE = 62;
const ATTACK_SECONDS = 1;

abstract class KnightState extends FSMState<KnightStateID, KnightEvent> {
  constructor(
    id: KnightStateID,
    protected readonly knight: Knight,
  ) {
    super(id);
  }

  Reason(): void {}

  Act(): void {
    this.knight.Move('stand');
  }
}

export class WalkState extends KnightState {
  constructor(knight: Knight) {
    super('Walk', knight);
    this.AddTransition('saw', 'Run');
    this.AddTransition('blocked', 'Wait');
  }

  override Reason(): void {
    if (this.knight.SeesFoe()) this.fsm.PerformTransition('saw');
    else if (this.knight.IsBlocked()) this.fsm.PerformTransition('blocked');
  }

  override Act(): void {
    this.knight.Move('walk');
  }
}

export class WaitState extends KnightState {
  constructor(knight: Knight) {
    super('Wait', knight);
    this.AddTransition('saw', 'Run');
    this.AddTransition('turned', 'Walk');
  }

  override Reason(): void {
    if (this.knight.SeesFoe()) this.fsm.PerformTransition('saw');
    else if (this.fsm.timeInState >= WAIT_SECONDS) {
      this.knight.memory.direction *= -1;
      this.fsm.PerformTransition('turned');
    }
  }
}

export class RunState extends KnightState {
  constructor(knight: Knight) {
    super('Run', knight);
    this.AddTransition('reached', 'Attack');
    this.AddTransition('lost', 'Walk');
  }

  override DoBeforeEntering(): void {
    this.knight.memory.seenAt = this.fsm.time;
  }

  override Reason(): void {
    const { fighter, foe, memory, controller } = this.knight;
    // Once roused, it notices a foe who is close behind it, too.
    const isClose = fighter.Sees(foe, { range: ATTACK_RANGE });
    if (isClose || this.knight.SeesFoe()) {
      memory.seenAt = this.fsm.time;
      memory.direction = foe.controller.position.x < controller.position.x ? -1 : 1;
    }
    if (isClose) this.fsm.PerformTransition('reached');
    else if (this.fsm.time - memory.seenAt >= GIVE_UP_SECONDS) this.fsm.PerformTransition('lost');
  }

  override Act(): void {
    this.knight.Move(this.knight.IsBlocked() ? 'stand' : 'run');
  }
}

export class AttackState extends KnightState {
  constructor(knight: Knight) {
    super('Attack', knight);
    this.AddTransition('recovered', 'Run');
  }

  override DoBeforeEntering(): void {
    this.knight.fighter.Swing(CUT);
  }

  override Reason(): void {
    if (this.fsm.timeInState >= ATTACK_SECONDS) this.fsm.PerformTransition('recovered');
  }

  override Act(): void {
    super.Act();
    this.knight.Look(this.knight.memory.direction > 0 ? 0 : Math.PI);
  }

  override DoBeforeLeaving(): void {
    this.knight.fighter.Interrupt();
  }
}

export class HurtState extends KnightState {
  private coroutine?: Coroutine;

  constructor(knight: Knight) {
    super('Hurt', knight);
    this.AddTransition('recovered', 'Run');
  }

  override DoBeforeEntering(): void {
    this.coroutine = this.StartCoroutine(this.knockBack());
  }

  Suspend(): void {
    if (this.coroutine) this.StopCoroutine(this.coroutine);
  }

  Resume(): void {
    if (this.fsm.CurrentStateID === 'Hurt') this.coroutine = this.StartCoroutine(this.recover());
  }

  private *knockBack(): Coroutine {
    const { fsm, memory } = this.knight;
    fsm.Launch({ x: -memory.direction * KNOCKBACK.x, y: KNOCKBACK.y });
    yield* this.recover();
  }

  private *recover(): Coroutine {
    yield WaitForSeconds(KNOCKBACK_SECONDS - this.fsm.timeInState);
    this.fsm.PerformTransition('recovered');
  }
}

export class DeadState extends KnightState {
  constructor(knight: Knight) {
    super('Dead', knight);
  }
}
