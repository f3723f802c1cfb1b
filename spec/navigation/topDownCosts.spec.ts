import Matter from 'matter-js';
import { CharacterStateMachine, MergedInput, setSurface, SuperCharacterController } from 'matter-character';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import { Dice } from '../soak/Dice.js';
import { penetration, shapeOf } from '../support/index.js';
import { block, lengthOf, room, topDown } from './Scene.js';

const WEST = { x: 50, y: 200 };
const EAST = { x: 550, y: 200 };
/** How far a costly patch reaches beyond its body: the agent's radius, and a sixteenth more. */
const REACH = 12.75;
const arena = (...bodies) => [...room(0, 0, 600, 400), ...bodies];
const mud = (cost, ...edges) => block(...edges, { isSensor: true, surface: { cost } });
const lava = (...edges) => mud(Infinity, ...edges);
const across = (...bodies) => topDown(arena(...bodies)).mesh.CalculatePath(WEST, EAST);
const about = (value) => expect.closeTo(value, 1);
const isStraight = ({ corners }) => Math.abs(lengthOf(corners) - 500) < 0.01;

/** Plays to the end, and gives how deep any agent was ever in these bodies. */
function deepestIn(scene, bodies, seconds = 20) {
  let deepest = 0;
  scene.script = () => {
    for (const { controller } of scene.walkers)
      deepest = Math.max(deepest, penetration(shapeOf(controller), bodies));
  };
  expect(scene.finish(seconds)).toBe(true);
  return deepest;
}

describe('from above, a cost', () => {
  it.each([
    ['a sensor', { isSensor: true, surface: { cost: 5 } }],
    ['a low body', { surface: { cost: 5, height: 2 } }],
  ])('on %s is walked round, when that is cheaper', (_, options) => {
    const patch = block(260, 160, 340, 240, options);
    const scene = topDown(arena(patch));
    const { agent } = scene.spawn(WEST, EAST);
    expect(agent.remainingDistance).toBeLessThan(515);
    expect(deepestIn(scene, [patch])).toBe(0);
  });

  it('is walked through exactly when the way round is dearer', () => {
    const edges = [280, 40, 320, 360];
    const round = lengthOf(across(lava(...edges)).corners);
    const breakEven = 1 + (round - 500) / (40 + 2 * REACH);
    expect(isStraight(across(mud(0.99 * breakEven, ...edges)))).toBe(true);
    expect(lengthOf(across(mud(1.01 * breakEven, ...edges)).corners)).toBeNear(round, 0.01);
  });

  it.each([1.5, 3, 20])('of %d bends a crossing as glass bends light', (cost) => {
    const { mesh } = topDown(arena(mud(cost, 250, 0, 350, 400)));
    const { corners } = mesh.CalculatePath({ x: 50, y: 30 }, { x: 550, y: 370 });
    const sine = (i) => (corners[i + 1].y - corners[i].y) / lengthOf(corners.slice(i, i + 2));
    expect(corners.map(({ x }) => x)).toEqual([50, 250 - REACH, 350 + REACH, 550].map(about));
    expect([cost * sine(1), sine(2)]).toBeNear(sine(0), 0.02);
  });

  it('is left for clean ground beside it, and entered again near the goal', () => {
    const { mesh } = topDown(arena(mud(4, 0, 180, 600, 400)));
    const { corners } = mesh.CalculatePath(WEST, EAST);
    expect(corners.map(({ y }) => y)).toEqual([200, 180 - REACH, 180 - REACH, 200].map(about));
  });

  it('that overlaps another counts as the greater, and not as their sum', () => {
    const edges = [280, 40, 320, 360];
    expect(isStraight(across(mud(2, ...edges), mud(2.5, ...edges)))).toBe(true);
    expect(isStraight(across(mud(2, ...edges), mud(4, ...edges)))).toBe(false);
  });

  it('changes nothing in a path that passes it by, and is followed when it changes', () => {
    const wall = () => block(280, 100, 320, 330);
    const patch = mud(9, 100, 340, 200, 400);
    expect(across(wall(), patch)).toEqual(across(wall()));

    const bog = mud(1.01, 260, 160, 340, 240);
    const { mesh } = topDown(arena(bog));
    expect(isStraight(mesh.CalculatePath(WEST, EAST))).toBe(true);
    setSurface(bog, { cost: 5 });
    expect(isStraight(mesh.CalculatePath(WEST, EAST))).toBe(false);
  });

  it('of any size short of Infinity is crossed where there is no other way', () => {
    const { status, corners } = across(mud(Number.MAX_VALUE, 260, 0, 340, 400));
    expect([status, Math.floor(lengthOf(corners))]).toEqual(['complete', 500]);
  });

  it('on a wall leaves it a wall', () => {
    expect(across(block(290, 0, 310, 400, { surface: { cost: 2 } })).status).toBe('partial');
  });
});

