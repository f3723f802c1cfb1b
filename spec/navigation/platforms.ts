import Matter from 'matter-js';
import { block, sideView } from './Scene.js';

export const floor = (left, right, top = 0) => block(left, top, right, top + 40);
export const on = (x, top = 0) => ({ x, y: top - 24 });

/** Each with its greatest speed, over its mean. */
export const EASINGS = {
  linear: { peak: 1, at: (share) => share },
  sine: { peak: Math.PI / 2, at: (share) => (1 - Math.cos(Math.PI * share)) / 2 },
  quad: { peak: 2, at: (share) => (share < 0.5 ? 2 * share ** 2 : 1 - 2 * (1 - share) ** 2) },
};

/** From 0 to 1 and back, with a pause at each end. Each way takes `leg` seconds. */
export function shuttle({ leg, pause = 0, easing = 'linear', phase = 0 }) {
  return (time) => {
    const half = leg + pause;
    const now = (time + phase * 2 * half) % (2 * half);
    const share = EASINGS[easing].at(Math.min(1, (now % half) / leg));
    return now < half ? share : 1 - share;
  };
}

/** Moves a body from where it is, by `offsetAt(time)`: on each step, or once a frame at `fps`, as a tween does. */
export function mover(body, offsetAt, { fps, updateVelocity } = {}) {
  const home = { ...body.position };
  const move = (time) => {
    const { x = 0, y = 0 } = offsetAt(fps ? Math.floor(time * fps) / fps : time);
    Matter.Body.setPosition(body, { x: home.x + x, y: home.y + y }, updateVelocity);
  };
  move(0);
  return Object.assign(move, { body });
}

/** One agent on its way, among bodies that are still and bodies that move. */
export function trip(still, movers, from, to, options = {}) {
  const scene = sideView([...still, ...movers.map(({ body }) => body)], options);
  const walker = scene.spawn(from, to);
  const game = {
    scene,
    ...walker,
    walker,
    decks: movers.map(({ body }) => body),
    lowest: from.y,
    crushes: 0,
  };
  walker.controller.OnCrush(() => game.crushes++);
  scene.script = ({ time }) => {
    for (const move of movers) move(time);
    game.lowest = Math.max(game.lowest, walker.controller.position.y);
  };
  game.arrives = (seconds) => scene.until(() => walker.away(to) < 2 && !walker.controller.carry.x, seconds);
  return game;
}

/** A pit from x = 0, with a ferry that stops `gap` short of each bank. */
export function ferry({ width = 120, travel = 400, gap = 0, top = 0, fps, ...motion }, options) {
  const far = travel + width + 2 * gap;
  const share = shuttle({ leg: 2, ...motion });
  const deck = mover(block(gap, top, gap + width, top + 16), (time) => ({ x: travel * share(time) }), {
    fps,
  });
  return trip([floor(-600, 0), floor(far, far + 600)], [deck], on(-150), on(far + 200), options);
}

/** A room whose goal is on a shelf over the start, with a lift at the far end: in a shaft, or one that lands on the floor. */
export function lift({ width = 100, travel = 300, gap = 0, isInShaft = false, fps, ...motion }, options) {
  const share = shuttle({ leg: 2, ...motion });
  const top = isInShaft ? 0 : -12;
  const body = block(500 + gap, top, 500 + gap + width, top + 12);
  const deck = mover(body, (time) => ({ y: -(travel + top) * share(time) }), { fps });
  const still = [floor(-200, isInShaft ? 500 : 900), block(-200, -travel, 500, 20 - travel)];
  return trip(still, [deck], on(100), on(0, -travel), options);
}
