import { StateID } from 'matter-character';
import { level, loops, play } from '../support/index.js';

describe.each(Object.keys(loops))('OnTick, under %s', (name) => {
  it('is heard once a tick, before any guard, until it is unsubscribed', () => {
    const game = play(level().floor(), { loop: loops[name] });
    const heard = [];
    game.fsm.anyState.SwitchWhen(() => !heard.push('guard'), StateID.CharacterFall);
    const stop = game.fsm.OnTick(() => heard.push('tick'));
    game.step();
    stop();
    game.step();
    expect(heard).toEqual(['tick', 'guard', 'guard']);
  });
});

describe('OnReset', () => {
  it('is heard after the teleport, and before the change of state', () => {
    const game = play(level()).for(0.1);
    const heard = [];
    game.fsm.OnReset((point) => heard.push(point, game.controller.position, game.state));
    game.fsm.Reset({ x: 5, y: 6 });
    expect(heard).toEqual([{ x: 5, y: 6 }, { x: 5, y: 6 }, 'Fall']);
  });

  it('does not keep it from Idle by throwing', () => {
    const game = play(level()).for(0.1);
    game.fsm.OnReset(() => JSON.parse('{'));
    expect(() => game.fsm.Reset({ x: 5, y: 6 })).toThrow('JSON');
    expect(game.state).toBe('Idle');
  });
});

it('JumpBufferLeft counts down from a press, to 0', () => {
  const game = play(level()).step().tap('jump');
  expect(game.for(0.05).fsm.JumpBufferLeft()).toBeNear(0.07);
  expect(game.for(0.1).fsm.JumpBufferLeft()).toBe(0);
});

it('HasState says whether an id has been added', () => {
  const { fsm } = play(level());
  expect([fsm.HasState(StateID.CharacterFall), fsm.HasState('Swim')]).toEqual([true, false]);
});
