// What the specs of the moves made in the air share.
import Matter from 'matter-js';
import { addDash, addDoubleJump, addLedgeGrab, addWallJump } from 'matter-character/moves';
import { block, sideView } from './Scene.js';

const ADD = { doubleJump: addDoubleJump, ledgeGrab: addLedgeGrab, dash: addDash, wallJump: addWallJump };
const STATES = ['Dash', 'DoubleJump', 'LedgeGrab', 'WallJump'];

export const on = (x, y = 0) => ({ x, y: y - 24 });
export const floor = (left, right, y = 0) => block(left, y, right, y + 40);
export const spikes = (left, top, right, bottom) =>
  block(left, top, right, bottom, { isSensor: true, surface: { cost: Infinity } });

/** The bake option for some moves, each named with its options: `{ dash: { speed: 500 } }`. */
export const having = (moves) => (fsm) =>
  Object.entries(moves).map(([name, options]) => ADD[name](fsm, options));

// Each course is a level, a start and a goal.
export const gap = (width, rise = 0) => [
  [floor(-200, 100), floor(100 + width, 400 + width, -rise)],
  on(0),
  on(300 + width, -rise),
];
export const cliff = (height) => [[floor(-200, 100), block(100, -height, 400, 40)], on(0), on(300, -height)];
export const shelf = (height) => [
  [floor(-200, 400), block(100, -height, 400, 10 - height)],
  on(0),
  on(300, -height),
];
/** It is entered under its left wall, and left over its right one. */
export const shaft = (width, height) => [
  [
    floor(-200, 100 + width),
    block(60, -height - 200, 100, -70),
    block(100 + width, -height, 400 + width, 40),
  ],
  on(0),
  on(300 + width, -height),
];

/**
 * Sends an agent over a course, mirrored if `way` is -1. The mesh is baked with `moves`, and the agent has those
 * or else its `own`. `prepare` is given its machine first.
 */
export function travel([bodies, start, goal], moves, { way = 1, own = moves, prepare, ...options } = {}) {
  const mirrored = ({ x, y }) => ({ x: x * way, y: y + 24 - (options.height ?? 48) / 2 });
  for (const body of way < 0 ? bodies : []) Matter.Body.scale(body, -1, 1, { x: 0, y: 0 });
  const scene = sideView(bodies, { ...options, moves: having(moves) });
  scene.moves = having(own);
  const walker = scene.spawn(mirrored(start));
  const used = new Set();
  let isHurt = false;
  walker.controller.OnTrigger(() => (isHurt = true));
  walker.fsm.OnTransition((_, to) => used.add(to));
  prepare?.(walker.fsm);
  walker.agent.SetDestination(mirrored(goal));
  const status = walker.agent.pathStatus;
  const finished = scene.finish(40);
  const arrived = walker.away(mirrored(goal)) < 3;
  return { status, finished, arrived, isHurt, used: STATES.filter((state) => used.has(state)) };
}

export const madeBy = (...used) => ({
  status: 'complete',
  finished: true,
  arrived: true,
  isHurt: false,
  used,
});
export const refused = { status: 'partial', finished: true, arrived: false, isHurt: false, used: [] };

/** Both ways, coarse steps and fine, a capsule and a box, and another size and tuning. */
export const conditions = Object.entries({
  'leftward at 20 steps a second': { way: -1, rate: 20 },
  'as a box at 144 steps a second': { cornerRadius: 0, rate: 144 },
  'when short, with a heavy fall and a floaty apex': {
    way: -1,
    width: 20,
    height: 44,
    tuning: {
      walkSpeed: 255,
      fallGravityScale: 1.5,
      apexGravityScale: 0.6,
      airAcceleration: Infinity,
      jumpBufferTime: 0,
    },
  },
});
