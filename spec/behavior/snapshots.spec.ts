import fc from 'fast-check';
import { Action, BehaviorTree, MachineTask, Sequence, TreeState, Wait } from 'matter-character/behavior';
import { StateMachine } from 'matter-character/fsm';
import Matter from 'matter-js';
import { dice, randomBrain, roller } from './randomBrains.js';
import { Running, statuses, Success } from './recorder.js';

function player(shape) {
  const log = [];
  const brain = randomBrain(shape, (kind, path) => log.push(`${kind} ${path}`));
  function play(calls, steps) {
    const roll = roller(calls);
    for (let step = 0; step < steps; step++) {
      if (roll(8) > 0) brain.root.Update(roll(100) / 700);
      else brain.meddle(roll);
    }
    return JSON.stringify([log.splice(0), brain.trees.map((tree) => [tree.time, tree.blackboard])]);
  }
  return { root: brain.root, log, play };
}

const withBoard = (blackboard) => new BehaviorTree(new Wait(1), { blackboard });

describe("a tree's snapshot", () => {
  it('gives the same run again, here or in a twin, and runs no hooks, in random nests', () => {
    fc.assert(
      fc.property(dice(97), dice(53), dice(53), fc.nat(30), (shape, before, after, steps) => {
        const original = player(shape);
        original.play(before, steps);
        const snapshot = original.root.Save();
        const straight = original.play(after, 30);
        for (const [game, copy] of [
          [original, snapshot],
          [original, structuredClone(snapshot)],
          [player(shape), JSON.parse(JSON.stringify(snapshot))],
        ]) {
          game.root.Restore(copy);
          expect(game.log).toEqual([]);
          expect(game.play(after, 30)).toBe(straight);
        }
      }),
      { seed: 6, numRuns: 200, endOnFailure: true },
    );
  });

  it("holds a task's own state, through OnSave and OnRestore", () => {
    class Count extends Action {
      OnStart() {
        this.left = 3;
      }
      OnUpdate() {
        return --this.left > 0 ? Running : Success;
      }
      OnSave() {
        return this.left;
      }
      OnRestore(left) {
        this.left = left;
      }
    }
    const tree = new BehaviorTree(new Count());
    tree.Update(0);
    const snapshot = tree.Save();
    statuses(tree, 2);
    tree.Restore(snapshot);
    expect(statuses(tree, 2)).toEqual([Running, Success]);
  });

  it('puts the blackboard back in place, and leaves its getters alone', () => {
    const world = new (class World {})();
    const board = {
      seen: new Set([1]),
      at: { x: 1 },
      get world() {
        return world;
      },
    };
    const tree = withBoard(board);
    const snapshot = tree.Save();
    for (let again = 0; again < 2; again++) {
      board.seen.add(2);
      board.at.x = 5;
      board.target = 'hero';
      tree.Restore(snapshot);
      expect([[...board.seen], board.at.x, 'target' in board]).toEqual([[1], 1, false]);
      expect(board.world).toBe(world);
    }
  });

  it.each([
    ['a Matter body', Matter.Bodies.circle(0, 0, 1)],
    ['a function', () => {}],
    ['an instance', new (class Enemy {})()],
    ['an instance in a Map', new Map([[1, new (class Enemy {})()]])],
  ])('is refused while the blackboard holds %s', (_, target) => {
    expect(() => withBoard({ target }).Save()).toThrow(/blackboard\.target.*\n.*OnSave and OnRestore/);
  });

  it('lets a blackboard save itself', () => {
    const body = Matter.Bodies.circle(0, 0, 1);
    const board = { body, hp: 3, OnSave: () => board.hp, OnRestore: (hp) => (board.hp = hp) };
    const tree = withBoard(board);
    const snapshot = tree.Save();
    board.hp = 0;
    tree.Restore(snapshot);
    expect(board.hp).toBe(3);
    expect(board.body).toBe(body);
  });

  it.each([undefined, {}, new BehaviorTree(new Sequence([])).Save()])(
    'of another kind is refused (%#)',
    (other) => {
      const tree = withBoard({});
      tree.Update(0.5);
      expect(() => tree.Restore(other)).toThrow('a tree built the same way');
      expect([tree.time, tree.status]).toEqual([0.5, Running]);
    },
  );

  it('that does not fit deep inside is refused before anything changes', () => {
    const inner = StateMachine.Create().Build('aim').Complete();
    const outer = StateMachine.Create();
    outer.AddState(new TreeState('fight', new BehaviorTree(new MachineTask(inner))));
    const stale = outer.Save();
    inner.Build('fire').Complete();
    outer.Update(1);
    const before = outer.Save();
    expect(() => outer.Restore(stale)).toThrow('the same states');
    expect(outer.Save()).toEqual(before);
  });
});
