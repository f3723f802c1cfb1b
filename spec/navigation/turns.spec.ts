import Matter from 'matter-js';
import { CharacterStateMachine, SuperCharacterController } from 'matter-character';
import { NavMeshAgent } from 'matter-character/navigation';
import { Dice } from '../soak/Dice.js';
import '../support/matchers.js';
import { block, room, sideView, topDown } from './Scene.js';

const door = () => block(490, 0, 510, 800);
const rowOf = (i) => 30 + 36 * i;

/** Agents in a column on the left, each bound for the same row on the right. */
function crowd(count, ...bodies) {
  const scene = topDown([...room(0, 0, 1000, 800), block(200, 300, 240, 500), ...bodies]);
  const walkers = Array.from({ length: count }, (_, i) =>
    scene.spawn({ x: 50, y: rowOf(i) }, { x: 950, y: rowOf(i) }),
  );
  const having = (status) => walkers.filter(({ agent }) => agent.pathStatus === status).length;
  return { scene, walkers, having };
}

describe('when the level changes', () => {
  it('twelve agents all plan again on that step', () => {
    const { scene, having } = crowd(12);
    scene.add(door());
    scene.step();
    expect(having('partial')).toBe(12);
  });

  it("an agent that is stepped by hand sees it, though its engine's clock stands still", () => {
    const { scene } = crowd(0);
    const options = { view: 'top-down', position: { x: 50, y: 50 }, autoStep: false };
    const controller = new SuperCharacterController(scene.engine, options);
    const agent = new NavMeshAgent(scene.mesh, controller);
    const fsm = new CharacterStateMachine(controller, agent);
    const step = () => (fsm.Update(1 / 60), controller.Step(1 / 60), agent.pathStatus);
    agent.destination = { x: 950, y: 50 };
    expect(step()).toBe('complete');
    scene.add(door());
    expect(step()).toBe('partial');
  });

  it('twenty plan again a few at a time, all within a quarter of a second', () => {
    const { scene, having } = crowd(20);
    scene.add(door());
    const counts = Array.from({ length: 15 }, () => (scene.step(), having('partial')));
    expect(Math.max(...counts.map((count, i) => count - (counts[i - 1] ?? 0)))).toBe(2);
    expect(counts.at(-1)).toBe(20);
  });

  it('one of a crowd plans at once if it is given a new destination', () => {
    const { scene, walkers, having } = crowd(20);
    scene.add(door());
    scene.step();
    for (const { agent } of walkers) agent.SetDestination({ x: 900, y: agent.destination.y });
    expect(having('partial')).toBe(20);
  });

  it.each([0, 1])('a crowd still plans in turns when its destinations move %d px on each step', (speed) => {
    const wall = door();
    const { scene, walkers, having } = crowd(20, wall);
    Matter.Composite.remove(scene.engine.world, wall);
    const counts = Array.from({ length: 16 }, (_, step) => {
      walkers.forEach(({ agent }, i) => agent.SetDestination({ x: 950 - speed * step, y: rowOf(i) }));
      scene.step();
      return having('complete');
    });
    expect(Math.max(...counts.map((count, i) => count - (counts[i - 1] ?? 0)))).toBe(2);
    expect(counts.at(-1)).toBe(20);
  });

  it('one that waits its turn keeps out of a new hazard', () => {
    const { scene, walkers } = crowd(20);
    scene.for(0.3);
    scene.add(block(150, 0, 190, 800, { isSensor: true, surface: { cost: Infinity } }));
    let furthest = 0;
    scene.script = () =>
      (furthest = Math.max(furthest, ...walkers.map(({ controller }) => controller.position.x)));
    scene.for(1);
    expect(furthest).toBeNear(137.5, 0.5);
  });
});

