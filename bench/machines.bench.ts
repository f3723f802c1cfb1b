import { FSMState, FSMSystem, StateMachine, WaitForSeconds } from 'matter-character/fsm';
import { State, StateMachine as YukaMachine } from 'yuka';
import { createActor, createMachine } from 'xstate';
import {
  check,
  compare,
  formatBytes,
  formatRatio,
  formatTime,
  garbagePerCall,
  report,
  retainedBytes,
} from './support/index.js';

const guardCount = 1000;
const dt = 1 / 60;

/** What a guard knows. The player comes and goes, so each guard changes state four times in 400 ticks. */
class Guard {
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

function built(guard: Guard) {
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

function classes(guard: Guard) {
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

function yuka(guard: Guard) {
  const machine = new YukaMachine(guard);
  machine.add('patrol', new YukaPatrol('patrol', machine));
  machine.add('chase', new YukaChase('chase', machine));
  machine.add('attack', new YukaAttack('attack', machine));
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
const tickEvent = { type: 'tick' };

function crowd<M>(make: (guard: Guard) => M) {
  const guards = Array.from({ length: guardCount }, (_, index) => new Guard((index * 149) % 400));
  return { guards, machines: guards.map(make) };
}

const crowds = {
  classes: crowd(classes),
  built: crowd(built),
  yuka: crowd(yuka),
  xstate: crowd((guard) => createActor(chart, { input: guard }).start()),
};

// Each contender has a loop of its own, so that none is compiled for another's shapes.
const ticks = {
  classes() {
    const { guards, machines } = crowds.classes;
    for (let i = 0; i < guardCount; i++) {
      guards[i].look();
      machines[i].Update(dt);
    }
  },
  built() {
    const { guards, machines } = crowds.built;
    for (let i = 0; i < guardCount; i++) {
      guards[i].look();
      machines[i].Update(dt);
    }
  },
  yuka() {
    const { guards, machines } = crowds.yuka;
    for (let i = 0; i < guardCount; i++) {
      guards[i].look();
      machines[i].update();
    }
  },
  xstate() {
    const { guards, machines } = crowds.xstate;
    for (let i = 0; i < guardCount; i++) {
      guards[i].look();
      machines[i].send(tickEvent);
    }
  },
};
const times = compare(ticks, { warmUp: 200, rounds: 30, calls: 40 });

const outcome = <M>(
  { guards, machines }: { guards: Guard[]; machines: M[] },
  stateOf: (machine: M) => unknown,
) => machines.map((machine, i) => `${stateOf(machine)} ${guards[i].entries}`).join();
const expected = outcome(crowds.yuka, (machine) => machine.currentState.id);
check(
  crowds.yuka.guards.every((guard) => guard.entries > 10),
  'every guard changed state',
);
check(
  outcome(crowds.classes, (machine) => machine.CurrentStateID) === expected,
  'class states end as Yuka does',
);
check(
  outcome(crowds.built, (machine) => machine.CurrentStateID) === expected,
  'built states end as Yuka does',
);
check(outcome(crowds.xstate, (actor) => actor.getSnapshot().value) === expected, 'XState ends as Yuka does');

const against = (name: string, ours: number, theirs: number, least: number) => ({
  name,
  figure: formatRatio(theirs / ours),
  target: `at least ${formatRatio(least)}`,
  met: theirs / ours >= least,
});
report('1,000 three-state guards, polled each tick', [
  { name: 'Class states, per guard', figure: formatTime(times.classes / guardCount) },
  { name: 'Built states, per guard', figure: formatTime(times.built / guardCount) },
  { name: 'Yuka, per guard', figure: formatTime(times.yuka / guardCount) },
  { name: 'XState, per guard', figure: formatTime(times.xstate / guardCount) },
  against('Class states, speed against Yuka', times.classes, times.yuka, 1),
  against('Built states, speed against Yuka', times.built, times.yuka, 1),
  against('Class states, speed against XState', times.classes, times.xstate, 20),
  against('Built states, speed against XState', times.built, times.xstate, 20),
]);

/** Parallel machines, an any-state guard, timers and a waiting coroutine, all in one tick. */
function elaborate(guard: Guard) {
  // prettier-ignore
  const machine = StateMachine.Create<'alive' | 'dead'>()
    .Build('alive').Nest([built(guard), classes(guard)]).SwitchAfter(1e6, 'dead').SwitchAfter(() => 1e6 + 0.5, 'dead')
      .SwitchWhen((state) => state.fsm.timeInState > 1e6, 'dead').Complete()
    .Build('dead').Complete();
  machine.anyState.SwitchWhen(() => guard.effort < 0, 'dead');
  machine.StartCoroutine(function* () {
    yield WaitForSeconds(1e6);
  });
  return machine;
}
const nested = crowd(elaborate);
function tickNested() {
  for (let i = 0; i < guardCount; i++) {
    nested.guards[i].look();
    nested.machines[i].Update(dt);
  }
}

const garbage = (name: string, tick: () => void) => {
  const bytes = garbagePerCall(tick, { warmUp: 500, calls: 200 }) / guardCount;
  return { name, figure: formatBytes(bytes), target: 'none', met: bytes < 0.01 };
};
const heap = (make: (guard: Guard) => unknown) =>
  formatBytes(retainedBytes(() => crowd(make)).bytes / guardCount);
report('Memory, per machine', [
  garbage('Garbage in a tick, class states', ticks.classes),
  garbage('Garbage in a tick, built states', ticks.built),
  garbage('Garbage in a tick, nested with timers', tickNested),
  { name: 'Heap, class states', figure: heap(classes) },
  { name: 'Heap, built states', figure: heap(built) },
]);
