import Matter from 'matter-js';
import { anyShape, distance, NO_OVERLAP, play, TOUCH } from '../support/index.js';

/** Where the body added last is, in level units. */
const placeOf = ({ level }) => level.locate(level.last.position);

function expectStill(game) {
  const start = { ...game.level.last.position };
  game.always(() => expect(distance(game.level.last.position, start)).toBeLessThan(0.5));
  expect(game.watch(1).drift).toBeLessThan(0.25);
}

anyShape.bothWays('a crate', (level) => {
  it('slides when pushed, no faster than the character walks', () => {
    const game = play(level().floor().crate({ x: 60 }))
      .hold('right')
      .for(2);
    expect(placeOf(game).x).toBeGreaterThan(200);
    expect(placeOf(game).x - game.x).toBeNear(32, 8);
    expect(game.trail.alwaysGrounded).toBe(true);
    expect(game.trail.deepest).toBeLessThan(1);
  });

  it('resists the more, the heavier it is', () => {
    const [light, heavy, immense] = [0.001, 0.02, 5].map(
      (density) =>
        placeOf(
          play(level().floor().crate({ x: 60, density }))
            .hold('right')
            .for(1),
        ).x - 60,
    );
    expect(heavy).toBeLessThan(light - 10);
    expect(immense).toBeLessThan(1);
  });

  it('does not move for a pushForce of 0', () => {
    const game = play(level().floor().crate({ x: 60 }), { pushForce: 0 })
      .hold('right')
      .for(1);
    expect(placeOf(game).x).toBeNear(60, 0.5);
  });

  it('blocks at a wall, and is not forced into it', () => {
    const game = play(level().floor().wall({ x: 150 }).crate({ x: 60 }))
      .hold('right')
      .for(3);
    expect(placeOf(game)).toBeNear({ x: 130, y: 20 }, 1);
    expect(game.x).toBeNear(98, 1);
    expectStill(game);
  });

  it('bears the character with no jitter, and can be jumped from', () => {
    const game = play(level().floor().crate({ x: 0 }), { y: 80 }).for(2);
    expect(game.y).toBeNear(40, 1);
    expect(game.transitions).toEqual(['Idle → Fall', 'Fall → Idle']);
    expectStill(game);
    expect(game.hold('jump').watch(0.5).apex).toBeNear(136, 2);
  });

  it('dropped on the character neither moves it, crushes it nor sinks in', () => {
    const game = play(
      level().floor().box({ from: -40, to: 40, bottom: 200, top: 220, isStatic: false, inertia: Infinity }),
    );
    const crushes = game.heard('OnCrush');
    game.for(2);
    expect(game.trail.drift).toBeLessThan(TOUCH + 0.5);
    expect(placeOf(game).y).toBeNear(game.height + 10, 1);
    expect(crushes).toEqual([]);
    expectStill(game);
  });

  it('falls no faster for having the character on it', () => {
    const stage = level().crate({ x: 500, density: 1e-4, frictionAir: 0 });
    const alone = stage.last;
    const game = play(stage.crate({ x: 0, density: 1e-4, frictionAir: 0 }), { y: 40 }).for(1);
    expect(placeOf(game).y).toBeNear(game.level.locate(alone.position).y, 25);
  });

  it('carries the character when it slides', () => {
    const game = play(level().floor().crate({ x: 0, size: 100 }), { y: 101 }).for(0.5);
    game.always(() => Matter.Body.setVelocity(game.level.last, game.level.vector({ x: 1, y: 0 }))).for(1);
    expect(game.x).toBeGreaterThan(30);
    expect(game.x).toBeNear(placeOf(game).x, 1);
  });
});

anyShape.bothWays('a seesaw', (level) => {
  function onSeesaw(options) {
    const stage = level().floor({ y: -60 }).floor({ from: -150, to: 150, thickness: 10, isStatic: false });
    Matter.Composite.add(
      stage.engine.world,
      Matter.Constraint.create({ bodyB: stage.last, pointA: { ...stage.last.position }, length: 0 }),
    );
    return play(stage, { x: 100, ...options });
  }

  it('tips under its weight, and keeps it grounded and clear', () => {
    const game = onSeesaw().for(3);
    expect(game.y).toBeLessThan(-25);
    expect(game.trail.alwaysGrounded).toBe(true);
    expect(game.depth).toBeLessThan(NO_OVERLAP);
    expectStill(game);
  });

  it('tips sooner under a heavier character', () => {
    const [light, heavy] = [0.2, 2].map((mass) => onSeesaw({ mass }).for(0.3).y);
    expect(heavy).toBeLessThan(light - 1);
  });
});

anyShape.bothWays('a sleeping body', (level) => {
  function asleep(stage) {
    stage.engine.enableSleeping = true;
    const game = play(stage).for(3);
    expect(stage.last.isSleeping).toBe(true);
    return game;
  }

  it('wakes when pushed', () => {
    expect(
      placeOf(
        asleep(level().floor().crate({ x: 60 }))
          .hold('right')
          .for(1),
      ).x,
    ).toBeGreaterThan(100);
  });

  it('on its head wakes and rides along when the character walks away', () => {
    const game = asleep(level().floor().crate({ x: 0, y: 49, inertia: Infinity }));
    expect(placeOf(game.hold('right').for(2))).toBeNear({ x: game.x, y: game.height + 20 }, 6);
  });

  it.each([
    ['teleports', (game) => game.controller.MoveToTarget(game.centreAt({ x: 500, y: 0 }))],
    ['is destroyed', (game) => (game.controller.Destroy(), (game.loop = () => {}))],
  ])('on its head falls when the character %s', (_, leave) => {
    const game = asleep(level().floor().crate({ x: 0, y: 49, inertia: Infinity }));
    leave(game);
    expect(placeOf(game.for(2)).y).toBeNear(20, 1);
  });
});
