import Matter from 'matter-js';
import { block, sideView } from './Scene.js';

const on = (x, y = 0) => ({ x, y: y - 24 });
const floor = (left, right, y = 0) => block(left, y, right, y + 40);
const gap = (width) => [floor(-200, 100), floor(100 + width, 900)];

describe.each([
  [1, 60],
  [-1, 20],
  [-1, 240],
])('with the option run, facing %d at %d steps a second, an agent', (way, rate) => {
  const mirrored = ({ x, y }) => ({ x: x * way, y });

  function travel(bodies, start, goal, options) {
    for (const body of way < 0 ? bodies : []) Matter.Body.scale(body, -1, 1, { x: 0, y: 0 });
    const scene = sideView(bodies, { rate, run: true, ...options });
    const walker = scene.spawn(mirrored(start), mirrored(goal));
    const status = walker.agent.pathStatus;
    let ran = false;
    scene.script = () => (ran ||= Math.abs(walker.controller.velocity.x) > 241);
    expect(scene.finish()).toBe(true);
    return { status, arrived: walker.away(mirrored(goal)) < 3, jumps: walker.jumps, ran };
  }
  const made = (jumps, ran) => ({ status: 'complete', arrived: true, jumps, ran });
  const refused = { status: 'partial', arrived: false, jumps: 0, ran: false };

  it.each([220, 250])('runs to clear a gap of %d px', (width) => {
    expect(travel(gap(width), on(0), on(600))).toEqual(made(1, true));
  });

  it('backs away from the edge for its run-up', () => {
    expect(travel(gap(250), on(98), on(600))).toEqual(made(1, true));
  });

  it.each([60, 150])('does not run for a gap of %d px, which a walk clears', (width) => {
    expect(travel(gap(width), on(0), on(600))).toEqual(made(1, false));
  });

  it('does not try a gap that is too wide even for Run', () => {
    expect(travel(gap(330), on(0), on(600))).toEqual(refused);
  });

  it('runs off an edge to reach far ground, when it cannot jump', () => {
    const level = [floor(-200, 100), floor(290, 900, 200)];
    expect(travel(level, on(0), on(600, 200), { tuning: { jumpHeight: 0 } })).toEqual(made(0, true));
  });

  it('is the only one that does: by default the gap has no link', () => {
    expect(travel(gap(220), on(0), on(600), { run: undefined })).toEqual(refused);
  });
});
