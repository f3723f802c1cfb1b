import { distance } from '../support/index.js';
import { block, room, topDown } from './Scene.js';

const at = (x, y = 200) => ({ x, y });
const [WEST, EAST] = [at(50), at(850)];
const wall = (x) => block(x - 10, 0, x + 10, 400);
const hall = (...bodies) => topDown([...room(0, 0, 900, 400), ...bodies]);
const columnsOf = (line) => line.map(({ x }) => Math.round(x));
const teleport = (controller, _, end) => (controller.MoveToTarget(end), true);
const link = ({ mesh }, from, to, options) => mesh.AddLink({ from, to, traverse: teleport, ...options });

describe("from above, a game's link", () => {
  it('joins two rooms, one way, and is part of the path', () => {
    const scene = hall(wall(300));
    const [from, to] = [at(200, 50), at(400, 50)];
    link(scene, from, to);
    const walker = scene.spawn(WEST, EAST);
    const corners = [WEST, from, to, EAST];
    expect(scene.mesh.CalculatePath(WEST, EAST)).toEqual({ status: 'complete', corners });
    expect(scene.mesh.CalculatePath(EAST, WEST).status).toBe('partial');
    expect(walker.agent.path).toEqual(corners);
    expect(walker.agent.remainingDistance).toBeNear(distance(WEST, from) + 200 + distance(to, EAST));
    expect(scene.finish(4)).toBe(true);
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it('leads back if it is two-way, and has its ends moved out of walls', () => {
    const scene = hall(wall(300));
    link(scene, at(295), at(305), { twoWay: true });
    expect(columnsOf(scene.mesh.CalculatePath(EAST, WEST).corners)).toEqual([850, 322, 278, 50]);
  });

  it('is taken only when it is cheaper than walking, even if it starts behind the agent', () => {
    const takes = (cost) => {
      const scene = hall();
      link(scene, at(20), at(880), { cost });
      return scene.mesh.CalculatePath(WEST, EAST).corners.length > 2;
    };
    expect([0, 739, 741, undefined].map(takes)).toEqual([true, true, false, false]);
  });

  it('is taken in the cheapest chain, and as part of a partial path', () => {
    const scene = hall(wall(200), wall(400), wall(700));
    link(scene, at(100), at(600), { cost: 900 });
    link(scene, at(100, 50), at(300, 50), { cost: 0 });
    link(scene, at(300, 350), at(500, 350), { cost: 0 });
    const walker = scene.spawn(WEST, EAST);
    expect(walker.agent.pathStatus).toBe('partial');
    expect(columnsOf(walker.agent.path)).toEqual([50, 100, 300, 300, 500, 678]);
    expect(scene.finish(6)).toBe(true);
    expect(walker.away(at(678))).toBeLessThan(1);
  });

  it('is noticed by an agent that waits for a way', () => {
    const scene = hall(wall(300));
    const walker = scene.spawn(WEST, EAST);
    scene.finish();
    link(scene, at(100), at(400));
    expect(scene.finish(5)).toBe(true);
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it('has traverse called once a step, from its start until that returns true, whatever the agent is told', () => {
    const scene = hall(wall(300));
    const calls = [];
    const traverse = (controller, input, end) => {
      calls.push({ time: controller.time, position: controller.position });
      return calls.length === 10 && teleport(controller, input, end);
    };
    link(scene, at(200), at(400), { traverse });
    const walker = scene.spawn(WEST);
    const { agent } = walker;
    scene.script = () => {
      agent.GetKey('inputV');
      agent.destination = at(850, 200 + 50 * Math.sin(60 * scene.time));
      agent.GetKey('inputV');
    };
    scene.for(1.5);
    expect(walker.controller.position.x).toBeGreaterThan(450);
    expect(calls.map(({ time }) => Math.round(60 * (time - calls[0].time)))).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
    ]);
    expect(calls.map(({ position }) => position)).toBeNear(at(200), 3);
  });

  /** A river of lava, and a link that runs and jumps across it. */
  function ford() {
    const scene = hall(block(280, 0, 420, 400, { isSensor: true, surface: { cost: Infinity } }));
    const traverse = (controller, input, end) => {
      input.Set('inputV', { x: 1, y: 0 });
      input.Set('Run', true);
      input.Set('Jump', true);
      return controller.position.x >= end.x;
    };
    const remove = link(scene, at(250), at(450), { traverse });
    return { scene, remove, walker: scene.spawn(WEST, EAST) };
  }

  it('may drive the input, which is released afterwards', () => {
    const { scene, walker } = ford();
    expect(scene.finish(5)).toBe(true);
    expect([walker.jumps, walker.agent.GetKey('Jump')]).toEqual([1, false]);
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it('is finished by an agent that is told to forget its path', () => {
    const { scene, walker } = ford();
    scene.until(() => walker.controller.position.x > 300, 3);
    walker.agent.ResetPath();
    scene.for(2);
    expect(walker.controller.position.x).toBeNear(490, 40);
    expect(walker.controller.velocity.x).toBe(0);
  });

  it.each([
    ['before it is reached', 150],
    ['mid-way', 275],
  ])('is given up when it is removed %s', (_, x) => {
    const { scene, remove, walker } = ford();
    scene.until(() => walker.controller.position.x > x, 3);
    remove();
    expect(scene.finish(5)).toBe(true);
    expect([walker.agent.pathStatus, walker.agent.GetKey('Run')]).toEqual(['partial', false]);
    expect(walker.controller.position.x).toBeNear(267, 1);
  });

  it('goes on exactly from a snapshot that was taken on it', () => {
    const { scene, walker } = ford();
    const parts = [walker.controller, walker.fsm, walker.agent];
    scene.until(() => walker.controller.position.x > 300, 3);
    const saved = parts.map((part) => part.Save());
    const play = () => (scene.for(1), walker.agent.Save());
    const first = play();
    parts.forEach((part, i) => part.Restore(i < 2 ? saved[i] : JSON.parse(JSON.stringify(saved[i]))));
    expect(play()).toEqual(first);
  });

  it('passes on what traverse throws, and calls it again on the next step', () => {
    const scene = hall(wall(300));
    const traverse = jest.fn(teleport).mockImplementationOnce(() => {
      throw new Error('No power');
    });
    link(scene, at(200), at(400), { traverse });
    const walker = scene.spawn(WEST, EAST);
    expect(() => scene.finish()).toThrow('No power');
    expect(scene.finish()).toBe(true);
    expect([traverse.mock.calls.length, walker.away(EAST) < 1]).toEqual([2, true]);
  });

  it('may respawn the character with Reset, which asks the agent for its input', () => {
    const scene = hall(wall(300));
    link(scene, at(200), at(400), { traverse: (_, __, end) => (walker.fsm.Reset(end), true) });
    const walker = scene.spawn(WEST, EAST);
    expect(scene.finish(5)).toBe(true);
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it('that only opens a door is not taken for ever', () => {
    const door = wall(300);
    const scene = hall(door);
    link(scene, at(250), at(350), { cost: 0, traverse: () => (scene.remove(door), true) });
    const walker = scene.spawn(WEST, EAST);
    expect(scene.finish(5)).toBe(true);
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it.each([0, 0.3])('takes a crowd from both sides, with a wait of %d s for each', (wait) => {
    const scene = hall(wall(450));
    const began = new Map();
    const traverse = (controller, input, end) => {
      if (!began.has(controller)) began.set(controller, controller.time);
      return controller.time >= began.get(controller) + wait && teleport(controller, input, end);
    };
    link(scene, at(300), at(600), { twoWay: true, traverse });
    const places = [60, 120, 780, 840].flatMap((x) => [80, 160, 240, 320].map((y) => at(x, y)));
    const goals = places.map(({ x, y }) => at(900 - x, y));
    const walkers = places.map((place, i) => scene.spawn(place, goals[i]));
    expect(scene.finish(20)).toBe(true);
    expect(walkers.map((walker, i) => walker.away(goals[i]))).toBeNear(0, 2);
  });

  it('is taken when a character stands on its start', () => {
    const scene = hall(wall(300));
    link(scene, at(200), at(400));
    scene.spawn(at(200));
    const walker = scene.spawn(WEST, EAST);
    expect(scene.finish(8)).toBe(true);
    expect(walker.away(EAST)).toBeLessThan(1);
  });
});
