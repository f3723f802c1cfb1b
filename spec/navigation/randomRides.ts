// Seeded levels that can only be crossed by riding: a chain of ferries, lifts and wheels, with or without banks between.
import Matter from 'matter-js';
import { Dice } from '../soak/Dice.js';
import { having } from './airMoves.js';
import { EASINGS, mover, on, shuttle, trip } from './platforms.js';
import { block } from './Scene.js';

const THICKNESS = 16;

/** What may become of the first platform. Each turns the time into the time on the platform's own clock. */
export const FATES = {
  steady: () => (time) => time,
  stops: (at) => (time) => Math.min(time, at),
  'changes pace': (at, dice) => {
    const pace = dice.between(0.5, 0.9);
    return (time) => Math.min(time, at) + pace * Math.max(0, time - at);
  },
  wanders: (at, dice) => {
    const [fast, slow] = [dice.between(0.6, 1.1), dice.between(0.17, 0.37)];
    return (time) => 0.6 * time + (0.2 * Math.sin(fast * time)) / fast + (0.2 * Math.sin(slow * time)) / slow;
  },
  vanishes: () => (time) => time,
};

/** A path from the origin to `end`, which is its furthest to the right. */
function randomPath(dice, kind) {
  const speed = dice.between(100, 580);
  const phase = dice.between(0, 1);
  if (kind === 'wheel') {
    const radius = dice.between(120, 250);
    const period = (2 * Math.PI * radius) / speed;
    const way = dice.pick([-1, 1]);
    const at = (time) => {
      const angle = 2 * Math.PI * (time / period + phase);
      return { x: radius * (1 - Math.cos(angle)), y: way * radius * Math.sin(angle) };
    };
    return { at, period, end: { x: 2 * radius, y: 0 }, about: { speed, radius, way } };
  }
  const end = {
    x: kind === 'ferry' || kind === 'slant' ? dice.between(250, 600) : 0,
    y: kind === 'ferry' ? 0 : dice.between(220, 450) * (kind === 'hoist' ? -1 : dice.pick([-1, -1, 1])),
  };
  const easing = dice.pick(Object.keys(EASINGS));
  const leg = (Math.hypot(end.x, end.y) / speed) * EASINGS[easing].peak;
  const pause = dice.pick([0, dice.between(0, 1), dice.between(1, 4)]);
  const share = shuttle({ leg, pause, easing, phase });
  const at = (time) => ({ x: end.x * share(time), y: end.y * share(time) });
  return { at, period: 2 * (leg + pause), end, about: { speed, easing, leg, pause, phase } };
}

/** Banks and platforms, from left to right. A hoist is a lift that comes down onto a floor. */
function randomLayout(dice, count) {
  const banks = [{ left: -400, right: 0, top: 0 }];
  const platforms = [];
  let [x, y] = [0, 0];
  for (let i = 0; i < count; i++) {
    const isFromBank = banks.at(-1).right === x;
    const kind = dice.pick(['ferry', 'ferry', 'lift', 'slant', 'wheel', isFromBank ? 'hoist' : 'lift']);
    const path = randomPath(dice, kind);
    const width = dice.between(80, 180);
    const gap = dice.pick([0, dice.between(0, 10), dice.between(10, 70)]);
    const drop = kind === 'hoist' ? -THICKNESS : dice.pick([0, 0, dice.between(-30, 30)]);
    if (kind === 'hoist') banks.at(-1).right += gap + width + 100;
    platforms.push({ kind, path, left: x + gap, top: y + drop, width, gap, oneWay: dice.chance(0.3) });
    x += 2 * gap + width + path.end.x;
    y += path.end.y;
    if (i < count - 1 && dice.chance(0.5)) continue;
    banks.push({ left: x, right: (x += dice.between(200, 400)), top: y });
  }
  return { banks, platforms };
}

function randomOptions(dice) {
  const uneven = new Dice(dice.whole(1, 1e6));
  const rate = dice.pick([30, 50, 60, 60, 120, 144, 'uneven']);
  const moves = dice.pick([{}, {}, {}, { doubleJump: {} }, { ledgeGrab: {}, wallJump: {} }, { dash: {} }]);
  const options = {
    rate: rate === 'uneven' ? () => uneven.between(30, 144) : rate,
    cornerRadius: dice.pick([12, 12, 4, 0]),
    moves: Object.keys(moves).length > 0 ? having(moves) : undefined,
  };
  return { options, about: { rate, cornerRadius: options.cornerRadius, moves } };
}

/** `game.patience` is seconds enough to learn each platform, wait for it and ride it. */
export function randomRide(seed, { rides = true, fate = 'steady', count = 1, agents = 1, against = 0 } = {}) {
  const dice = new Dice(seed);
  const { banks, platforms } = randomLayout(dice, count);
  const { options, about } = randomOptions(dice);
  const way = dice.pick([-1, 1]);
  const drive = dice.pick([{}, {}, { updateVelocity: true }, { fps: dice.pick([30, 60, 144]) }]);
  const isInBeforeUpdate = dice.chance(0.5);
  const fateAt = platforms[0].path.period * dice.between(0.5, 4);
  const clock = FATES[fate](fateAt, dice);

  const slab = (left, right, top, bottom, surface) =>
    block(Math.min(way * left, way * right), top, Math.max(way * left, way * right), bottom, { surface });
  const movers = platforms.map(({ path, left, top, width, oneWay }, i) => {
    const offsetAt = (time) => {
      const { x, y } = path.at(i === 0 ? clock(time) : time);
      return { x: way * x, y };
    };
    return mover(slab(left, left + width, top, top + THICKNESS, { oneWay }), offsetAt, drive);
  });
  const still = banks.map(({ left, right, top }) => slab(left, right, top, top + 40));
  // The last `against` of the agents go the other way.
  const near = (i) => on(way * (-150 - 50 * i));
  const far = (i) => on(way * (banks.at(-1).right - 40 - 40 * i), banks.at(-1).top);
  const [startOf, goalOf] = [near, far].map(
    (end, j) => (i) => (i < agents - against ? end : [far, near][j])(i),
  );
  const game = trip(still, movers, startOf(0), goalOf(0), { ...options, rides });
  const { scene } = game;
  for (let i = 1; i < agents; i++) {
    scene.spawn(startOf(i), goalOf(i)).controller.OnCrush(() => game.crushes++);
  }
  const move = scene.script;
  if (isInBeforeUpdate) Matter.Events.on(scene.engine, 'beforeUpdate', () => move(scene));
  scene.script = () => {
    if (!isInBeforeUpdate) move(scene);
    if (fate === 'vanishes' && scene.time >= fateAt) scene.remove(game.decks[0]);
  };

  const depth = Math.max(...banks.map(({ top }) => top), ...platforms.map(({ top }) => top)) + 600;
  const longest = Math.max(...platforms.map(({ path }) => path.period));
  const changes = count + 1 - banks.length;
  return Object.assign(game, {
    fateAt,
    patience: (3 + (3 * count + 10 * changes) * agents) * longest + 10 * count,
    isHurt: () => game.crushes > 0 || scene.walkers.some(({ controller }) => controller.position.y > depth),
    hasArrived: () =>
      scene.walkers.every((walker, i) => walker.away(goalOf(i)) < (agents > 1 ? 40 * agents : 2)),
    about: { ...about, way, drive, isInBeforeUpdate, banks, platforms },
  });
}
