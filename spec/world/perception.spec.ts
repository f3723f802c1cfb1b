import { bodiesInRadius, canSee, ledgeAhead, wallAhead } from 'matter-character';
import { everywhere, join, level, play, radians } from '../support/index.js';

const EYE = { x: 0, y: 0 };
const direction = { x: 5, y: 0 };

describe('canSee', () => {
  it.each([
    ['anywhere, with no limits', { x: -9000, y: 9000 }, undefined, true],
    ['within range', { x: 99, y: 0 }, { range: 100 }, true],
    ['out of range', { x: 80, y: 80 }, { range: 100 }, false],
    ['just inside the cone', { x: 100, y: -99 }, { direction, coneAngle: radians(90) }, true],
    ['just outside the cone', { x: 100, y: 101 }, { direction, coneAngle: radians(90) }, false],
    ['over the shoulder, in a wide cone', { x: -99, y: 100 }, { direction, coneAngle: radians(270) }, true],
    ['behind, in a wide cone', { x: -100, y: 0 }, { direction, coneAngle: radians(270) }, false],
    ['at the eye itself', EYE, { direction, coneAngle: 1 }, true],
  ])('a point %s', (_, target, options, seen) => {
    expect(canSee(level().engine, EYE, target, options)).toBe(seen);
  });

  it('is blocked by a wall in between, unless it is filtered out', () => {
    const { engine, last } = level().wall({ x: 100 });
    expect(canSee(engine, EYE, { x: 90, y: 0 })).toBe(true);
    expect(canSee(engine, EYE, { x: 200, y: 0 })).toBe(false);
    expect(canSee(engine, EYE, { x: 200, y: 0 }, { filter: (body) => body !== last })).toBe(true);
  });

  it("is blocked by neither the looker's body nor the target's", () => {
    const game = play(level().floor());
    const { body } = join(game, { x: 200 }).controller;
    expect(canSee(game.engine, game.controller.position, body)).toBe(true);
    game.level.wall({ x: 100 });
    expect(canSee(game.engine, game.controller.position, body)).toBe(false);
  });

  it.each([
    ['range', { range: NaN }],
    ['coneAngle', { direction, coneAngle: 90 }],
    ['direction', { coneAngle: 1 }],
    ['direction', { direction: EYE, coneAngle: 1 }],
    ['angle', { angle: 1 }],
  ])('refuses a bad %s', (name, options) => {
    expect(() => canSee(level().engine, EYE, direction, options)).toThrow(name);
  });
});

describe('bodiesInRadius', () => {
  const labels = (stage, radius, filter) =>
    bodiesInRadius(stage.engine, EYE, radius, filter)
      .map(({ label }) => label)
      .sort();

  it('goes by outlines, not by centres or bounds', () => {
    const stage = level()
      .box({ from: 90, to: 900, top: 10, label: 'long' })
      .box({ from: 80, to: 90, bottom: 80, top: 90, label: 'diagonal' })
      .circle({ x: -110, y: 110, radius: 50, label: 'round' });
    expect([89, 100, 106, 114].map((radius) => labels(stage, radius))).toEqual([
      [],
      ['long'],
      ['long', 'round'],
      ['diagonal', 'long', 'round'],
    ]);
  });

  it('lists a compound body once, and a body that holds the whole circle', () => {
    const stage = level().polygon([
      [10, 50],
      [99, 50],
      [99, -50],
      [10, -50],
      [80, 0],
    ]);
    stage.last.label = 'cup';
    expect(labels(stage.box({ from: -999, to: 999, bottom: -999, top: 999, label: 'all' }), 200)).toEqual([
      'all',
      'cup',
    ]);
  });

  it('finds crates and characters, and respects filters', () => {
    const stage = level().crate({ x: 50, label: 'crate' });
    play(stage, { x: -50, collisionFilter: { category: 2 } }).controller.body.label = 'hero';
    expect(labels(stage, 100)).toEqual(['crate', 'hero']);
    expect(labels(stage, 100, { mask: 2 })).toEqual(['hero']);
    expect(labels(stage, 100, (body) => !body.isStatic)).toEqual(['crate']);
  });

  it.each([-1, NaN])('refuses a radius of %d', (radius) => {
    expect(() => labels(level(), radius)).toThrow('radius');
  });
});

everywhere('looking ahead', (level) => {
  /** What a probe says to a character that faces right, 20 px beyond its own side. */
  function look(probe, stage) {
    const { controller } = play(stage).step();
    controller.heading = stage.side > 0 ? 0 : Math.PI;
    return probe(controller, 20 * stage.scale);
  }

  it.each([
    ['a near wall', (stage) => stage.wall({ x: 18 }), true],
    ['a riser too high to step', (stage) => stage.box({ from: 18, to: 99, top: 15 }), true],
    ['a beam at head height', (stage) => stage.ceiling({ from: 18, y: 36 }), true],
    ['a steep slope', (stage) => stage.slope({ from: 12, degrees: 70 }), true],
    ['a far wall', (stage) => stage.wall({ x: 60 }), false],
    ['a wall behind', (stage) => stage.wall({ x: -13 }), false],
    ['a step', (stage) => stage.box({ from: 18, to: 99, top: 10 }), false],
    ['a gentle slope', (stage) => stage.slope({ from: 8, degrees: 40 }), false],
    ['a sensor', (stage) => stage.wall({ x: 18, isSensor: true }), false],
    ['a one-way', (stage) => stage.oneWay({ from: 18, y: 30 }), false],
    [
      'a filtered wall',
      (stage) => stage.wall({ x: 18, collisionFilter: { category: 1, mask: 0, group: 0 } }),
      false,
    ],
  ])('wallAhead, at %s', (_, build, found) => expect(look(wallAhead, build(level().floor()))).toBe(found));

  it.each([
    ['a near edge', (stage) => stage.floor({ to: 5 }), true],
    ['a deep drop', (stage) => stage.floor({ to: 5 }).floor({ y: -80 }), true],
    ['a far edge', (stage) => stage.floor({ to: 60 }), false],
    ['an edge behind', (stage) => stage.floor({ from: -5 }), false],
    ['a step down', (stage) => stage.floor({ to: 5 }).floor({ y: -10 }), false],
    ['a slope down', (stage) => stage.floor({ to: 2 }).slope({ from: 2, degrees: -40 }), false],
    ['a slope up', (stage) => stage.floor({ to: 8 }).slope({ from: 8, degrees: 40 }), false],
    ['a wall', (stage) => stage.floor({ to: 14 }).wall({ x: 14 }), false],
    ['a one-way bridge', (stage) => stage.floor({ to: 5 }).oneWay({ from: 5 }), false],
  ])('ledgeAhead, at %s', (_, build, found) => expect(look(ledgeAhead, build(level()))).toBe(found));

  it('keeps a patrol on its platform, at the default distance', () => {
    const game = play(level().floor({ from: -100, to: 300 }).wall({ x: -100 }));
    let way = 0.5;
    const turns = [];
    game.always(({ controller }) => {
      const facing = game.level.measure(controller.GetForward()).x * way > 0;
      if (facing && (wallAhead(controller) || ledgeAhead(controller))) turns.push((way = -way));
      game.stick({ x: way });
    });
    expect(game.watch(7).alwaysGrounded).toBe(true);
    expect(turns).toEqual([-0.5, 0.5]);
  });
});