describe('in side view, a crowd', () => {
  /** Each is about to step onto a bridge of its own. */
  function atBridges(options) {
    const xs = Array.from({ length: 14 }, (_, i) => 1000 * i);
    const bridges = xs.map((x) => block(x + 200, 0, x + 600, 40));
    const scene = sideView(
      [...bridges, ...xs.map((x) => block(x + 600, 0, x + 1200, 40)), block(0, 0, 200, 40)],
      options,
    );
    const walkers = xs.map((x) => scene.spawn({ x: x + 100, y: -24 }, { x: x + 950, y: -24 }));
    scene.until(() => walkers[0].controller.position.x > 160, 5);
    return { scene, walkers, bridges };
  }

  it.each([{ rate: 60 }, { rate: 20, cornerRadius: 0 }])(
    'does not wait to heed ground that has gone: %j',
    (options) => {
      const { scene, walkers, bridges } = atBridges(options);
      for (const bridge of bridges) scene.remove(bridge);
      expect(scene.until(() => walkers.some(({ controller }) => controller.position.y > -20), 1)).toBe(false);
    },
  );

  it('plans in turns for a change that is further off', () => {
    const { scene, walkers, bridges } = atBridges();
    scene.add(bridges.map(({ position: { x } }) => block(x + 400, -300, x + 420, 0)));
    const partial = () => walkers.filter(({ agent }) => agent.pathStatus === 'partial').length;
    scene.step();
    expect(partial()).toBe(0);
    scene.for(0.25);
    expect(partial()).toBe(14);
  });
});

describe('a crowd that chases a target', () => {
  it('has paths that end on it at once, and are the shortest again soon after it stops', () => {
    const { scene, walkers } = crowd(20, block(600, 200, 640, 600));
    for (const { agent } of walkers) agent.isStopped = true;
    for (let y = 100; y <= 700; y += 10) {
      for (const { agent } of walkers) agent.destination = { x: 700, y };
      expect(walkers.map(({ agent }) => agent.path.at(-1))).toBeNear({ x: 700, y });
      scene.step();
    }
    scene.for(0.25);
    for (const { agent, controller } of walkers)
      expect(agent.path).toEqual(scene.mesh.CalculatePath(controller.position, agent.destination).corners);
  });

  it('finds within a quarter of a second that it has come within reach', () => {
    const { scene, walkers, having } = crowd(20, door());
    const chase = (x) => (walkers.forEach(({ agent }) => agent.SetDestination({ x, y: 400 })), scene.step());
    for (let x = 600; x >= 510; x -= 10) chase(x);
    expect(having('partial')).toBe(20);
    for (let step = 0; step < 16; step++) chase(490 - step);
    expect(having('complete')).toBe(20);
  });

  it('makes the same run with rollbacks, bit for bit, while a wall comes and goes', () => {
    function game() {
      const wall = block(0, 0, 40, 300);
      const { scene, walkers } = crowd(
        14,
        door(),
        wall,
        block(300, 0, 400, 400, { isSensor: true, surface: { cost: 3 } }),
      );
      const placeWall = (step) =>
        Matter.Body.setPosition(wall, { x: 140, y: 200 + 100 * (Math.floor(step / 25) % 3) });
      const play = (step) => {
        placeWall(step);
        for (const { agent } of walkers.slice(0, 7)) agent.destination = { x: 700, y: 100 + 3 * step };
        scene.step();
        return JSON.stringify(walkers.map(({ controller, agent }) => [controller.position, agent.path]));
      };
      return {
        play,
        placeWall,
        parts: walkers.flatMap(({ controller, fsm, agent }) => [controller, fsm, agent]),
      };
    }
    const straight = game();
    const expected = Array.from({ length: 80 }, (_, step) => straight.play(step));

    const { play, placeWall, parts } = game();
    const dice = new Dice(1);
    const saves = [];
    for (let step = 0, furthest = 1; step < 80; step++) {
      if (step > furthest && dice.chance(0.15)) {
        furthest = step;
        step = Math.max(1, step - dice.whole(1, 12));
        placeWall(step - 1);
        parts.forEach((part, i) => part.Restore(saves[step][i]));
      }
      saves[step] = parts.map((part) => part.Save());
      expect(play(step)).toBe(expected[step]);
    }
  });
});
