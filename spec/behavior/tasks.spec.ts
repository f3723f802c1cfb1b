import { Action, BehaviorTree, Conditional, Parallel, Selector, Sequence } from 'matter-character/behavior';
import { fail, Failure, Inactive, recorder, Running, statuses, Success } from './recorder.js';

describe('a task', () => {
  it('written as a class wakes once, and starts and ends once for each run', () => {
    const log = [];
    class Walk extends Action {
      OnAwake() {
        log.push(`awake at ${this.blackboard.x}`);
      }
      OnStart() {
        log.push('start');
        this.goal = this.blackboard.x + 2;
      }
      OnUpdate() {
        this.blackboard.x += 2 * this.deltaTime;
        return this.blackboard.x < this.goal ? Running : Success;
      }
      OnEnd() {
        log.push(`${this.name}: ${this.status}`);
      }
    }
    const blackboard = { x: 0 };
    const tree = new BehaviorTree(new Walk(), { blackboard });
    expect(tree.status).toBe(Inactive);
    expect(statuses(tree, 4, 0.5)).toEqual([Running, Success, Running, Success]);
    expect(log).toEqual(['awake at 0', 'start', 'Walk: Success', 'start', 'Walk: Success']);
    expect(blackboard.x).toBe(4);
  });

  it.each([
    [undefined, Success],
    [true, Success],
    [false, Failure],
    [Failure, Failure],
    [Running, Running],
  ])('written as a function that returns %s gives %s', (result, status) => {
    expect(new BehaviorTree(() => result).Update(0)).toBe(status);
  });

  it.each([
    [true, Success],
    [false, Failure],
    [Success, Success],
    [Failure, Failure],
  ])('that is a Conditional and answers %s gives %s', (answer, status) => {
    class Asks extends Conditional {
      OnUpdate() {
        return answer;
      }
    }
    expect(new BehaviorTree(new Asks()).Update(0)).toBe(status);
  });

  it('is listed for an inspector with its name, its parent and its last status', () => {
    const sees = () => false;
    const tree = new BehaviorTree(
      new Selector([new Sequence([new Conditional(sees), () => {}], { name: 'hunt' }), () => Running]),
    );
    tree.Update(0);
    expect(tree.nodes.map((node) => [node.parent?.task.name, node.task.name, node.status])).toEqual([
      [undefined, 'Selector', Running],
      ['Selector', 'hunt', Failure],
      ['hunt', 'sees', Failure],
      ['hunt', 'Action', Inactive],
      ['Selector', 'Action', Running],
    ]);
  });
});

describe('Abort', () => {
  it('ends what runs, once, and the tree then starts from its root', () => {
    const { action, seen, tick } = recorder();
    const tree = new BehaviorTree(new Sequence([action('a', Success), action('b', Running)]));
    tick(tree);
    tree.Abort();
    tree.Abort();
    expect([seen(), tree.status]).toEqual(['!b', Inactive]);
    expect(tick(tree)).toBe('+a a -a +b b');
  });

  it.each([
    ['OnStart', '+a a OnStart OnEnd !a'],
    ['OnUpdate', '+a a OnStart OnUpdate OnEnd !a'],
    ['OnEnd', '+a a OnStart OnUpdate OnEnd !a'],
  ])('called in %s acts when that hook returns, and nothing more starts', (caller, expected) => {
    const { log, action, tick } = recorder();
    const hook = (name) => (_, task) => {
      if (name === caller) task.tree.Abort();
      log.push(name);
    };
    const quitter = new Action({
      OnStart: hook('OnStart'),
      OnUpdate: hook('OnUpdate'),
      OnEnd: hook('OnEnd'),
    });
    const tree = new BehaviorTree(new Parallel([action('a', Running), quitter, action('z', Running)]));
    expect([tick(tree), tree.status]).toEqual([expected, Inactive]);
  });
});

describe('a hook that throws', () => {
  it.each(['OnStart', 'OnUpdate', 'OnEnd'])(
    '%s: the caller hears, all tasks end, the tree works on',
    (name) => {
      const { action, seen, tick } = recorder();
      const hooks = { OnStart: jest.fn(), OnUpdate: jest.fn(), OnEnd: jest.fn() };
      hooks[name].mockImplementationOnce(fail('ouch'));
      const tree = new BehaviorTree(new Parallel([action('a', Running), new Action(hooks)]));

      expect(() => tree.Update(0.1)).toThrow('ouch');
      expect([seen(), tree.status, hooks.OnEnd.mock.calls.length]).toEqual(['+a a !a', Inactive, 1]);
      expect([tick(tree), tree.status, hooks.OnEnd.mock.calls.length]).toEqual(['+a a', Running, 2]);
    },
  );

  it('during an abort costs no other task its end, and the first error is the one passed on', () => {
    const { action, seen, tick } = recorder();
    const bad = (message) => new Action({ OnUpdate: () => Running, OnEnd: fail(message) });
    const tree = new BehaviorTree(new Parallel([action('a', Running), bad('second'), bad('first')]));
    tick(tree);
    expect(() => tree.Abort()).toThrow('first');
    expect([seen(), tree.status]).toEqual(['!a', Inactive]);
  });
});
