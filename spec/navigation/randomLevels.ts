// Seeded levels, an oracle that shares nothing with the mesh, and trials that judge an agent on them.
import Matter from 'matter-js';
import { surfaceOf } from '../../src/world/surfaces.js';
import { Dice } from '../soak/Dice.js';
import { distance, polygonBody } from '../support/shapes.js';
import { loops } from '../support/Game.js';
import { penetration, shapeOf } from '../support/oracle.js';
import { block, oneWay, room, sideView, topDown } from './Scene.js';

const ARENA = 560;
/** The oracle's grid, in level units, of which an agent is 24 wide. */
const CELL = 4;

export const isHazard = (body) => surfaceOf(body).cost === Infinity;

/** What each shape changes in a character's options. */
export const shapes = {
  capsule: () => ({}),
  box: () => ({ cornerRadius: 0 }),
  'rounded box': (scale) => ({ cornerRadius: 5 * scale }),
  wide: (scale) => ({ width: 56 * scale, height: 28 * scale }),
};

/** Sizes, tunings, step rates and loops. A third of all levels keep the defaults. */
export function settingOf(dice, shape) {
  const { scale, options } = capsuleSettingOf(dice);
  return { scale, options: { ...options, ...shapes[shape](scale) } };
}

function capsuleSettingOf(dice) {
  if (dice.chance(1 / 3)) return { scale: 1, options: {} };
  const scale = dice.pick([0.25, 0.5, 1, 1, 2, 6]);
  const walkSpeed = dice.between(120, 400) * scale;
  const tuning = {
    walkSpeed,
    runSpeed: 1.5 * walkSpeed,
    walkAcceleration: dice.magnitude(800, 8000) * scale,
    airAcceleration: dice.magnitude(300, 4000) * scale,
    turnSpeed: dice.magnitude(5, 40),
    gravity: dice.between(1000, 3000) * scale,
    jumpHeight: dice.between(60, 150) * scale,
    maxFallSpeed: dice.between(500, 1200) * scale,
  };
  const rate = dice.pick([20, 30, 60, 144, 240, () => dice.between(40, 120)]);
  const size = {
    width: 24 * scale,
    height: dice.pick([24, 36, 48, 64]) * scale,
    stepHeight: dice.pick([undefined, undefined, dice.between(0, 18) * scale]),
    slopeLimit: dice.pick([undefined, undefined, dice.between(0.5, 1.2)]),
  };
  return { scale, options: { ...size, tuning, rate, loop: dice.pick(Object.values(loops)) } };
}

export function scaled(bodies, scale) {
  for (const body of bodies) {
    const position = Matter.Vector.mult(body.position, scale);
    Matter.Body.scale(body, scale, scale);
    Matter.Body.setPosition(body, position);
  }
  return bodies;
}

export function obstacle(dice) {
  const [x, y] = [dice.between(0, ARENA), dice.between(0, ARENA)];
  const options = { isStatic: true, angle: dice.between(0, Math.PI) };
  const [left, top] = [x, y].map((edge) => 32 * Math.round(edge / 32));
  return dice.pick([
    () => Matter.Bodies.rectangle(x, y, dice.between(10, 110), dice.between(10, 110), options),
    () => Matter.Bodies.rectangle(x, y, dice.between(100, 300), dice.between(1, 12), options),
    () => Matter.Bodies.circle(x, y, dice.between(5, 50), options),
    () => Matter.Bodies.polygon(x, y, dice.whole(3, 6), dice.between(10, 60), options),
    () => block(left, top, left + 32 * dice.whole(1, 3), top + 32),
    () =>
      Matter.Body.create({ parts: [block(x, y, x + 90, y + 12), block(x, y, x + 12, y + 70)], ...options }),
  ])();
}

/** The grid points that can be reached from `start` through points that are clear. */
function floodFill(start, cell, isClear) {
  const reached = new Set();
  const tried = new Set();
  for (const open = [[start.x / cell, start.y / cell].map(Math.round)]; open.length > 0;) {
    const [i, j] = open.pop();
    if (tried.has(i * 1000 + j)) continue;
    tried.add(i * 1000 + j);
    if (!isClear({ x: i * cell, y: j * cell })) continue;
    reached.add(i * 1000 + j);
    open.push([i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]);
  }
  return ({ x, y }) => reached.has(Math.round(x / cell) * 1000 + Math.round(y / cell));
}

/** Sends an agent to a goal, and says whether it went to the end of the path that it reported. */
function trip(scene, walker, goal) {
  const { agent, controller } = walker;
  agent.SetDestination(goal);
  const { pathStatus: status, path, remainingDistance, speed } = agent;
  const finished = scene.finish(5 + (4 * remainingDistance) / speed);
  // A path is for the centre of an upright character, and it may end in a crouch.
  const { position, width, height } = controller;
  const centre = { x: position.x, y: position.y - (walker.height - height) / 2 };
  const isThere = status !== 'invalid' && distance(centre, path.at(-1)) < width / 4;
  return { status, walked: finished && isThere, from: path[0], goal };
}

