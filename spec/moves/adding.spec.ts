import { FSMSystem, toMermaid, validate, VirtualInput } from 'matter-character';
import { addDash, addWallJump } from 'matter-character/moves';
import { level, play } from '../support/index.js';
import { adders, ALL, playWith } from './support.js';

function expectRefusal({ fsm }, add, message) {
  const before = [toMermaid(fsm), fsm.Save()];
  expect(() => add(fsm)).toThrow(message);
  expect([toMermaid(fsm), fsm.Save()]).toEqual(before);
}

describe.each(ALL)('Adding %s', (name) => {
  const add = adders[name];

  it('alone gives a sound machine', () => {
    expect(validate(playWith(name, level()).fsm)).toEqual([]);
  });

  it('twice is refused', () => {
    expectRefusal(playWith(name, level()), add, /already has the state .* Add each move once/);
  });

  it('with an unknown option, or to what is no character, is refused', () => {
    expectRefusal(playWith([], level()), (fsm) => add(fsm, { sped: 1 }), '"sped" is unknown in options');
    expect(() => add(new FSMSystem())).toThrow('fsm must be a CharacterStateMachine');
  });
});

describe('Adding a move', () => {
  it.each(['crouch', 'ladders', 'swimming', 'wallJump', 'ledgeGrab'])('refuses %s from above', (name) => {
    expectRefusal(playWith([], level(), { view: 'top-down' }), adders[name], 'it needs side view');
  });

  it.each([
    ['crouch', 'heightScale', 0],
    ['crouch', 'heightScale', 2],
    ['ladders', 'speedScale', -1],
    ['swimming', 'drag', NaN],
    ['dash', 'duration', 0],
    ['dash', 'action', 'Jump'],
    ['doubleJump', 'airJumps', 1.5],
    ['wallJump', 'canGrip', true],
    ['ledgeGrab', 'climbTime', null],
  ])('refuses %s with %s: %p', (name, option, value) => {
    expectRefusal(
      playWith([], level()),
      (fsm) => adders[name](fsm, { [option]: value }),
      `${option} must be`,
    );
  });

  it('adds neither wall state if the id of one is taken', () => {
    const game = playWith('doubleJump', level());
    game.fsm.GetState('DoubleJump').stateID = 'WallJump';
    expectRefusal(game, addWallJump, 'already has the state "WallJump"');
  });

  it('refuses a dash for an input without the action, and says how to add it', () => {
    expectRefusal(play(level()), addDash, "new VirtualInput({ actions: ['Dash'] })");
  });

  it('takes another action for the dash', () => {
    const game = play(level().floor(), { input: new VirtualInput() });
    addDash(game.fsm, { action: 'Run' });
    expect(game.tap('run').step().state).toBe('Dash');
  });

  it('works in the middle of a game', () => {
    const game = playWith([], level().floor()).hold('jump').for(0.3);
    adders.doubleJump(game.fsm);
    expect(game.jump().step().state).toBe('DoubleJump');
  });

  it('puts its transitions in the tables, where a diagram finds them', () => {
    const { fsm } = playWith(['wallJump', 'ledgeGrab'], level());
    expect(toMermaid(fsm).match(/--> s6 : falling past a ledge/g)).toHaveLength(3);
  });
});
