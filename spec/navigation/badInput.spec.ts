import Matter from 'matter-js';
import { SuperCharacterController } from 'matter-character';
import { NavMesh, NavMeshAgent } from 'matter-character/navigation';
import { room, sideView, topDown } from './Scene.js';

const START = { x: 50, y: -24 };
const GOAL = { x: 250, y: -24 };
const hall = () => room(0, -300, 600, 0);

describe('NavMesh.Bake', () => {
  it.each([
    [{ width: 0 }, /width must be a positive/],
    [{ width: 30, height: 20, cornerRadius: 11 }, /cornerRadius must be/],
    [{ view: 'isometric' }, /view must be/],
    [{ slopeLimit: 50 }, /slopeLimit must be/],
    [{ radius: 12 }, /"radius" is unknown/],
    [{ tuning: { jumpHeight: NaN } }, /jumpHeight must be/],
    [{ tuning: { walkSpeed: 0 } }, /walkSpeed must be/],
    [{ tuning: { gravity: 0 } }, /gravity must be/],
    [{ ignore: [] }, /ignore must be a function/],
  ])('refuses %j', (options, message) => {
    expect(() => NavMesh.Bake(Matter.Engine.create(), options)).toThrow(message);
  });

  it('refuses what is not an engine', () => {
    expect(() => NavMesh.Bake(Matter.Engine.create().world)).toThrow(/must be a Matter engine/);
  });
});

describe.each([
  ['top-down', topDown, sideView],
  ['side', sideView, topDown],
])('in %s view', (view, build, buildOther) => {
  it('an empty world gives an invalid path, until a level is added', () => {
    const scene = build([]);
    const walker = scene.spawn(START);
    expect(walker.agent.SetDestination(GOAL)).toBe(false);
    expect([walker.agent.pathStatus, walker.agent.path]).toEqual(['invalid', []]);
    expect(scene.mesh.CalculatePath(START, GOAL)).toEqual({ status: 'invalid', corners: [] });
    expect(scene.mesh.SamplePosition(GOAL)).toBeUndefined();
    scene.add(hall());
    scene.finish();
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it.each([
    [(agent) => agent.SetDestination({ x: NaN, y: 0 }), /point must be an { x, y } of finite numbers/],
    [(agent) => agent.SetDestination({ x: 0, y: Infinity }), /point must be/],
    [(agent) => agent.SetDestination(), /point must be/],
    [(agent) => (agent.speed = -1), /speed must be/],
    [(agent) => (agent.stoppingDistance = NaN), /stoppingDistance must be/],
    [(agent) => (agent.isStopped = 1), /isStopped must be/],
    [(agent) => agent.Restore(agent.controller.Save()), /snapshot must be from Save on a NavMeshAgent/],
    [(agent) => agent.Restore(buildOther(hall()).spawn(START).agent.Save()), /snapshot must be/],
  ])('%s is refused, and changes nothing', (act, message) => {
    const { agent } = build(hall()).spawn(START, GOAL);
    const before = agent.Save();
    expect(() => act(agent)).toThrow(message);
    expect(agent.Save()).toEqual(before);
  });

  it.each([1e9, 1e300])('a destination %d px away is still a direction to go in', (x) => {
    const scene = build(hall());
    const { agent } = scene.spawn(START, { x, y: -24 });
    expect(agent.pathStatus).not.toBe('invalid');
    expect(scene.finish()).toBe(true);
  });

  it.each([
    [{ width: 30 }, /width is 30.*baked for 24/],
    [{ stepHeight: 2 }, /stepHeight is 2.*baked for 12/],
    [{ view: view === 'side' ? 'top-down' : 'side' }, /view is/],
  ])('an agent for a controller with %j is refused', (options, message) => {
    const { engine, mesh } = build(hall());
    const controller = new SuperCharacterController(engine, { position: START, view, ...options });
    expect(() => new NavMeshAgent(mesh, controller)).toThrow(message);
  });

  it('an agent for another engine, or with its arguments swapped, is refused', () => {
    const { mesh } = build(hall());
    const { controller } = build(hall()).spawn(START);
    expect(() => new NavMeshAgent(mesh, controller)).toThrow(/another engine/);
    expect(() => new NavMeshAgent(controller, mesh)).toThrow(/mesh must be from NavMesh.Bake/);
    expect(() => new NavMeshAgent(mesh, controller.body)).toThrow(/controller must be/);
  });

  it('an agent whose character is destroyed says so', () => {
    const { agent, controller } = build(hall()).spawn(START, GOAL);
    controller.Destroy();
    expect(() => agent.SetDestination(GOAL)).toThrow(/destroyed/);
    expect([agent.path, agent.remainingDistance]).toEqual([[], 0]);
  });

  it('a link whose traverse is async says so, and is not taken to be crossed', () => {
    const scene = build(hall());
    scene.mesh.AddLink({ from: START, to: GOAL, cost: 0, traverse: async () => true });
    const { agent } = scene.spawn(START, GOAL);
    expect(() => scene.for(1)).toThrow(/traverse returned a promise. It is called on each step/);
    expect(agent.hasPath).toBe(true);
  });

  it('the points it hands out, and is given, are copies', () => {
    const goal = { ...GOAL };
    const scene = build(hall());
    const walker = scene.spawn(START, goal);
    for (const point of [goal, walker.agent.destination, ...walker.agent.path, ...scene.mesh.areas.flat()])
      point.x = NaN;
    scene.finish();
    expect(walker.away(GOAL)).toBeLessThan(1);
  });
});

it('in side view, an agent with another up is refused', () => {
  const { engine, mesh } = sideView(hall());
  const controller = new SuperCharacterController(engine, { position: START });
  controller.up = { x: 0, y: 1 };
  expect(() => new NavMeshAgent(mesh, controller)).toThrow(/up must be the default/);
});

it('in side view, an agent of another height is refused', () => {
  const { engine, mesh } = sideView(hall());
  const controller = new SuperCharacterController(engine, { position: START, height: 60 });
  expect(() => new NavMeshAgent(mesh, controller)).toThrow(/height is 60.*baked for 48/);
});
