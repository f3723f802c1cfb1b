import fc from 'fast-check';
import Matter from 'matter-js';
import { raycast } from 'matter-character';
import { distance, level, penetration, play } from '../support/index.js';

const ORIGIN = { x: 0, y: 0 };
const FAR = { x: 1000, y: 0 };

describe('raycast', () => {
  it('finds the nearest body, with point, normal and distance, before any step', () => {
    const { engine, last } = level().wall({ x: 300 }).wall({ x: 100 });
    const hit = raycast(engine, ORIGIN, FAR);
    expect(hit.body).toBe(last);
    expect(hit.point).toBeNear({ x: 100, y: 0 });
    expect(hit.normal).toBeNear({ x: -1, y: 0 });
    expect(hit.distance).toBeNear(100);
  });

  it.each([
    ['stops short', ORIGIN, { x: 99, y: 0 }],
    ['points away', ORIGIN, { x: -500, y: 0 }],
    ['has no length', ORIGIN, ORIGIN],
    ['starts inside', { x: 110, y: 0 }, FAR],
  ])('finds nothing when the ray %s', (_, from, to) => {
    expect(raycast(level().wall({ x: 100 }).engine, from, to)).toBeUndefined();
  });

  it('reads circles as round, and compound bodies by their parts', () => {
    expect(raycast(level().circle({ x: 100, y: 30, radius: 50 }).engine, ORIGIN, FAR).distance).toBeNear(60);
    const cup = level().polygon([
      [100, 50],
      [200, 50],
      [200, -50],
      [100, -50],
      [180, 5],
    ]);
    const hit = raycast(cup.engine, ORIGIN, FAR);
    expect(hit.body).toBe(cup.last);
    expect(hit.distance).toBeNear(100 + (80 * 50) / 55);
  });

  it('does not slip through the seam between two tiles', () => {
    const { engine } = level().tiles({ size: 32, from: 64, bottom: -32, top: 32 });
    expect(raycast(engine, ORIGIN, FAR).distance).toBeNear(64);
  });

  it('skips sensors, and what the filter leaves out', () => {
    const glass = { label: 'glass', collisionFilter: { category: 2, mask: -1, group: 0 } };
    const { engine } = level()
      .wall({ x: 50, isSensor: true })
      .wall({ x: 100, ...glass })
      .wall({ x: 200 });
    const filters = [undefined, { mask: 1 }, (body) => body.label !== 'glass'];
    expect(filters.map((filter) => Math.round(raycast(engine, ORIGIN, FAR, filter).distance))).toEqual([
      100, 200, 200,
    ]);
  });

  it('can be cast again from inside its own filter', () => {
    const { engine } = level().wall({ x: 100 }).wall({ x: -70 });
    const filter = () => raycast(engine, ORIGIN, { x: -500, y: 0 }) !== undefined;
    expect(raycast(engine, ORIGIN, FAR, filter).distance).toBeNear(100);
  });

  it('sees bodies added, moved and removed between steps', () => {
    const stage = level();
    const cast = () => raycast(stage.engine, ORIGIN, FAR)?.distance;
    expect(cast()).toBeUndefined();
    stage.wall({ x: 100 });
    expect(cast()).toBeNear(100);
    Matter.Body.translate(stage.last, { x: 500, y: 0 });
    expect(cast()).toBeNear(600);
    stage.remove(stage.last);
    expect(cast()).toBeUndefined();
  });

  it('hits a character where it now is', () => {
    const game = play(level().floor(), { x: 100 }).hold('right').for(1);
    const hit = raycast(game.engine, { x: 0, y: -24 }, { x: 1000, y: -24 });
    expect(hit.body).toBe(game.controller.body);
    expect(hit.distance).toBeNear(game.x - 12, 0.3);
  });

  it('does not rob a platform of its carry when cast between its move and the step', () => {
    const game = play(level().floor());
    game
      .move(game.level.last, (t) => ({ x: 100 * t }))
      .always(() => raycast(game.engine, { x: 0, y: -99 }, FAR));
    expect(game.for(1).x).toBeNear(100, 0.5);
  });

  it('gives results that later casts leave alone', () => {
    const { engine } = level().wall({ x: 100 }).wall({ x: -70 });
    const first = raycast(engine, ORIGIN, FAR);
    raycast(engine, ORIGIN, { x: -500, y: 0 });
    expect(first.point).toBeNear({ x: 100, y: 0 });
  });

  it('agrees with a march along the ray, on random bodies', () => {
    const coordinate = fc.integer({ min: -300, max: 300 });
    const point = fc.record({ x: coordinate, y: coordinate });
    const shape = fc.tuple(
      point,
      fc.integer({ min: 3, max: 8 }),
      fc.integer({ min: 5, max: 120 }),
      coordinate,
    );
    const property = fc.property(fc.array(shape, { minLength: 3 }), point, point, (shapes, from, to) => {
      const stage = level();
      for (const [{ x, y }, sides, radius, angle] of shapes)
        stage.add(Matter.Bodies.polygon(x, y, sides, radius, { angle }));
      const depthAt = (at, radius) => penetration({ foot: at, head: at, radius }, stage.engine.world.bodies);
      fc.pre(depthAt(from, 1) === 0);
      const hit = raycast(stage.engine, from, to);
      expect(
        penetration({ foot: from, head: hit?.point ?? to, radius: 0 }, stage.engine.world.bodies),
      ).toBeLessThan(1e-6);
      if (!hit) return;
      expect(depthAt(hit.point, 1)).toBeNear(1);
      expect(hit.distance).toBeNear(distance(from, hit.point));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([
    ['engine', () => raycast(undefined, ORIGIN, FAR)],
    ['from', (engine) => raycast(engine, { x: NaN, y: 0 }, FAR)],
    ['to', (engine) => raycast(engine, ORIGIN, { x: Infinity, y: 0 })],
    ['filter', (engine) => raycast(engine, ORIGIN, FAR, 2)],
  ])('refuses a bad %s', (name, misuse) => {
    expect(() => misuse(level().engine)).toThrow(`${name} must`);
  });
});
