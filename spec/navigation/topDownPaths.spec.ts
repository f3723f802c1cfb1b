import Matter from 'matter-js';
import { setSurface } from 'matter-character';
import { Dice } from '../soak/Dice.js';
import { distance, penetration } from '../support/index.js';
import { block, lengthOf, room, topDown } from './Scene.js';

const WEST = { x: 50, y: 200 };
const EAST = { x: 550, y: 200 };
const arena = (...bodies) => [...room(0, 0, 600, 400), ...bodies];
const across = (bodies, options) => topDown(arena(...bodies), options).mesh.CalculatePath(WEST, EAST);
const circle = (x, y, radius) => Matter.Bodies.circle(x, y, radius, { isStatic: true });

/** How far a circle that follows a line cuts into any body. */
function deepestCut(line, bodies, radius = 12) {
  return Math.max(...line.slice(1).map((head, i) => penetration({ foot: line[i], head, radius }, bodies)));
}

describe('a top-down path', () => {
  it('is a straight line in the open, even far beyond the bodies', () => {
    const far = { x: -90_000, y: 70_000 };
    const { mesh } = topDown([block(500, 0, 600, 100)]);
    expect(mesh.CalculatePath(WEST, far)).toEqual({ status: 'complete', corners: [WEST, far] });
  });

  it('round a circle has the length of two tangents and an arc', () => {
    const reach = 100 + 12;
    const exact = 2 * Math.sqrt(250 ** 2 - reach ** 2) + 2 * reach * Math.asin(reach / 250);
    expect(lengthOf(across([circle(300, 200, 100)]).corners)).toBeNear(exact, 0.3);
  });

  it.each([1, 2, 3, 4, 5, 6])('is as short as a search of every line of sight finds (level %d)', (seed) => {
    const dice = new Dice(seed);
    const onGrid = seed % 2 === 0;
    const bodies = Array.from({ length: 14 }, () => {
      const [x, y] = [dice.whole(3, 11) * 40, dice.whole(1, 8) * 40];
      return block(x, y, x + 40, y + 40, { angle: onGrid ? 0 : dice.between(0, 3) });
    });
    // Any way through these points that keeps clear of the bodies bounds the shortest from above.
    const ring = (vertex) =>
      Array.from({ length: 8 }, (_, i) =>
        Matter.Vector.add(vertex, Matter.Vector.rotate({ x: 13, y: 0 }, (i * Math.PI) / 4)),
      );
    const isClear = (a, b) => deepestCut([a, b], bodies) === 0;
    const points = [EAST, ...bodies.flatMap(({ vertices }) => vertices.flatMap(ring))].filter((p) =>
      isClear(p, p),
    );
    const open = [{ point: WEST, cost: 0 }, ...points.map((point) => ({ point, cost: Infinity }))];
    const estimate = ({ point, cost }) => cost + distance(point, EAST);
    const takeBest = () => open.sort((a, b) => estimate(b) - estimate(a) || 0).pop();
    let here = takeBest();
    for (; here.point !== EAST; here = takeBest()) {
      for (const next of open) {
        const cost = here.cost + distance(here.point, next.point);
        if (cost < next.cost && isClear(here.point, next.point)) next.cost = cost;
      }
    }

    const { corners } = topDown(bodies).mesh.CalculatePath(WEST, EAST);
    expect(here.cost).toBeLessThan(Infinity);
    expect(lengthOf(corners)).toBeLessThanOrEqual(here.cost);
    expect(deepestCut(corners, bodies)).toBeLessThan(0.01);
  });
});

describe.each([4, 24, 150])('a gap, for an agent %d px wide', (width) => {
  const turned = (bodies, angle) => {
    for (const body of bodies) Matter.Body.rotate(body, angle, { x: 0, y: 0 });
    return bodies;
  };
  const far = 8 * width;
  const diamond = (y) => Matter.Bodies.rectangle(0, y, far, far, { isStatic: true, angle: Math.PI / 4 });
  const gaps = {
    'two walls': (half) => [block(-width, -far, width, -half), block(-width, half, width, far)],
    'two corners': (half) => [-1, 1].map((side) => diamond(side * (half + far * Math.SQRT1_2))),
    'two circles': (half) => [-1, 1].map((side) => circle(0, side * (half + far / 2), far / 2)),
  };

  describe.each(Object.keys(gaps))('between %s', (name) => {
    function crossing(gap, angle) {
      const scene = topDown(turned([...room(-2 * far, -far, 2 * far, far), ...gaps[name](gap / 2)], angle), {
        width,
        tuning: { walkSpeed: 10 * width, walkAcceleration: 100 * width },
      });
      const [start, goal] = [-1, 1].map((side) =>
        Matter.Vector.rotate({ x: side * 1.5 * far, y: far / 2 }, angle),
      );
      const walker = scene.spawn(start, goal);
      expect(scene.finish()).toBe(true);
      return { status: walker.agent.pathStatus, arrived: walker.away(goal) < width / 8 };
    }

    it.each([0, 0.37])('is taken when 0.05 px wider (turned by %d)', (angle) => {
      expect(crossing(width + 0.05, angle)).toEqual({ status: 'complete', arrived: true });
    });

    it.each([0, 0.37])('is avoided when 0.05 px narrower (turned by %d)', (angle) => {
      expect(crossing(width - 0.05, angle)).toEqual({ status: 'partial', arrived: false });
    });
  });
});

