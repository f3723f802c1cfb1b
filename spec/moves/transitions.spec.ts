import { level } from '../support/index.js';
import { ALL, LADDER, playWith, WATER } from './support.js';

const ON_FOOT = ['Idle', 'Walk', 'Crouch'];
const IN_THE_AIR = ['Jump', 'Fall', 'DoubleJump', 'WallJump'];
const STATES = [...ON_FOOT, ...IN_THE_AIR, 'Ladder', 'Swim', 'Dash', 'WallSlide', 'LedgeGrab'];
const AROUND = { from: -20, to: 20, bottom: -99, top: 99 };

/** For each state of a move: what leads to it, a level for it, and what then sets it off. */
const entries = {
  Crouch: [['Idle', 'Walk', ...IN_THE_AIR], (level) => level.floor(), (game) => game.hold('down')],
  Ladder: [
    [...ON_FOOT, ...IN_THE_AIR, 'Swim', 'WallSlide'],
    (level) => level.box({ ...AROUND, ...LADDER }),
    (game) => game.hold('up'),
  ],
  Swim: [
    [...ON_FOOT, ...IN_THE_AIR, 'Dash', 'WallSlide', 'LedgeGrab'],
    (level) => level,
    (game) => game.level.box({ ...AROUND, ...WATER }),
  ],
  Dash: [[...ON_FOOT, ...IN_THE_AIR, 'WallSlide', 'Ladder'], (level) => level, (game) => game.dash()],
  DoubleJump: [IN_THE_AIR, (level) => level, (game) => game.jump()],
  WallSlide: [['Fall'], (level) => level.wall({ x: 13 }), (game) => game.hold('right')],
  WallJump: [[...IN_THE_AIR, 'WallSlide'], (level) => level.wall({ x: 13 }), (game) => game.jump()],
  LedgeGrab: [
    ['Jump', 'DoubleJump', 'Fall', 'WallSlide'],
    (level) => level.box({ from: 13, to: 99, bottom: -99, top: 40 }),
    (game) => game.hold('right'),
  ],
};

describe.each(Object.keys(entries))('%s', (to) => {
  const [sources, build, setOff] = entries[to];
  const sourcesWhen = (act) =>
    STATES.filter((from) => {
      const game = playWith(ALL, build(level()), { options: { doubleJump: { airJumps: 2 } } });
      game.fsm.Switch(['Idle', 'Walk', 'Jump', 'Fall'].includes(from) ? `Character${from}` : from);
      game.velocity = { x: 0, y: 0 };
      game.transitions.length = 0;
      act(game);
      return game.step().transitions[0] === `${from} → ${to}`;
    });

  it(`is entered from ${sources.join(', ')}, and from no other state`, () => {
    expect(sourcesWhen(setOff).sort()).toEqual(sources.toSorted());
  });

  it('is entered from none until it is set off', () => {
    expect(sourcesWhen(() => {})).toEqual([]);
  });
});
