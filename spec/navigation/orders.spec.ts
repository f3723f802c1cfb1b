import { CharacterStateMachine, MergedInput, SuperCharacterController } from 'matter-character';
import { addDash } from 'matter-character/moves';
import { NavMeshAgent } from 'matter-character/navigation';
import '../support/matchers.js';
import { block, room, sideView, topDown } from './Scene.js';

// In both views the agent's centre travels along y = -24.
const START = { x: 50, y: -24 };
const GOAL = { x: 550, y: -24 };
const hall = (...bodies) => [...room(0, -300, 600, 0), ...bodies];

describe.each([
  ['top-down', topDown],
  ['side', sideView],
])('an agent in %s view', (_, build) => {
  it('is sent by setting its destination, and has a path until it is there', () => {
    const scene = build(hall());
    const walker = scene.spawn(START);
    const { agent } = walker;
    expect(agent.hasPath).toBe(false);
    agent.destination = GOAL;
    expect([agent.hasPath, agent.pathStatus, agent.destination]).toEqual([true, 'complete', GOAL]);
    expect(scene.until(() => !agent.hasPath, 3)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
  });

  it('has a path while it is stopped, or bound for a goal that it cannot reach, but not after ResetPath', () => {
    const { agent } = build(hall(block(290, -300, 310, 0))).spawn(START, GOAL);
    agent.isStopped = true;
    expect([agent.hasPath, agent.pathStatus]).toEqual([true, 'partial']);
    agent.ResetPath();
    expect(agent.hasPath).toBe(false);
  });

  it('refuses a destination that is not a point, and keeps the one that it had', () => {
    const { agent } = build(hall()).spawn(START, GOAL);
    expect(() => (agent.destination = { x: NaN, y: 0 })).toThrow('Cannot set a destination');
    expect(agent.destination).toEqual(GOAL);
  });

  it.each([
    [20, 60],
    [20, 240],
    [5, 20],
    [0.5, 60],
  ])('stays in Walk at a steady speed of %d, at %d steps a second', (speed, rate) => {
    const scene = build(hall(), { rate });
    const { agent, controller, fsm } = scene.spawn(START);
    scene.for(0.2);
    agent.speed = speed;
    agent.destination = GOAL;
    const entered = [];
    fsm.OnTransition((_, to) => entered.push(to));
    scene.for(0.3);
    const { x } = controller.position;
    scene.for(2);
    expect(entered).toEqual(['CharacterWalk']);
    expect([controller.velocity.x, (controller.position.x - x) / 2]).toBeNear(speed, speed / 100);
  });

  it('keeps to a low speed on average when it is wrapped in another input source', () => {
    const scene = build(hall());
    const controller = new SuperCharacterController(scene.engine, { position: START, ...scene.shape });
    const agent = new NavMeshAgent(scene.mesh, controller);
    scene.walkers.push({ fsm: new CharacterStateMachine(controller, new MergedInput(agent)) });
    agent.speed = 10;
    agent.destination = GOAL;
    scene.for(4);
    expect(controller.position.x - START.x).toBeNear(40, 2);
  });

  it('neither holds nor presses an action that it does not know', () => {
    const scene = build(hall());
    const walker = scene.spawn(START, GOAL);
    addDash(walker.fsm);
    expect(scene.finish(3)).toBe(true);
    expect(walker.away(GOAL)).toBeLessThan(1);
    expect([walker.agent.GetKey('Wave'), walker.agent.ConsumePress('Wave')]).toEqual([false, false]);
  });
});

describe.each([0.5, 2, 6])('from above, an agent with a turnSpeed of %d', (turnSpeed) => {
  it.each([3, 15, 40])('arrives at a goal %d px away, whichever way that lies', (away) => {
    for (let eighth = 0; eighth < 8; eighth++) {
      const angle = (eighth * Math.PI) / 4;
      const goal = { x: 300 + away * Math.cos(angle), y: -150 + away * Math.sin(angle) };
      const scene = topDown(hall(), { tuning: { turnSpeed }, rate: 30 });
      const walker = scene.spawn({ x: 300, y: -150 }, goal);
      expect(scene.finish(1 + 8 / turnSpeed)).toBe(true);
      expect(walker.away(goal)).toBeLessThan(1);
    }
  });
});
