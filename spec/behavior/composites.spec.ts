import {
  BehaviorTree,
  Parallel,
  ParallelSelector,
  RandomSelector,
  Selector,
  Sequence,
} from 'matter-character/behavior';
import { Failure, recorder, Running, statuses, Success } from './recorder.js';

describe.each([
  ['a Sequence', Sequence, Success, Failure],
  ['a Selector', Selector, Failure, Success],
])('%s', (_, Composite, goOn, stop) => {
  it(`goes on in the same tick after a ${goOn}, and resumes at the child that runs`, () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(
      new Composite([action('a', goOn), action('b', Running, goOn), action('c', goOn)]),
    );
    expect([tick(tree), tree.status]).toEqual(['+a a -a +b b', Running]);
    expect([tick(tree), tree.status]).toEqual(['b -b +c c -c', goOn]);
    expect(tick(tree)).toBe('+a a -a +b b');
  });

  it(`stops at the first ${stop}`, () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(new Composite([action('a', stop), action('b', goOn)]));
    expect([tick(tree), tree.status]).toEqual(['+a a -a', stop]);
  });

  it(`with no children gives ${goOn}`, () => {
    expect(new BehaviorTree(new Composite([])).Update(0)).toBe(goOn);
  });
});

describe.each([
  ['a Parallel', Parallel, Success, Failure],
  ['a ParallelSelector', ParallelSelector, Failure, Success],
])('%s', (_, Composite, goOn, stop) => {
  it(`waits for a ${goOn} from every child, and runs none twice`, () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(new Composite([action('a', Running, goOn), action('b', goOn)]));
    expect([tick(tree), tree.status]).toEqual(['+a a +b b -b', Running]);
    expect([tick(tree), tree.status]).toEqual(['a -a', goOn]);
  });

  it(`aborts the rest at the first ${stop}`, () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(
      new Composite([action('a', Running), action('b', Running, stop), new Sequence([action('c', Running)])]),
    );
    tick(tree);
    expect([tick(tree), tree.status]).toEqual(['a b -b !c !a', stop]);
  });
});

describe('a RandomSelector', () => {
  function orders(seed, runs) {
    const { action, tick } = recorder();
    const children = ['a', 'b', 'c'].map((name) => action(name, Failure));
    const tree = new BehaviorTree(new RandomSelector(children), { seed });
    return Array.from({ length: runs }, () => tick(tree).replace(/[+-]\w| /g, ''));
  }

  it('tries each child once, in all orders about equally often', () => {
    const all = orders(1, 6000);
    expect([...new Set(all)].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
    for (const order of new Set(all)) {
      expect(Math.abs(all.filter((each) => each === order).length - 1000)).toBeLessThan(100);
    }
  });

  it('repeats itself for one seed, and differs between seeds', () => {
    expect(orders(7, 20)).toEqual(orders(7, 20));
    const seeds = [0, 1, 2, 0.1, 0.2, -1, 2 ** 32, 2 ** 40];
    expect(new Set(seeds.map((seed) => orders(seed, 20).join())).size).toBe(seeds.length);
  });

  it('stays with a child that runs', () => {
    const { action, seen } = recorder();
    const children = ['a', 'b', 'c'].map((name) => action(name, Running));
    statuses(new BehaviorTree(new RandomSelector(children)), 20);
    expect(seen()).toMatch(/^\+(\w)( \1){20}$/);
  });
});
