import {
  BehaviorTree,
  Conditional,
  Cooldown,
  Inverter,
  Parallel,
  Selector,
  Sequence,
} from 'matter-character/behavior';
import { Failure, recorder, Running, Success } from './recorder.js';

const is = (key) => new Conditional((board) => board[key] === true);
const lower = { abortType: 'lower-priority' };

/** Returns a function that writes to the blackboard, ticks, and returns what was logged. */
function brain(build) {
  const { action, tick } = recorder();
  const tree = new BehaviorTree(build(action));
  return (changes) => {
    Object.assign(tree.blackboard, changes);
    return tick(tree);
  };
}

describe.each([
  ['none', 'patrol', 'chase'],
  ['self', 'patrol', '!chase +patrol patrol'],
  ['lower-priority', '!patrol +chase chase', 'chase'],
  ['both', '!patrol +chase chase', '!chase +patrol patrol'],
])('with abortType %s', (abortType, onSight, onLoss) => {
  const hunter = () =>
    brain(
      (action) =>
        new Selector([
          new Sequence([is('sees'), action('chase', Running)], { abortType }),
          action('patrol', Running),
        ]),
    );

  it(`a condition that comes true gives "${onSight}"`, () => {
    const step = hunter();
    expect([step(), step(), step({ sees: true })]).toEqual(['+patrol patrol', 'patrol', onSight]);
  });

  it(`a condition that turns false gives "${onLoss}"`, () => {
    const step = hunter();
    expect([step({ sees: true }), step(), step({ sees: false })]).toEqual(['+chase chase', 'chase', onLoss]);
  });
});

describe('an abort', () => {
  const over = (build) => brain((action) => new Selector([...build(action), action('idle', Running)]));

  it('waits until all the conditions of the branch hold', () => {
    const step = over((action) => [new Sequence([is('a'), is('b'), action('go', Running)], lower)]);
    step();
    expect([step({ a: true }), step({ a: false, b: true }), step({ a: true })]).toEqual([
      'idle',
      'idle',
      '!idle +go go',
    ]);
  });

  it('goes to the highest of two branches that open together', () => {
    const step = over((action) =>
      ['a', 'b'].map((key) => new Sequence([is(key), action(key, Running)], lower)),
    );
    step();
    expect(step({ a: true, b: true })).toBe('!idle +a a');
  });

  it('retries a branch whose action failed only when its condition comes true anew', () => {
    const step = over((action) => [new Sequence([is('a'), action('try', Failure)], lower)]);
    step({ a: true });
    expect([step(), step({ a: false }), step({ a: true }), step()]).toEqual([
      'idle',
      'idle',
      '!idle +try try -try +idle idle',
      'idle',
    ]);
  });

  it('sees conditions inside decorators and composites', () => {
    const step = over((action) => [
      new Sequence(
        [new Inverter(is('safe')), new Parallel([new Selector([is('a'), is('b')])]), action('go', Running)],
        lower,
      ),
    ]);
    step({ safe: true });
    expect([step({ b: true }), step({ safe: false })]).toEqual(['idle', '!idle +go go']);
  });

  it.each([
    ['inside', (fire) => new Sequence([is('a'), new Cooldown(fire, 0.3)], lower)],
    ['around', (fire) => new Cooldown(new Sequence([is('a'), fire], lower), 0.3)],
  ])('comes when a cooldown %s the branch ends', (_, branch) => {
    const step = over((action) => [branch(action('fire', Success))]);
    expect([step({ a: true }), step(), step(), step()]).toEqual([
      '+fire fire -fire',
      '+idle idle',
      'idle',
      '!idle +fire fire -fire',
    ]);
  });

  it('does not come from the cooldown that the branch itself began, and reruns no finished action', () => {
    const step = brain(
      (action) =>
        new Sequence([new Cooldown(action('roar', Success), 0.2), action('run', Running)], {
          abortType: 'self',
        }),
    );
    step();
    expect([step(), step(), step()]).toEqual(['run', 'run', 'run']);
  });

  it('ends every task of a deep branch before the new one starts', () => {
    const step = over((action) => [
      new Sequence([is('a'), action('go', Running)], lower),
      new Parallel([action('legs', Running), new Inverter(action('arms', Running))]),
    ]);
    step();
    expect(step({ a: true })).toBe('!arms !legs +go go');
  });

  it('stops a Parallel whose condition turns false', () => {
    const step = brain((action) => new Parallel([is('a'), action('go', Running)], { abortType: 'self' }));
    expect([step({ a: true }), step(), step({ a: false })]).toEqual(['+go go', 'go', '!go']);
  });
});