describe('a top-down bake', () => {
  const wall = (options) => block(290, 0, 310, 400, options);

  it('opens a corridor of tiles to an agent exactly as wide', () => {
    const scene = topDown([...room(0, 0, 96, 96), block(0, 32, 64, 64)], { width: 32, height: 32 });
    const walker = scene.spawn({ x: 16, y: 16 }, { x: 16, y: 80 });
    scene.finish();
    expect(walker.away({ x: 16, y: 80 })).toBeLessThan(1);
  });

  it.each([
    ['a sensor', { isSensor: true }],
    ['a dynamic body', { isStatic: false }],
    ['a body that its filter passes', { collisionFilter: { category: 1, mask: 2, group: 0 } }],
    ['a body low enough to step on', { surface: { height: 12 } }],
  ])('leaves out %s', (_, options) => {
    expect(across([wall(options)]).corners).toEqual([WEST, EAST]);
  });

  it('leaves out characters, and what it is told to ignore', () => {
    const scene = topDown(arena(wall({ label: 'lift' })), { ignore: ({ label }) => label === 'lift' });
    scene.spawn({ x: 200, y: 200 });
    expect(scene.mesh.CalculatePath(WEST, EAST).corners).toEqual([WEST, EAST]);
  });

  it("uses the character's collision filter", () => {
    const glass = () => wall({ collisionFilter: { category: 4, mask: -1, group: 0 } });
    expect(across([glass()]).status).toBe('partial');
    expect(across([glass()], { collisionFilter: { mask: 1 } }).status).toBe('complete');
  });

  it('takes a body above the step height for a wall, and walks over it once it is lowered', () => {
    const fence = wall({ surface: { height: 14 } });
    const scene = topDown(arena(fence));
    const walker = scene.spawn(WEST, EAST);
    expect(walker.agent.pathStatus).toBe('partial');
    setSurface(fence, { height: 10 });
    scene.finish();
    expect(walker.away(EAST)).toBeLessThan(1);
  });

  it('reads the parts of a compound body, not its hull', () => {
    const parts = [block(200, 100, 400, 110), block(390, 100, 400, 300), block(200, 290, 400, 300)];
    const inside = { x: 350, y: 200 };
    const { mesh } = topDown([Matter.Body.create({ parts, isStatic: true })]);
    expect(mesh.CalculatePath(WEST, inside).corners).toEqual([WEST, inside]);
  });

  it('gives the same path a million pixels from the origin', () => {
    const shift = ({ x, y }) => ({ x: x + 1e6, y: y - 1e6 });
    const bodies = arena(block(280, 100, 320, 330));
    const near = topDown(bodies).mesh.CalculatePath(WEST, EAST);
    for (const body of bodies) Matter.Body.setPosition(body, shift(body.position));
    const far = topDown(bodies).mesh.CalculatePath(shift(WEST), shift(EAST));
    expect(lengthOf(far.corners)).toBeNear(lengthOf(near.corners), 0.01);
  });

  it.each([0, 1e-4, 1e-3])('copes with tiles that are out of line by %d', (error) => {
    const dice = new Dice(7);
    const jitter = () => dice.between(-error, error);
    const tile = () => {
      const [x, y] = [0, 0].map(() => 24 * dice.whole(-8, 8) + 10 * jitter());
      return block(x, y, x + 24, y + 24, { angle: jitter() });
    };
    const anywhere = () => ({ x: 12 * dice.whole(-18, 18), y: 12 * dice.whole(-18, 18) });
    for (let level = 0; level < 8; level++) {
      const bodies = Array.from({ length: 70 }, tile);
      const { mesh } = topDown(bodies);
      const there = mesh.CalculatePath(anywhere(), anywhere()).corners;
      const back = mesh.CalculatePath(there.at(-1), there[0]);
      expect(back.status).toBe('complete');
      expect(lengthOf(back.corners)).toBeNear(lengthOf(there), 0.01);
      expect(deepestCut(there, bodies)).toBeLessThan(0.02);
    }
  });

  it('has areas that cover the floor but for a radius round the walls', () => {
    const isInside = (area) => area.every(({ x, y }) => x > 0 && x < 600 && y > 0 && y < 400);
    const areas = topDown(arena()).mesh.areas.filter(isInside);
    expect(areas.reduce((sum, area) => sum + Matter.Vertices.area(area), 0)).toBeNear(576 * 376, 10);
  });
});