export function topDownTrips(seed, count, shape = 'capsule') {
  const dice = new Dice(seed);
  const { scale, options } = settingOf(dice, shape);
  const obstacles = Array.from({ length: dice.whole(10, 32) }, () => obstacle(dice));
  const bodies = scaled([...room(0, 0, ARENA, ARENA), ...obstacles], scale);
  const cell = CELL * scale;
  const outline = shapeOf({
    width: 24 * scale,
    ...options,
    view: 'top-down',
    position: { x: 0, y: 0 },
    up: { x: 0, y: -1 },
  });
  const isClear = (position, spare) => {
    const [foot, head] = [outline.foot, outline.head].map((end) => Matter.Vector.add(end, position));
    return (
      penetration({ foot, head, across: outline.across, radius: outline.radius + cell }, bodies) <=
      cell - spare
    );
  };
  const openPoint = () => {
    const point = { x: dice.whole(0, ARENA / CELL) * cell, y: dice.whole(0, ARENA / CELL) * cell };
    return isClear(point, cell) ? point : openPoint();
  };
  const start = openPoint();
  // Half a cell of spare clearance proves a way between grid points; a cell too little misses none.
  const surelyReachable = floodFill(start, cell, (point) => isClear(point, cell / 2));
  const perhapsReachable = floodFill(start, cell, (point) => isClear(point, -cell));

  const scene = topDown(bodies, options);
  const walker = scene.spawn(start);
  return Array.from({ length: count }, () => {
    const goal = openPoint();
    const reachable = surelyReachable(goal) || (perhapsReachable(goal) ? undefined : false);
    return { seed, reachable, ...trip(scene, walker, goal) };
  });
}

function feature(dice, width) {
  const [x, y] = [dice.between(0, width), -dice.between(20, 330)];
  const length = dice.between(30, 220);
  const rise = dice.between(20, 130);
  const steps = (riser, tread) =>
    Array.from({ length: 5 }, (_, i) =>
      block(x + i * tread, -(i + 1) * riser, x + 5 * tread + 30, -i * riser),
    );
  return dice.pick([
    () => block(x, y, x + length, y + dice.between(6, 40)),
    () => block(x, y, x + length, y + 16, { angle: dice.between(-0.6, 0.6) }),
    () => block(x, y, x + length, y + 20, { chamfer: { radius: 6 } }),
    () => oneWay(x, y, x + length),
    () => block(x, y, x + length, y + 8, { angle: dice.between(-0.4, 0.4), surface: { oneWay: true } }),
    () => block(x, -rise, x + length / 2, 0),
    () => Matter.Bodies.circle(x, y / 2, dice.between(15, 60), { isStatic: true }),
    () => polygonBody([{ x, y: 0 }, { x: x + dice.between(0, length), y: -rise }, { x: x + length, y: 0 }]), // prettier-ignore
    () => steps(dice.between(4, 16), dice.between(10, 30)),
  ])();
}

/**
 * Bodies of any size and angle, over three floors at about y = 0. Each of `features` is called as
 * `(dice, width)`, and gives more bodies, in units of which the character is 24 wide.
 */
export function freeLevel(seed, shape = 'capsule', { features: more = [] } = {}) {
  const dice = new Dice(seed);
  const { scale, options } = settingOf(dice, shape);
  const floors = [];
  let width = 0;
  for (let i = 0; i < 3; i++) {
    const left = i === 0 ? 0 : width + dice.between(0, 170);
    width = left + dice.between(150, 400);
    floors.push(block(left, dice.pick([0, 0, dice.between(0, 60)]), width, 100));
  }
  const features = Array.from({ length: dice.whole(5, 12) }, () => feature(dice, width)).flat();
  const bodies = scaled([...floors, ...features, ...more.flatMap((add) => add(dice, width))], scale);
  const anywhere = () => ({ x: dice.between(0, width) * scale, y: -dice.between(0, 350) * scale });
  return { bodies, options, scale, anywhere };
}

/** One random level with its mesh. `moves` is called as `(fsm, scale)`. The rest of the last argument is for `level`. */
export function sideScene(seed, shape, { level = freeLevel, run, moves, ...extras } = {}) {
  const { bodies, options, scale, anywhere } = level(seed, shape, extras);
  const scene = sideView(bodies, { ...options, run, moves: moves && ((fsm) => moves(fsm, scale)) });
  return Object.assign(scene, { seed, anywhere, hazards: bodies.filter(isHazard) });
}

export function tripsIn(scene, count) {
  const { seed, mesh, anywhere, hazards } = scene;
  const walker = scene.spawn(mesh.SamplePosition(anywhere()));
  return Array.from({ length: count }, () => {
    let touchedHazard = false;
    scene.script = () => (touchedHazard ||= penetration(shapeOf(walker.controller), hazards) > 0);
    const result = trip(scene, walker, anywhere());
    // One fall into a pit is one failure, and one dead end is one partial path.
    if (!result.walked || result.status !== 'complete') walker.fsm.Reset(mesh.SamplePosition(anywhere()));
    return { seed, touchedHazard, ...result };
  });
}

export const sideTrips = (seed, count, shape, setUp) => tripsIn(sideScene(seed, shape, setUp), count);
