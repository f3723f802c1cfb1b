import {
  BehaviorTree,
  Cooldown,
  MachineTask,
  Selector,
  Sequence,
  TreeState,
  Wait,
} from 'matter-character/behavior';
import { NestedState, StateMachine } from 'matter-character/fsm';
import { fail, Failure, recorder, Running, statuses, Success } from './recorder.js';

/** A machine whose states log `>id` on entering and `<id` on leaving, after `first` if there is one. */
function machineOf(log, ids, first) {
  const machine = StateMachine.Create('outer');
  if (first) machine.AddState(first);
  for (const id of ids) {
    machine
      .Build(id)
      .OnEnter(() => log.push(`>${id}`))
      .OnExit(() => log.push(`<${id}`))
      .Complete();
  }
  return machine;
}

describe('a tree as a state', () => {
  it('is aborted when the state is left, and starts from its root on return', () => {
    const { log, action, seen, tick } = recorder();
    const tree = new BehaviorTree(new Sequence([action('a', Success), action('b', Running)]));
    const machine = machineOf(log, ['hurt'], new TreeState('fight', tree));
    expect(tick(machine)).toBe('+a a -a +b b');
    machine.Switch('hurt');
    expect([seen(), tick(machine)]).toEqual(['!b >hurt', '']);
    machine.Switch('fight');
    expect(tick(machine)).toBe('<hurt +a a -a +b b');
  });

  it.each([Success, Failure])('performs its transition on %s', (result) => {
    const { log, action, tick } = recorder();
    const tree = new BehaviorTree(action('a', Running, result));
    const state = new TreeState('fight', tree, { success: 'won', failure: 'lost' });
    state.AddTransition('won', Success);
    state.AddTransition('lost', Failure);
    const machine = machineOf(log, [Success, Failure], state);
    expect([tick(machine), tick(machine)]).toEqual(['+a a', `a -a >${result}`]);
  });

  it('ends a task that changes the state before the next state is entered', () => {
    const { log, action, tick } = recorder();
    const leave = () => (machine.Switch('hurt'), Running);
    const machine = machineOf(log, ['hurt'], new TreeState('fight', new BehaviorTree(action('a', leave))));
    expect(tick(machine)).toBe('+a a !a >hurt');
  });

  it('counts its cooldowns down in every state, however deep it is nested', () => {
    const { log, action, tick } = recorder();
    const tree = new BehaviorTree(new Cooldown(action('fire', Success), 2));
    const alive = machineOf(log, [], new TreeState('fight', tree));
    const machine = machineOf(log, ['hurt'], new NestedState('alive', alive));
    const fires = (secondsHurt) => {
      machine.Switch('hurt');
      machine.Update(secondsHurt);
      machine.Switch('alive');
      return tick(machine, 0).includes('fire');
    };
    expect([fires(0), fires(1.9), fires(0.1)]).toEqual([true, false, true]);
  });

  it('counts time once when Reason and Act are ticked apart', () => {
    const tree = new BehaviorTree(new Wait(9));
    const machine = machineOf([], [], new TreeState('wait', tree));
    machine.Reason(1);
    machine.Act(0.5);
    machine.Act(0.5);
    expect([tree.time, tree.deltaTime]).toEqual([1, 0.5]);
  });

  it("passes a task's error on, and the machine works on", () => {
    const { log, action, seen, tick } = recorder();
    const tree = new BehaviorTree(action('a', Running, fail('ouch')));
    const machine = machineOf(log, [], new TreeState('fight', tree));
    tick(machine);
    expect(() => machine.Update(0.1)).toThrow('ouch');
    expect([seen(), tick(machine)]).toEqual(['a !a', '+a a']);
  });
});

