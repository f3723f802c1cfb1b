import Matter from 'matter-js';
import { anyShape, distance, drive, everywhere, level, NO_OVERLAP, play } from '../support/index.js';
import { massOf, placeOf, rope, weighing } from '../support/loose.js';

const pushable = { pushable: true };
const centreOf = (game) => game.level.locate(game.controller.position);
const ANCHOR = { x: 0, y: 300 };

/** Let go at 45° to the left, on a rope of 200. */
function swinging(stage, options) {
  const game = play(stage, { x: -141.42, y: 300 - 141.42 - stage.shape.height / 2, ...pushable, ...options });
  return { game, constraint: rope(game, ANCHOR) };
}

anyShape.everywhere('a rope on a pushable character', (level) => {
  it('swings it as high as it began, time after time, with the stick at rest', () => {
    const { game } = swinging(level());
    game.always(() => expect(distance(centreOf(game), ANCHOR)).toBeNear(200, 1.5));
    const start = game.y;
    const { xs, apex } = game.for(4).watch(2.5);
    expect([Math.max(...xs), -Math.min(...xs)]).toBeNear(141.42, 3);
    expect(apex).toBeNear(start, 2);
  });

  it('lets it fly on when it is removed, and the stick brakes again', () => {
    const { game, constraint } = swinging(level());
    game.until(() => game.x > 0).level.remove(constraint);
    expect(game.velocity.x).toBeNear(Math.sqrt(2 * 1800 * 58.6), 25);
    expect(game.for(0.4).velocity.x).toBeNear(0);
  });

  it('can be pumped with the stick', () => {
    const game = play(level(), { y: 76, ...pushable, tuning: { airAcceleration: 400 } });
    rope(game, ANCHOR);
    game.always(() => game.stick({ x: game.velocity.x < 0 ? -1 : 1 }));
    expect(Math.max(...game.watch(4).xs)).toBeGreaterThan(80);
  });

  it('never swings it into a wall', () => {
    const { game } = swinging(level().wall({ x: 40, thickness: 2 }));
    const { xs, deepest } = game.watch(2);
    expect(Math.max(...xs)).toBeNear(28, 0.1);
    expect(deepest).toBeLessThan(NO_OVERLAP);
  });

  it('stops a walk at its end', () => {
    const game = play(level().floor(), { x: 100, ...pushable });
    rope(game, { x: 0, y: game.legs });
    expect(game.hold('right').watch(1).xs).toBeNear(100, 2);
  });

  it('does not catapult it when it walks down a step', () => {
    const game = play(level().floor({ y: -10 }).floor({ to: 20 }), pushable);
    rope(game, { x: 20, y: 1000 });
    expect(game.hold('right').watch(1).apex).toBeLessThan(30);
  });

  it('hoists it off the ground when it is wound in', () => {
    const game = play(level().floor(), pushable);
    const constraint = rope(game, ANCHOR);
    game.always(() => (constraint.length -= 100 * game.dt * game.level.scale));
    expect(game.for(1).y).toBeNear(100, 3);
  });

  it('does not move one that is not pushable', () => {
    expect(swinging(level(), { pushable: false }).game.for(1).x).toBeNear(-141.42, 1e-4);
  });
});

everywhere('a constraint', (level) => {
  it('lets a chain feel the weight of a pushable character', () => {
    const sag = (times) => {
      const stage = level();
      const link = stage.circle({ x: 0, y: 200, radius: 4, isStatic: false }).last;
      weighing(stage, 1);
      const game = play(stage, { y: 76, ...pushable, mass: times * massOf(stage) });
      const options = { stiffness: 0.02, damping: 0.1 };
      rope(game, ANCHOR, { bodyB: link, ...options });
      rope(game, ANCHOR, { pointA: undefined, bodyA: link });
      return 200 - placeOf(game.for(4), link).y;
    };
    expect(sag(2)).toBeGreaterThan(1.5 * sag(0.2));
  });

  it('shares the momentum with a free body as the masses say', () => {
    const stage = level();
    stage.engine.gravity.scale = 0;
    const body = weighing(stage.circle({ x: -100, y: 24, radius: 8, isStatic: false, frictionAir: 0 }), 3);
    const game = drive(stage, pushable);
    rope(game, ANCHOR, { pointA: undefined, bodyA: body });
    game.velocity = { x: 400, y: 0 };
    expect(game.for(1).velocity.x).toBeNear(100, 0.1);
    expect(game.x - placeOf(game, body).x).toBeNear(100, 1);
  });

  it('pulls one that is seen from above', () => {
    const game = play(level(), { view: 'top-down', ...pushable });
    rope(game, ANCHOR, { length: 100 * game.level.scale });
    expect(distance(game.for(2), ANCHOR)).toBeNear(100, 2);
  });

  it('swings one that is stepped by hand', () => {
    const { game } = swinging(level(), { autoStep: false });
    Matter.Events.on(game.engine, 'afterUpdate', () => game.controller.Step(game.dt));
    expect(game.watch(1).xs).toEqual(swinging(level()).game.watch(1).xs);
  });

  it('swings it the same way again after a restore', () => {
    const { game } = swinging(level());
    const saved = [game.for(0.3).controller.Save(), game.fsm.Save()];
    const first = game.watch(0.5).xs;
    game.controller.Restore(saved[0]);
    game.fsm.Restore(saved[1]);
    expect(game.watch(0.5).xs).toEqual(first);
  });
});

anyShape.everywhere('a crate that is pinned to the chest', (level) => {
  it.each([{}, pushable])('does not stop a walk, with %j', (options) => {
    const stage = level().floor();
    const middle = stage.shape.height / 2;
    const crate = stage.crate({ x: 19, y: middle - 7, size: 14 }).last;
    const game = play(stage, options);
    rope(game, ANCHOR, { pointA: undefined, bodyA: crate, pointB: stage.vector({ x: 19, y: 0 }), length: 0 });
    expect(game.hold('right').for(0.5).watch(0.5).speeds).toBeNear(240, 1);
    expect(placeOf(game, crate)).toBeNear({ x: game.x + 19, y: middle }, 9);
  });
});

it('a crate on a long leash is still in the way', () => {
  const stage = level().floor().crate({ x: 200, density: 1 });
  const game = play(stage);
  rope(game, ANCHOR, { pointA: undefined, bodyA: stage.last, stiffness: 1e-9 });
  expect(game.hold('right').for(1.5).x).toBeNear(168, 1);
});

it('a constraint is on the body of the character again after each step', () => {
  const { game, constraint } = swinging(level());
  expect(game.step().controller.body).toBe(constraint.bodyB);
  Matter.Events.on(game.engine, 'beforeSolve', () => game.controller.Destroy());
  expect(game.step().controller.body).toBe(constraint.bodyB);
});
