import { StateID, Transition } from 'matter-character';
import { bothWays, level, play, TOUCH } from '../support/index.js';

const flat = (level) => play(level().floor());
const falling = (level) => play(level().floor(), { y: 200 }).until('Fall');
const offTheEdge = (level) =>
  play(level().floor({ to: 20 }))
    .hold('right')
    .until('Fall');
/** Jumps on to a floor that rises to meet it, so that it lands before its apex. */
function caughtRising(game, floor) {
  game.hold('jump').until('Jump');
  const slope = game.level.slope({ from: game.x + 20, degrees: 45 }).last;
  game.level.remove(floor);
  game.velocity = { x: 900, y: game.velocity.y };
  game.until(() => game.controller.ground?.body === slope && game.controller.AcquiringGround());
  return game;
}

/** For each transition: when it fires, and a near miss that must not fire it. Each returns its game. */
const table = {
  'Idle → Walk': {
    'when the stick leaves the dead zone': (level) => flat(level).stick({ x: 0.11 }).step(),
    'not inside the dead zone': (level) => flat(level).stick({ x: 0.09 }).for(0.5),
  },
  'Walk → Idle': {
    'when the stick returns to the dead zone': (level) =>
      flat(level).hold('right').for(0.3).stick({ x: 0.09 }).step(),
    'not when a wall stops it': (level) =>
      play(level().floor().wall({ x: 50 }))
        .hold('right')
        .for(1),
  },
  'Idle → Jump': {
    'when Jump is pressed': (level) => flat(level).step().hold('jump').step(),
    'not for a press that was discarded'(level) {
      const game = flat(level).step().hold('jump');
      game.input.ClearPresses();
      return game.for(0.3);
    },
  },
  'Walk → Jump': {
    'when Jump is pressed': (level) => flat(level).hold('right').for(0.2).hold('jump').step(),
    'not while Jump is still held from the last jump': (level) =>
      flat(level).hold('jump').step().hold('right').for(2),
  },
  'Idle → Fall': {
    'when the floor goes'(level) {
      const game = flat(level).for(0.1);
      game.level.remove(game.level.last);
      return game.until('Fall', 0.04);
    },
    'not while it stands on the very edge': (level) => play(level().floor({ to: 0 })).for(1),
  },
  'Walk → Fall': {
    'when it walks off a ledge': (level) =>
      play(level().floor({ to: 200 }), { x: 180 })
        .hold('right')
        .for(0.5),
    'not when it walks down a step': (level) =>
      play(level().floor({ to: 50 }).floor({ y: -12 }))
        .hold('right')
        .for(1),
  },
  'Jump → Fall': {
    'at the apex': (level) => flat(level).hold('jump').for(0.36),
    'at a ceiling': (level) =>
      play(level().floor().ceiling({ y: 60 }))
        .hold('jump')
        .for(0.07),
    'not while it rises': (level) => flat(level).hold('jump').for(0.3),
  },
  'Fall → Jump': {
    'when Jump is pressed within coyote time': (level) => offTheEdge(level).for(0.05).hold('jump').step(),
    'not after coyote time': (level) => offTheEdge(level).for(0.15).hold('jump').for(0.3),
    'not in the fall from a jump': (level) =>
      flat(level).hold('jump').until('Fall').release('jump').tap('jump').for(0.1),
  },
  'Jump → Idle': {
    'when it lands while rising, with the stick centred'(level) {
      const game = flat(level);
      return caughtRising(game, game.level.last).step();
    },
    'not as it leaves the ground': (level) => flat(level).hold('jump').for(0.2),
  },
  'Jump → Walk': {
    'when it lands while rising, with the stick held'(level) {
      const game = flat(level);
      return caughtRising(game, game.level.last).hold('right').step();
    },
    'not as it leaves a slope': (level) =>
      play(level().floor().slope({ from: 20, degrees: 30 }))
        .hold('right')
        .for(0.4)
        .hold('jump')
        .for(0.15),
  },
  'Fall → Idle': {
    'when it lands with the stick centred': (level) => falling(level).until('Idle'),
    'not on a steep face': (level) =>
      play(level().slope({ from: 0, degrees: 70 }), { x: 300, y: 900 }).for(0.8),
    'not just above the ground': (level) => falling(level).until((game) => game.y < TOUCH),
  },
  'Fall → Walk': {
    'when it lands with the stick held': (level) => falling(level).hold('right').until('Walk'),
    'not against a wall': (level) =>
      play(level().wall({ x: 20 }))
        .until('Fall')
        .hold('right')
        .for(0.8),
  },
};

bothWays('transitions', (level) => {
  for (const [transition, cases] of Object.entries(table)) {
    for (const [when, playOut] of Object.entries(cases)) {
      it(`${transition} ${when}`, () => {
        const { transitions } = playOut(level);
        if (when.startsWith('not ')) expect(transitions).not.toContain(transition);
        else expect(transitions.at(-1)).toBe(transition);
      });
    }
  }
});

describe('the table of transitions', () => {
  it('covers every transition that the machine has, and no other', () => {
    const { fsm } = flat(level);
    const wired = Object.values(StateID).flatMap((from) =>
      Object.values(Transition).flatMap((transition) => {
        const to = fsm.GetState(from).GetOutputState(transition);
        return to === undefined ? [] : `${from} → ${to}`.replaceAll('Character', '');
      }),
    );
    expect(wired.sort()).toEqual(Object.keys(table).sort());
  });

  it.each(Object.entries(table))('has %s both firing and holding back', (_, cases) => {
    expect(new Set(Object.keys(cases).map((when) => when.startsWith('not '))).size).toBe(2);
  });

  it('reports nothing but the path taken', () => {
    const game = flat(level).hold('right').for(0.2).hold('jump').for(1).release('right').for(0.2);
    expect(game.transitions).toEqual([
      'Idle → Walk',
      'Walk → Jump',
      'Jump → Fall',
      'Fall → Walk',
      'Walk → Idle',
    ]);
  });
});