describe('a machine as a task', () => {
  it.each([
    ['success', Success],
    ['failure', Failure],
  ])('ends on reaching its %s state, and starts afresh next time', (option, status) => {
    const { log, seen } = recorder();
    const machine = machineOf(log, ['aim', 'done']);
    machine.GetState('aim').SwitchAfter(0.3, 'done');
    const tree = new BehaviorTree(new MachineTask(machine, { [option]: 'done' }));
    for (let run = 0; run < 2; run++) {
      expect(statuses(tree, 3)).toEqual([Running, Running, status]);
      expect(seen()).toBe('>aim <aim >done <done');
    }
  });

  it('succeeds if it disables itself', () => {
    const machine = StateMachine.Create()
      .Build('only')
      .OnStay((state) => state.fsm.Disable())
      .Complete();
    expect(new BehaviorTree(new MachineTask(machine)).Update(0.1)).toBe(Success);
  });

  it('is left from the inside out, through trees and machines', () => {
    const { log, seen, tick } = recorder();
    const tree = new BehaviorTree(new MachineTask(machineOf(log, ['aim'])));
    const machine = machineOf(log, ['hurt'], new TreeState('fight', tree));
    tick(machine);
    machine.Switch('hurt');
    expect(seen()).toBe('<aim >hurt');
  });

  it('finishes a change that the game asked for before the outer machine leaves it', () => {
    const { log, seen, tick } = recorder();
    const inner = machineOf(log, ['aim']);
    inner
      .Build('hit')
      .OnEnter(() => outer.Switch('hurt'))
      .OnExit(() => log.push('<hit'))
      .Complete();
    const outer = machineOf(log, ['hurt'], new TreeState('fight', new BehaviorTree(new MachineTask(inner))));
    tick(outer);
    inner.Switch('hit');
    expect(seen()).toBe('<aim <hit >hurt');
  });

  it('cannot be ticked by anything else while the task runs', () => {
    const machine = machineOf([], ['aim']);
    const [first, second] = [1, 2].map(() => new BehaviorTree(new MachineTask(machine)));
    first.Update(0.1);
    expect(() => machine.Update(0.1)).toThrow('it is nested');
    expect(() => second.Update(0.1)).toThrow('already nested');
    expect(first.Update(0.1)).toBe(Running);
  });

  it('starts afresh if it was already running', () => {
    const { log, tick } = recorder();
    const machine = machineOf(log, ['aim', 'fire']);
    machine.Update(9);
    machine.Switch('fire');
    tick(machine);
    expect([tick(new BehaviorTree(new MachineTask(machine))), machine.timeInState]).toEqual([
      '<fire >aim',
      0.1,
    ]);
  });

  it('has a clock that ran on while another branch did', () => {
    const machine = machineOf([], ['miss']);
    const tree = new BehaviorTree(new Selector([new MachineTask(machine, { failure: 'miss' }), new Wait(1)]));
    statuses(tree, 4, 0.5);
    expect(machine.time).toBe(1.5);
  });

  it('names a result state that is missing', () => {
    const tree = new BehaviorTree(new MachineTask(machineOf([], ['aim']), { success: 'dnoe' }));
    expect(() => tree.Update(0)).toThrow('"dnoe" is not in this machine');
  });

  it('is refused if it is already nested in a state', () => {
    const inner = machineOf([], ['aim']);
    machineOf([], [], new NestedState('host', inner));
    expect(() => new MachineTask(inner)).toThrow('already nested');
  });
});

describe('nesting in itself', () => {
  const stateOver = (machine) =>
    new TreeState('loop', new BehaviorTree(new Sequence([new MachineTask(machine)])));

  it.each([
    ['a tree', stateOver],
    ['two trees', (machine) => stateOver(machineOf([], [], stateOver(machine)))],
    ['a machine and a tree', (machine) => new NestedState('loop', machineOf([], [], stateOver(machine)))],
  ])('is refused through %s, and nothing changes', (_, wrap) => {
    const machine = machineOf([], ['idle']);
    expect(() => machine.AddState(wrap(machine))).toThrow('nested in itself');
    expect(() => machine.GetState('loop')).toThrow('not in this machine');
    machine.Update(0.1);
    expect(machine.timeInState).toBe(0.1);
  });

  it('is refused for a tree in a state of its own task', () => {
    const machine = machineOf([], ['idle']);
    const tree = new BehaviorTree(new MachineTask(machine));
    expect(() => machine.AddState(new TreeState('loop', tree))).toThrow('nested in itself');
  });

  it('cannot be had by changing a list of children afterwards', () => {
    const children = [() => true];
    const sequence = new Sequence(children);
    children.push(sequence);
    expect(new BehaviorTree(sequence).Update(0)).toBe(Success);
  });
});
