import { VirtualInput } from 'matter-character';
import * as moves from 'matter-character/moves';
import { level, play, shapes } from '../support/index.js';

export const adders = {
  crouch: moves.addCrouch,
  ladders: moves.addLadders,
  swimming: moves.addSwimming,
  dash: moves.addDash,
  doubleJump: moves.addDoubleJump,
  wallJump: moves.addWallJump,
  ledgeGrab: moves.addLedgeGrab,
};
export const ALL = Object.keys(adders);

export const LADDER = { isSensor: true, surface: { ladder: true } };
export const WATER = { isSensor: true, surface: { water: true } };

/** A game with the named moves, whose handles are in `game.moves`. `options` has each move's, by its name. */
export function playWith(names, level, { options = {}, ...rest } = {}) {
  const game = play(level, { input: new VirtualInput({ actions: ['Dash'] }), ...rest });
  const { scale } = level;
  const inPixels = {
    dash: { speed: 760 * scale },
    wallJump: { slideSpeed: 110 * scale, kickSpeed: 300 * scale },
  };
  game.moves = {};
  for (const name of [names].flat()) {
    game.moves[name] = adders[name](game.fsm, { ...(scale !== 1 && inPixels[name]), ...options[name] });
  }
  game.dash = () => {
    game.input.Set('Dash', true);
    game.input.Set('Dash', false);
    return game;
  };
  /** A new press of Jump, which is then held. */
  game.jump = () => game.release('jump').hold('jump');
  return game;
}

/** Fills a rectangle with separate squares of ladder or water. */
export function fill(level, kind, { size, from, to = from + size, bottom = 0, top }) {
  for (let x = from; x < to; x += size) {
    for (let y = bottom; y < top; y += size) {
      level.box({ from: x, to: x + size, bottom: y, top: y + size, ...kind });
    }
  }
  return level;
}

export const settings = {
  'a capsule': {},
  'a box, leftward, 30 Hz': { shape: shapes.box, side: -1, rate: 30 },
  'a capsule at half size, up at an odd angle, 240 Hz': { scale: 0.5, turn: 2, rate: 240 },
  'a rounded box on the ceiling, 144 Hz': { shape: shapes['rounded box'], turn: Math.PI, rate: 144 },
};

/** A `describe` for each shape, direction, up and step rate. Its body is given the `level` to build with. */
export const anywhere = (title, specs) =>
  describe.each(Object.keys(settings))(`${title} (%s)`, (name) => specs(() => level(settings[name])));

/** What `measure` gives at each step rate. */
export const atEachRate = (measure) => [30, 50, 60, 144, 240].map((rate) => measure(level({ rate })));
