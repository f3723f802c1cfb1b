import Matter from 'matter-js';
import '../support/matchers.js';
import { block, oneWay, sideView } from './Scene.js';

const on = (x, y = 0) => ({ x, y: y - 24 });
const islands = () => [block(-200, 0, 200, 40), block(800, -300, 1200, -260)];
const teleporter = (from, to, rest) => ({
  from,
  to,
  traverse(controller, input, end) {
    controller.MoveToTarget(end);
    return true;
  },
  ...rest,
});

describe("in side view, a game's own link", () => {
  it('joins two islands until it is removed', () => {
    const scene = sideView(islands());
    const remove = scene.mesh.AddLink(teleporter(on(150), on(900, -300)));
    const walker = scene.spawn(on(0), on(1100, -300));
    expect([walker.agent.pathStatus, scene.finish()]).toEqual(['complete', true]);
    expect(walker.controller.position).toBeNear(on(1100, -300), 1);
    expect(scene.mesh.CalculatePath(on(1100, -300), on(0)).status).toBe('partial');
    remove();
    expect(scene.mesh.CalculatePath(on(0), on(1100, -300)).status).toBe('partial');
  });

  it.each([
    ['a character', (scene) => scene.spawn(on(100))],
    ['a heavy crate', (scene) => scene.add(Matter.Bodies.rectangle(100, -20, 40, 40, { density: 5 }))],
  ])('is taken when %s stands on its start', (_, put) => {
    const scene = sideView(islands());
    scene.mesh.AddLink(teleporter(on(100), on(900, -300)));
    put(scene);
    const walker = scene.spawn(on(0), on(1100, -300));
    expect(scene.finish(5)).toBe(true);
    expect(walker.controller.position).toBeNear(on(1100, -300), 1);
  });

  it('leads back if it is two-way', () => {
    const scene = sideView(islands());
    scene.mesh.AddLink(teleporter(on(150), on(900, -300), { twoWay: true }));
    const walker = scene.spawn(on(1100, -300), on(0));
    scene.finish();
    expect(walker.controller.position).toBeNear(on(0), 1);
  });

  it.each([
    [0, true],
    [3000, false],
  ])('at a cost of %d, behind it on the same floor, is taken: %p', (cost, isTaken) => {
    const scene = sideView([block(-200, 0, 2200, 40)]);
    const link = teleporter(on(-100), on(2100), { cost });
    const traverse = jest.fn(link.traverse);
    scene.mesh.AddLink({ ...link, traverse });
    const walker = scene.spawn(on(0), on(2000));
    scene.finish();
    expect(walker.controller.position).toBeNear(on(2000), 1);
    expect(traverse).toHaveBeenCalledTimes(Number(isTaken));
  });

  it('may play the character, as over a spring', () => {
    const scene = sideView([block(-200, 0, 200, 40), block(150, -300, 500, -290)]);
    const walker = scene.spawn(on(0));
    scene.mesh.AddLink({
      from: on(100),
      to: on(200, -300),
      traverse(controller, input, end) {
        const { x, y } = controller.position;
        if (controller.AcquiringGround() && y > -100) walker.fsm.Launch({ x: 0, y: -1200 });
        input.Set('inputV', { x: y < end.y && x < end.x ? 1 : 0, y: 0 });
        return controller.AcquiringGround() && y < -300;
      },
    });
    walker.agent.destination = on(400, -300);
    scene.finish();
    expect(walker.controller.position).toBeNear(on(400, -300), 1);
  });
});

describe('in side view, RandomPoint', () => {
  const { mesh } = sideView([
    block(-300, 0, 300, 40),
    oneWay(-100, -80, 100),
    block(-100, -250, 100, -240),
    block(-300, -8, -200, 0, { isSensor: true, surface: { cost: Infinity } }),
  ]);
  const points = (radius) => Array.from({ length: 700 }, (_, seed) => mesh.RandomPoint(on(0), radius, seed));

  it('spreads points by length over the ground that can be reached', () => {
    const all = points(1000);
    const share = (test) => all.filter(test).length / all.length;
    expect(share(({ x, y }) => y < -200 || x < -188)).toBe(0);
    // 200 px of plank, and 485 of floor.
    expect(share(({ y }) => y < -50)).toBeNear(200 / 685, 0.05);
    expect(share(({ x }) => x > 100)).toBeNear(200 / 685, 0.05);
  });

  it('keeps within the radius, and gives each seed one point', () => {
    const all = points(90);
    expect(Math.max(...all.map(({ x, y }) => Math.hypot(x, y + 24)))).toBeNear(89.5, 0.5);
    expect(points(90)).toEqual(all);
  });

  it('gives nothing where no ground is in range', () => {
    expect(mesh.RandomPoint({ x: 250, y: -150 }, 20, 1)).toBeUndefined();
  });
});
