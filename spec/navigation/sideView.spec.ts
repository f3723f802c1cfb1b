import Matter from 'matter-js';
import { polygonBody } from '../support/shapes.js';
import '../support/matchers.js';
import { block, oneWay, sideView } from './Scene.js';

/** The centre of a character whose feet are at a point. */
const on = (x, y = 0) => ({ x, y: y - 24 });
const floor = (left = -200, right = 800, options = {}) => block(left, 0, right, 40, options);
const shape = (...corners) => polygonBody(corners.map(([x, y]) => ({ x, y })));
const stairs = (riser, tread) =>
  Array.from({ length: 8 }, (_, i) => block(100 + i * tread, -(i + 1) * riser, 800, -i * riser));

describe.each([
  [1, 60],
  [-1, 20],
  [-1, 240],
])('in side view, facing %d at %d steps a second, an agent', (way, rate) => {
  const mirrored = ({ x, y }) => ({ x: x * way, y });

  function travel(bodies, start, goal, options) {
    for (const body of way < 0 ? bodies : []) Matter.Body.scale(body, -1, 1, { x: 0, y: 0 });
    const scene = sideView(bodies, { rate, ...options });
    const walker = scene.spawn(mirrored(start), mirrored(goal));
    const status = walker.agent.pathStatus;
    expect(scene.finish()).toBe(true);
    return { status, arrived: walker.away(mirrored(goal)) < 3, jumps: walker.jumps };
  }
  const made = (jumps) => ({ status: 'complete', arrived: true, jumps });
  const refused = { status: 'partial', arrived: false, jumps: 0 };
  const gap = (width) => [floor(-200, 100), floor(100 + width)];

  it.each([30, 100, 150])('jumps a gap of %d px', (width) => {
    expect(travel(gap(width), on(0), on(500))).toEqual(made(1));
  });

  it('does not try a gap that is too wide', () => expect(travel(gap(200), on(0), on(500))).toEqual(refused));

  it('jumps further with a tuning that allows it', () => {
    expect(travel(gap(260), on(0), on(500), { tuning: { walkSpeed: 320, jumpHeight: 160 } })).toEqual(
      made(1),
    );
  });

  it('takes a run-up when it cannot steer in the air', () => {
    expect(travel(gap(110), on(90), on(500), { tuning: { airAcceleration: 0 } })).toEqual(made(1));
  });

  it.each([20, 60, 92])('jumps up a ledge of %d px', (height) => {
    expect(travel([floor(), block(200, -height, 800, 0)], on(0), on(400, -height))).toEqual(made(1));
  });

  it('does not try a ledge that is too high', () => {
    expect(travel([floor(), block(200, -115, 800, 0)], on(0), on(400, -115))).toEqual(refused);
  });

  it('does not try a gap under a ceiling too low for the jump', () => {
    expect(travel([...gap(120), block(-200, -400, 800, -54)], on(0), on(500))).toEqual(refused);
  });

  it('goes out and round to the platform over its head', () => {
    expect(travel([floor(), block(-100, -80, 100, -70)], on(0), on(0, -80))).toEqual(made(1));
  });

  it('drops off an edge, and steers back to the ground beneath it', () => {
    expect(travel([floor(-100, 100), block(-100, -200, 100, -190)], on(0, -200), on(0))).toEqual(made(0));
  });

  it('crosses a row of narrow pillars', () => {
    const pillars = [200, 310, 420].map((x) => block(x, 0, x + 10, 300));
    expect(travel([floor(-200, 100), ...pillars, floor(530)], on(0), on(600))).toEqual(made(4));
  });

  it('jumps up through one-ways, and drops down through them', () => {
    const tower = () => [floor(), ...[-80, -160, -240].map((y) => oneWay(-200, y, 800))];
    expect(travel(tower(), on(0), on(300, -240))).toEqual(made(3));
    expect(travel(tower(), on(300, -240), on(0))).toEqual(made(0));
  });

  it.each([
    [12, 24],
    [6, 8],
  ])('walks up and down stairs of %d by %d px', (riser, tread) => {
    expect(travel([floor(), ...stairs(riser, tread)], on(0), on(500, -8 * riser))).toEqual(made(0));
    expect(travel([floor(), ...stairs(riser, tread)], on(500, -8 * riser), on(0))).toEqual(made(0));
  });

  it('jumps a kerb that is above its step height, however gently its round foot meets it', () => {
    expect(travel([floor(), block(200, -3, 800, 0)], on(0), on(400, -3), { stepHeight: 1 })).toEqual(made(1));
  });

  it('stops on a round hill where it can stay, short of a goal on the steep side', () => {
    const scene = sideView([Matter.Bodies.circle(0, 40, 40, { isStatic: true })], { rate });
    const { controller } = scene.spawn(on(0), mirrored({ x: 80, y: 20 }));
    scene.for(2);
    expect(controller.AcquiringGround()).toBe(true);
    expect(controller.position.x * way).toBeGreaterThan(25);
  });

  it('walks over tiles and a hill', () => {
    const tiles = Array.from({ length: 40 }, (_, i) => floor(16 * i - 32, 16 * i - 16));
    expect(travel([...tiles, shape([100, 0], [250, -150], [400, 0])], on(0), on(500))).toEqual(made(0));
  });

  it('does not try a slope that is too steep, but slides down it', () => {
    const cliff = () => [floor(), shape([100, 0], [200, -200], [800, -200], [800, 0])];
    expect(travel(cliff(), on(0), on(400, -200))).toEqual(refused);
    expect(travel(cliff(), on(400, -200), on(0))).toEqual(made(0));
  });

  it('takes a tunnel just higher than itself, and not one just lower', () => {
    const tunnel = (height) => [floor(), block(100, -400, 300, -height)];
    expect(travel(tunnel(48.1), on(0), on(500))).toEqual(made(0));
    expect(travel(tunnel(47.9), on(0), on(500))).toEqual(refused);
  });

  it('stops in time on ice', () => {
    const icy = { surface: { traction: 0.1 } };
    expect(travel([floor(-200, 100, icy), floor(190, 500, icy)], on(-150), on(480))).toEqual(made(1));
  });

  it('jumps from a conveyor, and holds its place on one', () => {
    const belt = { surface: { conveyorSpeed: -80 } };
    const scene = sideView([floor(-200, 100, belt), floor(160, 800, belt)], { rate });
    const walker = scene.spawn(on(0), on(400));
    scene.for(6);
    expect(walker.away(on(400))).toBeLessThan(4);
  });

  it('jumps out of a V that it has fallen into', () => {
    const sides = [
      shape([-200, -60], [-30, -60], [0, 0], [-200, 0]),
      shape([0, 0], [30, -60], [200, -60], [200, 0]),
    ];
    expect(travel(sides, on(0, -20), on(150, -60))).toMatchObject({ arrived: true, jumps: 1 });
  });
});

