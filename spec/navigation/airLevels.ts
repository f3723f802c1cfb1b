// Random levels and random options for the moves made in the air.
import { Dice } from '../soak/Dice.js';
import { having, spikes } from './airMoves.js';
import { freeLevel, sideScene } from './randomLevels.js';
import { block } from './Scene.js';
import { tileLevel } from './tileLevel.js';

export const AIR_MOVES = ['doubleJump', 'ledgeGrab', 'dash', 'wallJump'];
const RATES = [30, 60, 144];

/** The default options, for a character of that scale. */
const usualOptions = (scale) => ({
  doubleJump: {},
  ledgeGrab: {},
  dash: { speed: 760 * scale },
  wallJump: { slideSpeed: 110 * scale, kickSpeed: 300 * scale },
});

const otherOptions = (scale, dice) => ({
  doubleJump: { heightScale: dice.between(0.4, 1.3), airJumps: dice.pick([1, 1, 2, 3]) },
  ledgeGrab: { climbTime: dice.magnitude(0.1, 1), regrabTime: dice.between(0, 0.6) },
  dash: {
    speed: dice.between(450, 1200) * scale,
    duration: dice.between(0.08, 0.3),
    cooldown: dice.between(0, 1),
    airDashes: dice.pick([0, 1, 1, 2]),
  },
  wallJump: {
    slideSpeed: dice.pick([0, 50, 110, 250]) * scale,
    clingTime: dice.between(0, 0.3),
    kickSpeed: dice.between(150, 450) * scale,
    kickTime: dice.between(0.05, 0.3),
    heightScale: dice.between(0.6, 1.2),
  },
});

function tower(dice, width) {
  const x = dice.between(0, width);
  return block(x, -dice.between(100, 330), x + dice.between(20, 80), dice.pick([0, -70]));
}

function hazard(dice, width) {
  const [x, y] = [dice.between(0, width), dice.pick([0, -dice.between(0, 250)])];
  return spikes(x, y - dice.between(8, 70), x + dice.between(10, 90), y);
}

/** The seeds take turns at the step rates, the shapes, the kinds of options and the kinds of level. */
export function conditionsOf(seed) {
  const turn = (every, choices) => choices[Math.floor(seed / every) % choices.length];
  return {
    rate: turn(1, RATES),
    shape: turn(3, ['capsule', 'box']),
    options: turn(6, ['default options', 'other options']),
    bodies: turn(12, ['tiles', 'free bodies']),
  };
}

/** What `sideScene` and `coverage` need, for the moves of those names. */
export function trialOf(seed, names) {
  const { rate, shape, options, bodies } = conditionsOf(seed);
  const level = () => {
    const built =
      bodies === 'tiles'
        ? tileLevel(seed, shape, { features: [hazard] })
        : freeLevel(seed, shape, { features: [tower, tower, hazard, hazard] });
    return { ...built, options: { ...built.options, rate } };
  };
  const moves = (fsm, scale) => {
    const all = options === 'default options' ? usualOptions(scale) : otherOptions(scale, new Dice(-seed));
    having(Object.fromEntries(names.map((name) => [name, all[name]])))(fsm);
  };
  return { shape, level, moves, actions: names.includes('dash') ? ['Dash'] : [] };
}

/** A random level whose mesh is baked with the moves `baked`, and whose agents have the moves `own`. */
export function airScene(seed, baked, own = baked) {
  const { shape, level, moves } = trialOf(seed, baked);
  const scene = sideScene(seed, shape, { level, moves });
  const { scale } = level();
  scene.moves = (fsm) => trialOf(seed, own).moves(fsm, scale);
  return scene;
}