describe('from above, a hazard', () => {
  it('is not part of the areas, as mud is', () => {
    const floorWith = (...bodies) =>
      topDown(arena(...bodies))
        .mesh.areas.filter((area) => area.every(({ x, y }) => x > 0 && x < 600 && y > 0 && y < 400))
        .reduce((sum, area) => sum + Matter.Vertices.area(area), 0);
    expect(floorWith(mud(3, 250, 0, 350, 400))).toBeNear(floorWith(), 1);
    expect(floorWith(lava(250, 0, 350, 400))).toBeNear(floorWith() - 376 * (100 + 2 * REACH), 10);
  });

  it.each([
    [20, {}],
    [60, { walkAcceleration: 300 }],
    [144, { walkAcceleration: Infinity, turnSpeed: 3 }],
    [60, { strafe: true }],
  ])(
    'is never touched in a winding lane 4 px wider than the agent, at %d steps a second, with %j',
    (rate, tuning) => {
      const pools = [
        lava(150, 0, 200, 300),
        lava(228, 100, 300, 400),
        lava(150, 328, 228, 400),
        lava(200, 0, 400, 72),
      ];
      const scene = topDown(arena(...pools), { rate, tuning });
      const walker = scene.spawn(WEST, EAST);
      walker.agent.speed = 380;
      expect(deepestIn(scene, pools)).toBe(0);
      expect(walker.away(EAST)).toBeLessThan(1);
    },
  );

  it('across the way makes the path partial, and the agent stops at its edge and can turn back', () => {
    const pool = lava(280, 0, 320, 400);
    const scene = topDown(arena(pool));
    const walker = scene.spawn(WEST, EAST);
    expect(walker.agent.pathStatus).toBe('partial');
    expect(deepestIn(scene, [pool])).toBe(0);
    expect(walker.controller.position.x).toBeNear(280 - REACH, 1);
    walker.agent.destination = WEST;
    expect(deepestIn(scene, [pool])).toBe(0);
    expect(walker.away(WEST)).toBeLessThan(1);
  });

  it('does not trap an agent that is wrapped in another input source, and so cannot turn on the spot', () => {
    const pool = lava(280, 0, 320, 400);
    const scene = topDown(arena(pool));
    const controller = new SuperCharacterController(scene.engine, { position: WEST, ...scene.shape });
    const agent = new NavMeshAgent(scene.mesh, controller);
    scene.walkers.push({
      controller,
      agent,
      fsm: new CharacterStateMachine(controller, new MergedInput(agent)),
    });
    for (const goal of [EAST, WEST]) {
      agent.destination = goal;
      expect(deepestIn(scene, [pool])).toBeLessThan(1.5);
    }
    expect(controller.position).toBeNear(WEST, 2);
  });

  it.each([
    [1, 30],
    [3, 56],
    [4, 80],
  ])('is kept out of by %d from each end of a bridge %d px wide', (count, width) => {
    const pools = [lava(220, 0, 380, 200 - width / 2), lava(220, 200 + width / 2, 380, 400)];
    const scene = topDown(arena(...pools));
    const places = [60, 540].flatMap((x) =>
      Array.from({ length: count }, (_, i) => ({ x, y: 140 + 50 * i })),
    );
    const goals = places.map(({ x, y }) => ({ x: 600 - x, y }));
    const walkers = places.map((place, i) => scene.spawn(place, goals[i]));
    expect(deepestIn(scene, pools, 30)).toBe(0);
    expect(walkers.map((walker, i) => walker.away(goals[i]))).toBeNear(0, 2);
  });

  it('that appears round an agent is left by the shortest way, though the goal lies the other way', () => {
    const scene = topDown(arena());
    const walker = scene.spawn({ x: 230, y: 200 }, EAST);
    const pool = lava(200, 100, 400, 300);
    scene.add(pool);
    expect(scene.until(() => penetration(shapeOf(walker.controller), [pool]) === 0, 1)).toBe(true);
    expect(walker.controller.position).toBeNear({ x: 186, y: 200 }, 4);
    expect(deepestIn(scene, [pool])).toBe(0);
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it('is left by an agent that has arrived, and not through a wall', () => {
    const pool = lava(200, 0, 400, 400);
    const scene = topDown(arena(block(196, 0, 200, 400)));
    const post = { x: 220, y: 200 };
    const { agent, controller } = scene.spawn(post, post);
    agent.stoppingDistance = 500;
    scene.finish();
    scene.add(pool);
    scene.for(2);
    expect(controller.position.x).toBeGreaterThan(412);
  });
});

it('a top-down mesh whose costs have changed many times is the mesh that a fresh bake gives', () => {
  const dice = new Dice(3);
  const patches = Array.from({ length: 16 }, () => mud(2, 0, 0, 64, 32));
  const scene = topDown(arena(...patches));
  for (let change = 0; change < 40; change++) {
    const patch = dice.pick(patches);
    Matter.Body.setPosition(patch, { x: 32 * dice.whole(3, 16), y: 32 * dice.whole(0, 12) });
    setSurface(patch, { cost: dice.pick([1, 2, 5, Infinity]) });
    scene.mesh.CalculatePath(WEST, EAST);
  }
  const reversed = Matter.Engine.create();
  Matter.Composite.add(reversed.world, [...scene.engine.world.bodies].reverse());
  const all = (mesh) => [mesh.areas, mesh.CalculatePath(WEST, EAST), mesh.RandomPoint(WEST, 400, 1)];
  expect(all(scene.mesh)).toEqual(all(NavMesh.Bake(reversed, { view: 'top-down' })));
});
