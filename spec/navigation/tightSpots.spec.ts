import { addCrouch, addSwimming } from 'matter-character/moves';
import { polygonBody } from '../support/shapes.js';
import { floor } from './airMoves.js';
import { block, oneWay, sideView } from './Scene.js';

const water = (left, top, right, bottom) =>
  block(left, top, right, bottom, { isSensor: true, surface: { water: true } });

/** Sends an agent to each goal in turn, and expects it to end within `near` of its path's end, and to stay there. */
function expectToVisit(bodies, options, [start, ...goals], near = 3) {
  const scene = sideView(bodies, options);
  const { agent, controller, height } = scene.spawn({ x: start[0], y: start[1] - 24 });
  for (const [x, y] of goals) {
    agent.SetDestination({ x, y: y - 24 });
    const { pathStatus, path } = agent;
    const finished = scene.finish(8);
    scene.for(0.3);
    const feet = controller.position.y + controller.height / 2;
    const away = Math.hypot(controller.position.x - path.at(-1).x, feet - height / 2 - path.at(-1).y);
    expect([x, y, pathStatus, finished, away < near]).toEqual([x, y, 'complete', true, true]);
  }
}

describe.each([
  ['a capsule', { rate: 60 }],
  ['a box', { rate: 20, cornerRadius: 0 }],
  ['a rounded box', { rate: 144, cornerRadius: 5 }],
])('%s', (_, options) => {
  it('stops at the very edge of a ledge, and of a hole', () => {
    const level = [floor(0, 100), floor(128, 200)];
    expectToVisit(level, options, [[50, 0], [-40, 0], [113, 0], [240, 0], [115, 0]]); // prettier-ignore
  });

  it.each([-3, 3])('goes on to a goal %d px from where a link ends', (beyond) => {
    const level = [floor(0, 100), oneWay(20, -60, 80)];
    expectToVisit(level, options, [[50, -60], [50 + beyond, 0], [50 - beyond, -60]]); // prettier-ignore
  });

  it.each([1, 3, 7, 11])('gets to both of two one-ways that are %d px apart', (apart) => {
    const level = [oneWay(0, 0, 300), oneWay(100, -apart, 200)];
    const goals = [[20, 0], [150, 0], [280, 0], [150, -apart], [120, 0], [20, 0]]; // prettier-ignore
    expectToVisit(level, options, goals, 6);
  });

  it('drops through the open part of a one-way that lies half on a wall', () => {
    const level = [
      block(-40, -200, 0, 200),
      block(200, -200, 240, 200),
      oneWay(0, 0, 90),
      block(30, 0, 200, 40),
      floor(0, 200, 150),
    ];
    expectToVisit(level, options, [[150, 0], [100, 150]]); // prettier-ignore
  });

  it('goes over a crest with no headroom', () => {
    const slope = polygonBody([[0, 0], [200, 0], [232, 32], [0, 32]].map(([x, y]) => ({ x, y }))); // prettier-ignore
    const level = [slope, floor(0, 400, 32), block(0, -300, 200, -48)];
    expectToVisit(level, options, [[300, 32], [50, 0], [300, 32]]); // prettier-ignore
  });

  it.each([25, 28, 34])('stands in a gap of %d px between two tunnels', (gap) => {
    const level = [floor(-100, 300), block(0, -200, 80, -30), block(80 + gap, -200, 200, -30)];
    const goals = [[-50, 0], [80 + gap / 2, 0], [96 + gap, 0], [80 + gap / 2, 0], [250, 0]]; // prettier-ignore
    expectToVisit(level, { ...options, moves: addCrouch }, goals);
  });

  it('swims in water that has no banks', () => {
    const level = [floor(-100, 400), water(100, -120, 300, 0)];
    const goals = [[0, 0], [200, -90], [102, -90], [298, -90], [104, 0], [380, 0]]; // prettier-ignore
    expectToVisit(level, { ...options, moves: addSwimming }, goals, 8);
  });

  it('swims up through a one-way, and stays on it', () => {
    const level = [floor(0, 300), oneWay(50, -100, 250), water(0, -250, 300, 0)];
    expectToVisit(level, { ...options, moves: addSwimming }, [[280, 0], [100, 0], [200, -100]], 8); // prettier-ignore
  });

  it('does not shoot out of the water when it is slow to stop', () => {
    const level = [floor(0, 300), water(0, -150, 300, 0)];
    const tuning = { walkSpeed: 340, walkAcceleration: 1000, gravity: 3000 };
    expectToVisit(level, { ...options, tuning, moves: addSwimming }, [[50, -120], [80, 0], [90, -120]], 8); // prettier-ignore
  });
});
