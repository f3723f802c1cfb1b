import Matter from 'matter-js';
import { setSurface } from 'matter-character';
import { block, oneWay, sideView } from './Scene.js';

const on = (x, y = 0) => ({ x, y: y - 24 });
const floor = (left = -200, right = 900) => block(left, 0, right, 40);
const zone = (left, top, right, bottom, cost) =>
  block(left, top, right, bottom, { isSensor: true, surface: { cost } });

/** Sends an agent from 0 to 700, and counts the steps on which it is in or on each of some bodies. */
function travel(bodies, watched, options, start = on(0)) {
  const scene = sideView([...bodies, ...watched], options);
  const walker = scene.spawn(start, on(700));
  const { controller, agent } = walker;
  const status = agent.pathStatus;
  let steps = 0;
  const touches = (body) =>
    controller.sensors.includes(body) || controller.contacts.some((contact) => contact.body === body);
  scene.script = () => (steps += Number(watched.some(touches)));
  expect(scene.finish()).toBe(true);
  return { status, arrived: walker.away(on(700)) < 2, touched: steps > 0, jumps: walker.jumps };
}
const clean = (jumps) => ({ status: 'complete', arrived: true, touched: false, jumps });
const refused = { status: 'partial', arrived: false, touched: false, jumps: 0 };

describe.each([{ rate: 60 }, { rate: 20, cornerRadius: 0 }, { rate: 240 }])(
  'in side view, with %j, an agent',
  (options) => {
    it('jumps over spikes', () => {
      expect(travel([floor()], [zone(300, -16, 364, 0, Infinity)], options)).toEqual(clean(1));
    });

    it.each([
      [50, 40],
      [60, 20],
      [70, 10],
    ])('jumps from further back over a flame %d px tall and %d px wide', (tall, wide) => {
      expect(travel([floor()], [zone(300, -tall, 300 + wide, 0, Infinity)], options)).toEqual(clean(1));
    });

    it('jumps over solid ground that may never be stood on', () => {
      const lava = block(300, 0, 380, 40, { surface: { cost: Infinity } });
      expect(travel([floor(-200, 300), floor(380)], [lava], options)).toEqual(clean(1));
    });

    it('stops short of lava that is too wide', () => {
      expect(travel([floor()], [zone(200, -8, 500, 0, Infinity)], options)).toEqual(refused);
    });

    it('does not jump a gap through a hazard', () => {
      const flame = zone(345, -300, 355, 40, Infinity);
      expect(travel([floor(-200, 300), floor(400)], [flame], options)).toEqual(refused);
    });

    it('keeps a jump low under a hazard', () => {
      const spikes = zone(200, -140, 500, -120, Infinity);
      expect(travel([floor(-200, 300), floor(360)], [spikes], options)).toEqual(clean(1));
    });

    it('takes a bridge over dear mud, and wades through cheap', () => {
      const level = () => [floor(), oneWay(150, -80, 550)];
      expect(travel(level(), [zone(200, -10, 500, 0, 5)], options)).toEqual(clean(1));
      expect(travel(level(), [zone(200, -10, 500, 0, 1.1)], options)).toEqual({ ...clean(0), touched: true });
    });

    it('wades through dear mud where there is no other way', () => {
      expect(travel([floor()], [zone(100, -200, 600, 0, 50)], options)).toEqual({
        ...clean(0),
        touched: true,
      });
    });

    it('counts the cost of what an arc passes through', () => {
      const level = [floor(), oneWay(150, -80, 550), zone(200, -10, 500, 0, 2)];
      expect(travel(level, [zone(100, -400, 600, -60, 20)], options)).toEqual(clean(0));
    });

    it('leaves a hazard that it is in', () => {
      const result = travel([floor()], [zone(-100, -8, 60, 0, Infinity)], options);
      expect(result).toEqual({ ...clean(0), touched: true });
    });
  },
);

describe('in side view', () => {
  it('an agent heeds a hazard that appears on its way, and one that is put out', () => {
    const lava = zone(200, -8, 500, 0, 1);
    const scene = sideView([floor(), lava]);
    const { agent, controller } = scene.spawn(on(0), on(700));
    scene.for(0.2);
    setSurface(lava, { cost: Infinity });
    scene.for(3);
    expect([agent.pathStatus, controller.position.x < 188]).toEqual(['partial', true]);
    Matter.Composite.remove(scene.engine.world, lava);
    scene.for(4);
    expect(controller.position.x).toBeCloseTo(700, -1);
  });

  it.each([
    ['one of a crowd', 14, 0, zone],
    ['one that has just planned again', 1, 1, zone],
    [
      'one of a crowd, on solid ground',
      14,
      0,
      (left, _, right) => block(left, -2, right, 0, { surface: { cost: Infinity } }),
    ],
  ])('%s does not wait to heed a hazard that appears just ahead', (_, count, changes, make) => {
    const scene = sideView([floor(-200, 9000)]);
    const walkers = Array.from({ length: count }, (_, i) => scene.spawn(on(600 * i), on(600 * i + 550)));
    scene.for(0.3);
    if (changes) scene.add(block(-200, -50, -150, 0));
    scene.step();
    const edges = walkers.map(({ controller }) => controller.position.x + 40);
    scene.add(edges.map((x) => make(x, -8, x + 300, 0, Infinity)));
    const hasEntered = () => walkers.some(({ controller }, i) => controller.position.x + 12 > edges[i]);
    expect(scene.until(hasEntered, 0.6)).toBe(false);
  });

  it('a hazard is no part of the walkable area', () => {
    const { mesh } = sideView([floor(), zone(200, -8, 500, 0, Infinity)]);
    expect(mesh.areas).toHaveLength(2);
    expect(mesh.SamplePosition(on(300)).x).toBeLessThan(188);
  });
});

it.each([0.5, -1, NaN, '2', null])('setSurface refuses a cost of %p, and changes nothing', (cost) => {
  const body = zone(0, 0, 10, 10, 3);
  const before = JSON.stringify(body.plugin);
  expect(() => setSurface(body, { cost, traction: 0.5 })).toThrow(/cost must be 1 or more/);
  expect(JSON.stringify(body.plugin)).toBe(before);
});
