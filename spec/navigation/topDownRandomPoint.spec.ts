import { distance } from '../support/shapes.js';
import { block, room, topDown } from './Scene.js';

const CENTRE = { x: 300, y: 200 };
const arena = (...bodies) => topDown([...room(0, 0, 600, 400), ...bodies]).mesh;
const draw = (mesh, from, radius, count = 2000) =>
  Array.from({ length: count }, (_, seed) => mesh.RandomPoint(from, radius, seed));
const shareOf = (points, test) => points.filter(test).length / points.length;

describe('from above, random points', () => {
  it('are spread evenly over the circle', () => {
    const points = draw(arena(), CENTRE, 100);
    expect(Math.max(...points.map((point) => distance(point, CENTRE)))).toBeLessThanOrEqual(100);
    expect(shareOf(points, (point) => distance(point, CENTRE) < 50)).toBeCloseTo(1 / 4, 1);
    for (let eighth = -4; eighth < 4; eighth++) {
      const isIn = ({ x, y }) =>
        Math.floor((4 * Math.atan2(y - CENTRE.y, x - CENTRE.x)) / Math.PI) === eighth;
      expect(Math.abs(shareOf(points, isIn) - 1 / 8)).toBeLessThan(0.025);
    }
  });

  it('go by area, and not by how finely the floor is cut, nor by its cost', () => {
    const puddles = [40, 100, 160, 220].map((x) =>
      block(x, 100, x + 20, 300, { isSensor: true, surface: { cost: x } }),
    );
    expect(shareOf(draw(arena(...puddles), CENTRE, Infinity), ({ x }) => x < 300)).toBeCloseTo(1 / 2, 1);
  });

  it.each([
    ['a wall', {}],
    ['a hazard', { isSensor: true, surface: { cost: Infinity } }],
  ])('are neither in %s nor behind it, until a link leads there', (_, options) => {
    const mesh = arena(block(280, 0, 320, 400, options));
    const from = { x: 200, y: 200 };
    expect(shareOf(draw(mesh, from, 1000, 300), ({ x }) => x < 268.01)).toBe(1);
    mesh.AddLink({ from, to: { x: 500, y: 200 }, traverse: () => true });
    const points = draw(mesh, from, 1000, 1000);
    expect(shareOf(points, ({ x }) => Math.abs(x - 300) > 31.99)).toBe(1);
    expect(shareOf(points, ({ x }) => x > 300)).toBeCloseTo(1 / 2, 1);
  });

  it('are the point itself for a radius of 0, and missing when no floor is within the radius', () => {
    const mesh = arena(block(100, 100, 200, 200));
    expect(mesh.RandomPoint(CENTRE, 0, 1)).toEqual(CENTRE);
    expect(mesh.RandomPoint({ x: 150, y: 150 }, 50, 1)).toBeUndefined();
  });
});