describe('in side view', () => {
  const chasm = () => [floor(-200, 100), floor(220)];

  it.each([
    ['stopped', (agent) => (agent.isStopped = true)],
    ['reset', (agent) => agent.ResetPath()],
    ['sent back', (agent) => agent.SetDestination(on(0))],
  ])('an agent that is %s in mid-air still lands its jump', (_, order) => {
    const scene = sideView(chasm());
    const { agent, controller } = scene.spawn(on(0), on(500));
    scene.until(() => controller.position.x > 150, 3);
    order(agent);
    expect(scene.until(() => controller.AcquiringGround(), 2)).toBe(true);
    expect(controller.position.x).toBeGreaterThan(210);
  });

  it('an agent whose jump has been weakened does not try the gap, and says so', () => {
    const scene = sideView(chasm());
    const walker = scene.spawn(on(0), on(500));
    walker.fsm.tuning.jumpHeight = 10;
    expect(scene.finish()).toBe(true);
    expect([walker.agent.pathStatus, walker.jumps]).toEqual(['partial', 0]);
    expect(walker.controller.position).toBeNear(on(100), 3);
  });

  it('an agent that is knocked off a ledge climbs it again', () => {
    const scene = sideView([floor(), block(200, -80, 800, 0)]);
    const walker = scene.spawn(on(0), on(400, -80));
    scene.until(() => walker.controller.position.x > 240, 3);
    walker.fsm.Launch({ x: -700, y: -300 });
    scene.finish();
    expect([walker.away(on(400, -80)) < 1, walker.jumps]).toEqual([true, 2]);
  });

  it.each([
    ['Reset', ({ fsm }, point) => fsm.Reset(point)],
    ['MoveToTarget', ({ controller }, point) => controller.MoveToTarget(point)],
  ])('an agent that %s takes out of a jump plans again at once', (_, teleport) => {
    const scene = sideView([floor(-400, 0), floor(100, 400), block(200, -300, 400, 0)]);
    const walker = scene.spawn(on(300, -300), on(-30));
    expect(scene.until(() => walker.controller.position.x < 170, 3)).toBe(true);
    teleport(walker, on(120));
    expect(scene.finish(5)).toBe(true);
    expect(walker.controller.position).toBeNear(on(-30), 1);
  });

  it('an agent waits for a moving platform to stop before it jumps to it', () => {
    const raft = floor(180, 280);
    const scene = sideView([floor(-200, 100), raft, floor(360)]);
    const walker = scene.spawn(on(0), on(500));
    scene.script = ({ time }) =>
      time < 3 && Matter.Body.setPosition(raft, { x: 230, y: 20 + 20 * Math.sin(3 * time) });
    scene.for(3);
    expect(walker.jumps).toBe(0);
    scene.finish();
    expect(walker.away(on(500))).toBeLessThan(1);
  });

  it('a mesh lists its ground, and its links with their arcs', () => {
    const { mesh } = sideView([...chasm(), oneWay(400, -80, 460)]);
    expect(mesh.areas.map((line) => Math.round(Math.min(...line.map(({ y }) => y))))).toEqual([
      -24, -24, -104,
    ]);
    expect(new Set(mesh.links.map(({ kind }) => kind))).toEqual(new Set(['jump', 'drop', 'drop-through']));
    const { arc } = mesh.links.find((link) => link.arc[0].x < 110);
    expect(Math.min(...arc.map(({ y }) => y))).toBeNear(-24 - 96, 3);
  });

  it("baking leaves the game's engine, and Matter's shared counters, as they were", () => {
    const scene = sideView([]);
    scene.add([...chasm(), Matter.Bodies.circle(0, -100, 10)]);
    const listener = jest.fn();
    Matter.Events.on(scene.engine, 'beforeUpdate afterUpdate', listener);
    const state = () => [
      Matter.Common._nextId,
      Matter.Common._seed,
      scene.engine.timing.timestamp,
      scene.engine.world.bodies.map(({ position, plugin }) => JSON.stringify([position, plugin])),
    ];
    const before = state();
    expect(scene.mesh.links).toHaveLength(2);
    expect(state()).toEqual(before);
    expect(listener).not.toHaveBeenCalled();
  });
});
