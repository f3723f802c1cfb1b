import Matter from 'matter-js';
import { loops } from '../support/index.js';
import { block, lengthOf, room, sideView, topDown } from './Scene.js';

// In both views the agent's centre travels along y = -24.
const START = { x: 50, y: -24 };
const GOAL = { x: 550, y: -24 };
const hall = (...bodies) => [...room(0, -300, 600, 0), ...bodies];
const door = () => block(290, -300, 310, 0);

describe.each([
  ['top-down', topDown],
  ['side', sideView],
])('an agent in %s view', (_, build) => {
  it.each([20, 60, 240])('stops on its destination and stays there, at %d steps a second', (rate) => {
    const scene = build(hall(), { rate });
    const { agent, controller, fsm } = scene.spawn(START, GOAL);
    expect([agent.pathStatus, agent.destination]).toEqual(['complete', GOAL]);
    expect(agent.remainingDistance).toBeNear(500, 0.1);
    expect(scene.finish(2.6)).toBe(true);
    const { position } = controller;
    scene.for(1);
    expect(position).toBeNear(GOAL, 1.5);
    expect([controller.position, agent.remainingDistance, fsm.CurrentStateID]).toEqual([
      position,
      0,
      'CharacterIdle',
    ]);
  });

  it('moves the same under both loops', () => {
    const [first, second] = Object.values(loops).map((loop) => {
      const scene = build(hall(block(280, -60, 320, 0)), { loop });
      const { controller } = scene.spawn(START, GOAL);
      scene.for(1.5);
      return controller.position;
    });
    expect(first.x).toBeGreaterThan(320);
    expect(second).toEqual(first);
  });

  it('moves the same when its machine is ticked from beforeUpdate', () => {
    const ticked = build(hall(block(280, -60, 320, 0)));
    const listening = build(hall(block(280, -60, 320, 0)), { loop() {} });
    const [first, second] = [ticked, listening].map((scene) => scene.spawn(START, GOAL));
    Matter.Events.on(listening.engine, 'beforeUpdate', ({ delta }) => second.fsm.Update(delta / 1000));
    for (const scene of [ticked, listening]) scene.for(1.5);
    expect(second.controller.position).toEqual(first.controller.position);
  });

  it.each([
    { walkAcceleration: Infinity, airAcceleration: Infinity, turnSpeed: Infinity },
    { walkAcceleration: 200, airAcceleration: 100, turnSpeed: 3 },
    { coyoteTime: 0, jumpBufferTime: 0, clamping: false },
  ])('arrives with the tuning %p', (tuning) => {
    const scene = build(hall(block(280, -60, 320, 0)), { tuning });
    const walker = scene.spawn(START, GOAL);
    expect(scene.finish(12)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(2);
  });

  it('arrives in slow motion, after a pause', () => {
    const scene = build(hall(block(280, -60, 320, 0)));
    const walker = scene.spawn(START, GOAL);
    scene.script = ({ time, engine }) => (engine.timing.timeScale = time > 0.9 && time < 2 ? 0 : 0.5);
    expect(scene.finish(8)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('arrives while a body elsewhere moves on every step', () => {
    const fan = block(-300, -10, -200, 10);
    const scene = build(hall(block(280, -60, 320, 0), fan));
    const walker = scene.spawn(START);
    scene.script = () => {
      Matter.Body.rotate(fan, 0.1);
      walker.agent.SetDestination(GOAL);
    };
    expect(scene.finish(4)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('stops behind another agent that has the same goal', () => {
    const scene = build(hall());
    const walkers = [50, 100, 150].map((x) => scene.spawn({ x, y: -24 }, GOAL));
    expect(scene.finish(6)).toBe(true);
    expect(walkers.map(({ controller }) => controller.position)).toBeNear(GOAL, 60);
  });

  it('does not move a character whose machine does not listen to it', () => {
    const scene = build(hall(), { loop() {} });
    const { agent, controller } = scene.spawn(START, GOAL);
    scene.for(0.5);
    expect(agent.GetKey('inputV')).toBeNear({ x: 1, y: 0 });
    expect(controller.position).toBeNear(START, 0.1);
  });

  it.each([10, 32, 64, 200])('walks at a speed of %d', (speed) => {
    const scene = build(hall());
    const { agent, controller } = scene.spawn(START, GOAL);
    agent.speed = speed;
    scene.for(0.3);
    const { x } = controller.position;
    scene.for(2);
    expect((controller.position.x - x) / 2).toBeNear(speed, 0.03 * speed);
  });

  it.each([
    [300, 300],
    [380, 380],
    [600, 380],
  ])('given a speed of %d, runs at %d, and lets go of Run to stop on its destination', (speed, expected) => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    walker.agent.speed = speed;
    scene.for(0.5);
    expect(walker.controller.velocity).toBeNear({ x: expected, y: 0 }, 0.1);
    expect(walker.agent.GetKey('Run')).toBe(true);
    expect(scene.finish(2)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
    expect(walker.agent.GetKey('Run')).toBe(false);
  });

  it.each([100, 400])("walks at its machine's walkSpeed of %d until it is given a speed", (walkSpeed) => {
    const scene = build(hall());
    const { agent, controller, fsm } = scene.spawn(START, GOAL);
    fsm.tuning.walkSpeed = walkSpeed;
    scene.for(0.5);
    expect([agent.speed, controller.velocity.x]).toBeNear(walkSpeed, 0.1);
    expect(agent.GetKey('Run')).toBe(false);
  });

  it('walks straight up to a character that stands on its destination', () => {
    const scene = build(hall());
    scene.spawn(GOAL);
    const { controller } = scene.spawn(START, GOAL);
    expect(scene.finish(3)).toBe(true);
    expect(controller.position).toBeNear({ x: GOAL.x - 24, y: GOAL.y }, 0.2);
  });

  it("keeps its speed and its way when its machine's tuning and camera change", () => {
    const scene = build(hall());
    const { agent, controller, fsm } = scene.spawn(START, GOAL);
    agent.speed = 100;
    fsm.tuning.walkSpeed = 400;
    fsm.cameraAngle = 2;
    scene.for(1);
    expect(controller.velocity).toBeNear({ x: 100, y: 0 }, 0.1);
  });

  it('goes to a destination a few pixels from the last', () => {
    const scene = build(hall());
    const walker = scene.spawn(START, START);
    scene.finish();
    walker.agent.SetDestination({ x: 53, y: -24 });
    scene.finish();
    expect(walker.away({ x: 53, y: -24 })).toBeLessThan(1);
  });

  it('stops at its stopping distance', () => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    walker.agent.stoppingDistance = 48;
    expect(scene.finish()).toBe(true);
    expect([walker.away(GOAL), walker.agent.remainingDistance]).toBeNear(47, 1);
  });

  it('keeps its path while stopped, and forgets it on ResetPath', () => {
    const scene = build(hall());
    const { agent, controller } = scene.spawn(START, GOAL);
    agent.isStopped = true;
    scene.for(0.5);
    expect(controller.position).toBeNear(START, 0.1);
    expect(lengthOf(agent.path)).toBeNear(500, 0.1);
    agent.isStopped = false;
    scene.for(0.5);
    agent.ResetPath();
    scene.for(1);
    expect(controller.position.x).toBeNear(170, 15);
    expect([agent.path, agent.pathStatus, agent.destination, agent.remainingDistance]).toEqual([
      [],
      'invalid',
      undefined,
      0,
    ]);
  });

  it('uses the nearest walkable point to a goal inside a wall', () => {
    const scene = build(hall(block(500, -300, 1500, 0)));
    const { agent, controller } = scene.spawn(START, { x: 505, y: -24 });
    scene.finish();
    expect(agent.pathStatus).toBe('complete');
    expect(controller.position).toBeNear({ x: 488, y: -24 }, 2.5);
  });

  it('uses the nearest walkable point to a start inside a wall', () => {
    const { status, corners } = build(hall()).mesh.CalculatePath({ x: -2, y: -24 }, GOAL);
    expect(status).toBe('complete');
    expect(corners[0]).toBeNear({ x: 12, y: -24 }, 0.1);
  });

  it('goes as near as it can to a goal that it cannot reach, and stops', () => {
    const scene = build(hall(door()));
    const { agent, controller } = scene.spawn(START, GOAL);
    expect(agent.pathStatus).toBe('partial');
    expect(scene.finish()).toBe(true);
    expect(controller.position).toBeNear({ x: 278, y: -24 }, 2.5);
  });

  it.each([
    ['removed', (body, scene) => scene.remove(body)],
    ['moved', (body) => Matter.Body.translate(body, { x: 0, y: -100 })],
    ['scaled', (body) => Matter.Body.scale(body, 1, 0.3)],
    ['made a sensor', (body) => (body.isSensor = true)],
    ['filtered out', (body) => (body.collisionFilter.mask = 0)],
  ])('reports a door that closes across its path, and goes on when it is %s', (_, open) => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    const body = door();
    scene.for(0.2);
    scene.add(body);
    scene.step();
    expect(walker.agent.pathStatus).toBe('partial');
    scene.finish();
    open(body, scene);
    scene.finish();
    expect(walker.agent.pathStatus).toBe('complete');
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('finds another way when one closes', () => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    scene.for(0.2);
    scene.add(block(290, -70, 310, 0));
    expect(scene.finish(4)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('plans again when it is thrown off its path', () => {
    const scene = build(hall(block(290, -70, 310, 0)));
    const walker = scene.spawn(START, GOAL);
    scene.until(() => walker.controller.position.x > 400, 5);
    walker.fsm.Reset({ x: 100, y: -200 });
    expect(scene.finish(6)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('catches a target that it is given anew on every step', () => {
    const scene = build(hall(block(200, -70, 230, 0)));
    const walker = scene.spawn(START);
    const target = () => ({ x: 450 + 100 * Math.sin(scene.time), y: -24 });
    scene.script = () => walker.agent.SetDestination(target());
    expect(scene.until(() => walker.away(target()) < 10, 4)).toBe(true);
  });

  it('gets past a heavy crate, which the mesh does not know of', () => {
    const scene = build(hall(block(280, -50, 330, 0, { isStatic: false, density: 100 })));
    const walker = scene.spawn(START, GOAL);
    scene.finish(12);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('gets past a character that stands in its way', () => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    scene.spawn({ x: 300, y: -24 });
    scene.finish(6);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('stops beside a character that stands on its destination', () => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    scene.spawn(GOAL);
    expect(scene.finish(6)).toBe(true);
    expect(walker.away(GOAL)).toBeNear(27, 3.1);
  });

  it('passes an agent that comes the other way', () => {
    const scene = build(hall());
    const [east, west] = [scene.spawn(START, GOAL), scene.spawn(GOAL, START)];
    scene.finish(6);
    expect([east.away(GOAL), west.away(START)]).toBeNear(0, 1);
  });
});

it('a top-down agent walks on when the only body in the level is removed', () => {
  const wall = door();
  const scene = topDown([wall]);
  const walker = scene.spawn(START, GOAL);
  scene.for(0.3);
  scene.remove(wall);
  expect(scene.finish(3)).toBe(true);
  expect(walker.agent.pathStatus).toBe('complete');
  expect(walker.away(GOAL)).toBeLessThan(1);
});

it.each([30, 60, 144])('a running agent makes its jumps, at %d steps a second', (rate) => {
  const scene = sideView([block(0, 0, 400, 20), block(560, 0, 600, 20), block(680, -60, 1200, 20)], { rate });
  const goal = { x: 1150, y: -84 };
  const walker = scene.spawn(START, goal);
  walker.agent.speed = 380;
  expect(scene.finish(5)).toBe(true);
  expect(walker.jumps).toBe(2);
  expect(walker.away(goal)).toBeLessThan(1.5);
});
