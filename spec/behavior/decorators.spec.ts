import { BehaviorTree, Cooldown, Inverter, Repeater, Selector, Wait } from 'matter-character/behavior';
import { Failure, recorder, Running, statuses, Success } from './recorder.js';

const inTurn =
  (...results) =>
  () =>
    results.shift();

it('an Inverter swaps Success and Failure, and passes Running on', () => {
  const tree = new BehaviorTree(new Inverter(inTurn(Success, Running, Failure)));
  expect(statuses(tree, 3)).toEqual([Failure, Running, Success]);
});

describe('a Repeater', () => {
  it('runs an instant child once a tick, for ever', () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(new Repeater(new Repeater(action('a', Success))));
    for (let i = 0; i < 50; i++) expect([tick(tree), tree.status]).toEqual(['+a a -a', Running]);
  });

  it.each([
    [{ count: 3 }, [Failure, Running, Success, Failure], Success],
    [{ until: Success }, [Failure, Running, Failure, Success], Success],
    [{ until: Failure }, [Success, Running, Success, Failure], Success],
    [{ until: Success, count: 3 }, [Failure, Running, Failure, Failure], Failure],
  ])('with %j over %j ends in %s, and counts afresh next time', (options, results, last) => {
    const tree = new BehaviorTree(new Repeater(inTurn(...results, ...results), options));
    for (let run = 0; run < 2; run++) expect(statuses(tree, 4)).toEqual([Running, Running, Running, last]);
  });

  it('with a count of 0 runs nothing', () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(new Repeater(action('a', Success), { count: 0 }));
    expect([tick(tree), tree.status]).toEqual(['', Success]);
  });
});

describe('a Wait', () => {
  function nextWait(tree, dt) {
    let steps = 0;
    while (tree.Update(dt) === Running) steps++;
    return steps * dt;
  }

  it.each([30, 60, 144, 240])('lasts its time at %i steps a second', (rate) => {
    expect(nextWait(new BehaviorTree(new Wait(2)), 1 / rate)).toBeCloseTo(2, 9);
  });

  it('of 0 succeeds at once, and any other stands still while dt is 0', () => {
    expect(new BehaviorTree(new Wait(0)).Update(0)).toBe(Success);
    expect(statuses(new BehaviorTree(new Wait(0.01)), 5, 0)).not.toContain(Success);
  });

  it('is rolled once for each wait: the same at any step rate, and even over its range', () => {
    const waits = (dt) => {
      const tree = new BehaviorTree(new Wait({ min: 3, max: 5 }), { seed: 3 });
      return Array.from({ length: 200 }, () => nextWait(tree, dt));
    };
    const [coarse, fine] = [waits(1 / 10), waits(1 / 100)];
    fine.forEach((wait, i) => expect(Math.abs(wait - coarse[i])).toBeLessThan(0.1));
    expect(Math.min(...fine)).toBeGreaterThanOrEqual(3);
    expect(Math.max(...fine)).toBeLessThanOrEqual(5);
    expect(Math.abs(fine.reduce((a, b) => a + b) / 200 - 4)).toBeLessThan(0.1);
  });
});

describe('a Cooldown', () => {
  it('is ready at first, then fails until its time is up', () => {
    const tree = new BehaviorTree(new Cooldown(() => true, 0.3));
    expect(statuses(tree, 7)).toEqual([Success, Failure, Failure, Success, Failure, Failure, Success]);
  });

  it('starts only when its child succeeds', () => {
    const tree = new BehaviorTree(new Cooldown(inTurn(Failure, Running, Success, Success), 1));
    expect(statuses(tree, 4)).toEqual([Failure, Running, Success, Failure]);
  });

  it('counts down while another branch runs', () => {
    const { action, tick } = recorder();
    const tree = new BehaviorTree(new Selector([new Cooldown(action('fire', Success), 1), new Wait(0.8)]));
    expect(tick(tree)).toBe('+fire fire -fire');
    expect(statuses(tree, 9).at(-1)).toBe(Success);
    expect(tick(tree)).toBe('+fire fire -fire');
  });

  it('is not cleared by an abort', () => {
    const tree = new BehaviorTree(new Cooldown(() => true, 1));
    tree.Update(0.1);
    tree.Abort();
    expect(tree.Update(0.1)).toBe(Failure);
  });
});
