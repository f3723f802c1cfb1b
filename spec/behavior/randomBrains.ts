import fc from 'fast-check';
import * as behavior from 'matter-character/behavior';
import { FSMState, FSMSystem, NestedState } from 'matter-character/fsm';
import { Failure, Running, Success } from './recorder.js';

const { Action, BehaviorTree, Conditional, Cooldown, Inverter, MachineTask, Repeater, TreeState, Wait } =
  behavior;
const composites = ['Sequence', 'Selector', 'Parallel', 'ParallelSelector', 'RandomSelector'];

/** Numbers from which a brain, or a run of calls, is read. */
export const dice = (length) => fc.array(fc.nat(9999), { minLength: length, maxLength: length });

/** Returns a function that gives the next of `numbers`, below a limit, going round. */
export function roller(numbers) {
  let next = 0;
  return (limit) => numbers[next++ % numbers.length] % limit;
}

/** A machine is a task's only while the task runs. Until then a switch would start it on its own. */
function parked(machine) {
  machine.Disable();
  return machine;
}

/**
 * Builds machines and trees nested in each other at random. Every state and task reports to
 * `onHook(kind, path)`, where kind is start, update or end, and a child's path begins with its parent's.
 */
export function randomBrain(numbers, onHook) {
  const roll = roller(numbers);
  const pick = (list) => list[roll(list.length)];
  const machines = [];
  const trees = [];
  const conditionals = new Set();

  const spyOn = (target, path, start, end) => {
    const [ownStart, ownEnd] = [target[start], target[end]];
    target[start] = () => {
      onHook('start', path);
      ownStart.call(target);
    };
    target[end] = () => {
      try {
        ownEnd.call(target);
      } finally {
        onHook('end', path);
      }
    };
    return target;
  };

  function leaf(path) {
    const kind = roll(5);
    if (kind === 0) return new Wait({ min: 0, max: 0.4 });
    if (kind < 3) conditionals.add(path);
    const Leaf = kind < 3 ? Conditional : Action;
    const results = kind < 3 ? [Success, Success, Failure] : [Success, Failure, Running, Running, Running];
    return new Leaf((board, { tree }) => {
      onHook('update', path);
      board.visits.push(path.length);
      return results[Math.floor(tree.Random() * results.length)];
    });
  }

  function branch(path, depth) {
    const child = (index = 0) => task(`${path}${index}/`, depth - 1);
    const kind = roll(9);
    if (kind === 0) return new Inverter(child());
    if (kind === 1)
      return new Repeater(child(), pick([{}, { count: 2 }, { until: Success }, { until: Failure }]));
    if (kind === 2) return new Cooldown(child(), { min: 0.1, max: 0.5 });
    if (kind === 3)
      return new MachineTask(parked(machine(path, depth - 1)), pick([{}, { success: 1 }, { failure: 1 }]));
    const children = Array.from({ length: 1 + roll(3) }, (_, index) => child(index));
    const watchable = children.some((each) => each.treeNode.watchable);
    const abortType = watchable ? pick(['none', 'self', 'lower-priority', 'both']) : 'none';
    return new behavior[pick(composites)](children, { abortType });
  }

  function task(path, depth) {
    return spyOn(depth > 0 && roll(6) > 0 ? branch(path, depth) : leaf(path), path, 'OnStart', 'OnEnd');
  }

  function tree(path, depth) {
    const made = new BehaviorTree(task(`${path}t/`, depth), { blackboard: { visits: [] }, seed: roll(999) });
    trees.push(made);
    return made;
  }

  function state(id, path, depth) {
    const kind = depth > 0 ? roll(4) : 0;
    if (kind === 1) return new NestedState(id, machine(path, depth - 1), { remember: roll(2) === 0 });
    if (kind > 1) return new TreeState(id, tree(path, depth - 1), pick([{}, { success: 'next' }]));
    return new (class extends FSMState {
      Reason() {}
      Act() {
        onHook('update', path);
      }
    })(id);
  }

  function machine(path, depth) {
    const made = new FSMSystem();
    for (const id of [0, 1]) {
      const each = spyOn(
        state(id, `${path}s${id}/`, depth),
        `${path}s${id}/`,
        'DoBeforeEntering',
        'DoBeforeLeaving',
      );
      each.AddTransition('next', 1 - id);
      if (roll(2) === 0) each.SwitchAfter(0.2 + roll(5) / 10, 1 - id);
      made.AddState(each);
    }
    machines.push(made);
    return made;
  }

  const root = roll(2) === 0 ? machine('', 5) : tree('', 5);
  const stop = () => (root instanceof BehaviorTree ? root.Abort() : root.Disable());

  /** Makes one call, other than a tick, on any part of the brain. */
  function meddle(choose) {
    const aTree = trees[choose(trees.length || 1)];
    const aMachine = machines[choose(machines.length || 1)];
    const calls = [
      () => aTree?.Abort(),
      () => aMachine?.PerformTransition('next'),
      () => aMachine?.Switch(choose(2)),
      () => aMachine?.Switch2Next(),
      () => aMachine?.Disable(),
      () => root.Enable?.(),
    ];
    calls[choose(calls.length)]();
  }

  return { root, trees, stop, meddle, mayBeRechecked: (path) => conditionals.has(path) };
}
