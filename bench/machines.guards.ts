// One three-state guard, written for each contender.
import { FSMState, FSMSystem, StateMachine } from 'matter-character/fsm';
import { createActor, createMachine } from 'xstate';
import { State, StateMachine as YukaMachine } from 'yuka';

/** What a guard knows. The player comes and goes, so each guard changes state four times in 400 ticks. */
export class Guard {
  distance = 20;
  effort = 0;
  entries = 0;

  constructor(private phase: number) {}

  look(): void {
    this.phase = (this.phase + 1) % 400;
    this.distance = Math.abs(this.phase - 200) >> 3;
  }
}

const sees = (guard: Guard) => guard.distance < 10;
const loses = (guard: Guard) => guard.distance > 20;
const reaches = (guard: Guard) => guard.distance < 3;
const lags = (guard: Guard) => guard.distance > 4;

export function built(guard: Guard) {
  // prettier-ignore
  return StateMachine.Create<'patrol' | 'chase' | 'attack'>('guard')
    .Build('patrol').OnEnter(() => guard.entries++).OnStay(() => (guard.effort += 1))
      .SwitchWhen(() => sees(guard), 'chase').Complete()
    .Build('chase').OnEnter(() => guard.entries++).OnStay(() => (guard.effort += 2))
      .SwitchWhen(() => loses(guard), 'patrol').SwitchWhen(() => reaches(guard), 'attack').Complete()
    .Build('attack').OnEnter(() => guard.entries++).OnStay(() => (guard.effort += 3))
      .SwitchWhen(() => lags(guard), 'chase').Complete();
}

abstract class GuardState extends FSMState<string, string> {
  constructor(
    id: string,
    protected guard: Guard,
    exits: Record<string, string>,
  ) {
    super(id);
    for (const [trans, to] of Object.entries(exits)) this.AddTransition(trans, to);
  }
  override DoBeforeEntering() {
    this.guard.entries++;
  }
}
class Patrol extends GuardState {
  Reason() {
    if (sees(this.guard)) this.fsm.PerformTransition('see');
  }
  Act() {
    this.guard.effort += 1;
  }
}
class Chase extends GuardState {
  Reason() {
    if (loses(this.guard)) this.fsm.PerformTransition('lose');
    else if (reaches(this.guard)) this.fsm.PerformTransition('reach');
  }
  Act() {
    this.guard.effort += 2;
  }
}
class Attack extends GuardState {
  Reason() {
    if (lags(this.guard)) this.fsm.PerformTransition('lag');
  }
  Act() {
    this.guard.effort += 3;
  }
}

export function classes(guard: Guard) {
  const machine = new FSMSystem<string, string>();
  machine.AddState(new Patrol('patrol', guard, { see: 'chase' }));
  machine.AddState(new Chase('chase', guard, { lose: 'patrol', reach: 'attack' }));
  machine.AddState(new Attack('attack', guard, { lag: 'chase' }));
  return machine;
}

class YukaState extends State {
  constructor(
    readonly id: string,
    protected machine: YukaMachine,
  ) {
    super();
  }
  enter(guard: Guard) {
    guard.entries++;
  }
}
class YukaPatrol extends YukaState {
  execute(guard: Guard) {
    if (sees(guard)) this.machine.changeTo('chase');
    else guard.effort += 1;
  }
}
class YukaChase extends YukaState {
  execute(guard: Guard) {
    if (loses(guard)) this.machine.changeTo('patrol');
    else if (reaches(guard)) this.machine.changeTo('attack');
    else guard.effort += 2;
  }
}
class YukaAttack extends YukaState {
  execute(guard: Guard) {
    if (lags(guard)) this.machine.changeTo('chase');
    else guard.effort += 3;
  }
}

export function yuka(guard: Guard) {
  const machine = new YukaMachine(guard);
  machine.add('patrol', new YukaPatrol('patrol', machine));
  machine.add('chase', new YukaChase('chase', machine));
  machine.add('attack', new YukaAttack('attack', machine));
  machine.changeTo('patrol');
  return machine;
}

/** Yuka with the builder's callbacks. V8 can inline the three classes above, but not these. */
export function yukaCallbacks(guard: Guard) {
  const machine = new YukaMachine(guard);
  const add = (id: string, stay: () => void, ...exits: { holds: () => boolean; to: string }[]) => {
    const state = new YukaState(id, machine);
    state.execute = () => {
      for (const exit of exits) if (exit.holds()) return machine.changeTo(exit.to);
      stay();
    };
    machine.add(id, state);
  };
  add('patrol', () => (guard.effort += 1), { holds: () => sees(guard), to: 'chase' });
  add(
    'chase',
    () => (guard.effort += 2),
    { holds: () => loses(guard), to: 'patrol' },
    { holds: () => reaches(guard), to: 'attack' },
  );
  add('attack', () => (guard.effort += 3), { holds: () => lags(guard), to: 'chase' });
  machine.changeTo('patrol');
  return machine;
}

type Context = { context: { guard: Guard } };
function xstateNode(effort: number, ...exits: [(guard: Guard) => boolean, string][]) {
  const guarded = exits.map(([holds, target]) => ({
    guard: ({ context }: Context) => holds(context.guard),
    target,
  }));
  return {
    entry: ({ context }: Context) => context.guard.entries++,
    on: { tick: [...guarded, { actions: ({ context }: Context) => (context.guard.effort += effort) }] },
  };
}
const chart = createMachine({
  context: ({ input }) => ({ guard: input as Guard }),
  initial: 'patrol',
  states: {
    patrol: xstateNode(1, [sees, 'chase']),
    chase: xstateNode(2, [loses, 'patrol'], [reaches, 'attack']),
    attack: xstateNode(3, [lags, 'chase']),
  },
});

export const xstate = (guard: Guard) => createActor(chart, { input: guard }).start();
