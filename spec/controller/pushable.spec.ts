import Matter from 'matter-js';
import {
  anyShape,
  drive,
  everywhere,
  join,
  level,
  NO_OVERLAP,
  penetration,
  play,
  shapeOf,
} from '../support/index.js';
import { fling, massOf, placeOf, velocityOf, weighing } from '../support/loose.js';

const pushable = { pushable: true };
const FREE = { isStatic: false, frictionAir: 0, friction: 0 };

/** A pushable character afloat, and a ball of `times` its mass that flies at its middle from the left. */
function struck(stage, { times, speed, radius = 8, view, ...options }) {
  stage.engine.gravity.scale = 0;
  stage.circle({ x: -80, y: view ? 0 : stage.shape.height / 2, radius, ...FREE, ...options });
  const ball = weighing(stage, times);
  const game = drive(stage, { ...pushable, mass: massOf(stage), view });
  fling(game, ball, { x: speed, y: 0 });
  return { game: game.for(80 / speed + 0.1), ball };
}

anyShape.everywhere('a pushable character that is struck', (level) => {
  it.each([
    [0.01, 300],
    [1, 300],
    [500, 300],
    [1, 1500],
    [0.01, 1500],
  ])('by %d times its mass at %d px/s shares the momentum', (times, speed) => {
    const { game, ball } = struck(level(), { times, speed });
    const common = { x: (speed * times) / (times + 1), y: 0 };
    expect([game.velocity, velocityOf(game, ball)]).toBeNear(common, 1);
    expect(placeOf(game, ball).x).toBeLessThan(game.x - 19);
  });

  it('or that flies into a body at rest, shares it too', () => {
    const stage = level();
    stage.engine.gravity.scale = 0;
    const crate = weighing(stage.crate({ x: 60, y: stage.shape.height / 2 - 10, size: 20, ...FREE }), 3);
    const game = drive(stage, { ...pushable, mass: massOf(stage) });
    game.velocity = { x: 400, y: 0 };
    expect([game.for(0.3).velocity, velocityOf(game, crate)]).toBeNear({ x: 100, y: 0 }, 1);
  });

  it('by a bouncy pebble sends it back', () => {
    const { game, ball } = struck(level(), { times: 0.01, speed: 600, restitution: 1 });
    expect(velocityOf(game, ball).x).toBeNear((-600 * 0.99) / 1.01, 1);
    expect(game.velocity.x).toBeNear((600 * 0.02) / 1.01, 0.1);
  });

  it('from above, shares it in the plane', () => {
    const { game, ball } = struck(level(), { times: 3, speed: 400, view: 'top-down' });
    expect([game.velocity, velocityOf(game, ball)]).toBeNear({ x: 300, y: 0 }, 1);
  });
});

anyShape.everywhere('a boulder of 500 times its mass', (level) => {
  function rolled(stage, options = pushable) {
    const radius = stage.shape.height * 0.6;
    const boulder = weighing(stage.circle({ x: -150, y: radius, radius, ...FREE, inertia: Infinity }), 500);
    const game = play(stage, options);
    fling(game, boulder, { x: 300, y: 0 });
    return { game, boulder, radius };
  }

  it('keeps its speed, and carries a pushable character along', () => {
    const { game, boulder, radius } = rolled(level().floor());
    const contacts = game.heard('OnContact');
    game.for(1.5);
    expect(velocityOf(game, boulder).x).toBeNear(293, 7);
    expect(game.x - placeOf(game, boulder).x).toBeNear(radius + 11, 2);
    expect(game.trail.alwaysGrounded).toBe(true);
    expect(contacts.filter(({ body }) => body === boulder)).toHaveLength(1);
  });

  it('stops against one that is pinned to a wall, and never forces it in', () => {
    const stage = level().floor().wall({ x: 60, thickness: 2 });
    const wall = stage.last;
    const { game, boulder, radius } = rolled(stage);
    let highest = 0;
    game.always(() => (highest = Math.max(highest, placeOf(game, boulder).y)));
    game
      .always(() => expect(penetration(shapeOf(game.controller), [wall])).toBeLessThan(NO_OVERLAP))
      .for(1.5);
    expect(game.x).toBeNear(48, 0.2);
    expect(highest).toBeNear(radius, 2);
    expect(placeOf(game, boulder).x).toBeLessThan(48 - 10 - radius);
  });

  it('pushes a row of them, until that ends at a wall', () => {
    const { game, boulder } = rolled(level().floor().wall({ x: 400 }));
    const last = [60, 120].map((x) => join(game, { x, ...pushable }))[1];
    expect(velocityOf(game.for(1.3), boulder).x).toBeGreaterThan(270);
    expect(last.x).toBeGreaterThan(200);
    expect(velocityOf(game.for(1.5), boulder).x).toBeLessThan(5);
    expect(last.x).toBeNear(388, 0.2);
  });

  it('does not move one that is not pushable', () => {
    const { game, boulder } = rolled(level().floor(), {});
    expect(game.for(1.5).x).toBeNear(0);
    expect(placeOf(game, boulder).x).toBeLessThan(0);
  });

  it('is not knocked back by one that walks into it', () => {
    const { game, boulder } = rolled(level().floor(), {});
    game.hold('left').always(() => expect(velocityOf(game, boulder).x).toBeGreaterThan(-30));
    game.for(0.5);
  });
});

everywhere('a force on its body', (level) => {
  /** Applies `acceleration` times its mass before every step. */
  const blow = (game, acceleration) =>
    game.always(({ controller: { body } }) => {
      const force = Matter.Vector.mult(game.level.vector(acceleration), massOf(game.level) / 1e6);
      Matter.Body.applyForce(body, body.position, force);
    });

  it('accelerates a pushable character as its mass says', () => {
    const game = blow(drive(level(), pushable), { x: 300, y: 100 }).for(1);
    expect(game.velocity).toBeNear({ x: 300, y: 100 }, 0.01);
    expect(game).toBeNear({ x: 150, y: 50 }, 0.01);
  });

  it('does so once for one that is stepped by hand', () => {
    const game = blow(drive(level(), { ...pushable, autoStep: false }), { x: 300, y: 0 });
    expect(game.always(() => game.controller.Step(game.dt)).for(1).velocity.x).toBeNear(300, 0.01);
  });

  it('that has yet to act is in a snapshot, and one applied since is not', () => {
    const game = drive(level(), pushable);
    const { controller } = game;
    const calm = controller.Save();
    Matter.Body.applyForce(controller.body, controller.position, game.level.vector({ x: 0.01, y: 0 }));
    const blown = controller.Save();
    controller.Restore(calm);
    expect(game.step().velocity.x).toBeNear(0);
    controller.Restore(blown);
    expect(game.step().velocity.x).toBeGreaterThan(1);
  });

  it('is braked against, if it is weaker than the feet', () => {
    expect(blow(play(level().floor(), pushable), { x: 2000, y: 1000 }).watch(1).drift).toBeLessThan(0.01);
  });

  it('lifts it, if it is stronger than gravity', () => {
    expect(blow(play(level().floor(), pushable), { x: 0, y: 2000 }).for(1).y).toBeNear(100, 1);
  });

  it('does nothing to one that is not pushable', () => {
    expect(blow(drive(level()), { x: 300, y: 100 }).watch(1).drift).toBe(0);
  });
});

anyShape.everywhere('a wall that slides a crate into a character', (level) => {
  function squeezed(options, build = (stage) => stage) {
    const stage = build(level().floor()).box({ from: -120, to: -80, top: 100 });
    const wall = stage.last;
    const crate = stage.crate({ x: -60, size: 32 }).last;
    const game = play(stage, options).move(wall, (time) => ({ x: 60 * Math.min(time, 1.05) }));
    game.always(() => expect(placeOf(game, crate).y).toBeNear(16, 1.5));
    return { game, crate, crushes: game.heard('OnCrush') };
  }

  it('pushes one that is pushable', () => {
    const { game, crate, crushes } = squeezed(pushable);
    expect(game.for(1.5).x - placeOf(game, crate).x).toBeNear(28, 5);
    expect(game.x).toBeGreaterThan(25);
    expect(crushes).toEqual([]);
  });

  it('crushes one that is not, which can then walk out', () => {
    const { game, crate, crushes } = squeezed({});
    expect(game.for(1.5).x).toBeNear(0, 0.01);
    expect(crushes.length).toBeGreaterThan(5);
    expect(crushes.every(({ body }) => body === crate)).toBe(true);
    expect(game.level.measure(crushes[0].normal).x).toBeGreaterThan(0);
    expect(game.hold('right').for(0.5).x).toBeGreaterThan(100);
  });

  it('crushes a pushable one against another wall', () => {
    const { game, crushes } = squeezed(pushable, (stage) => stage.wall({ x: 20 }));
    expect(game.for(1.5).x).toBeNear(8, 0.2);
    expect(crushes.length).toBeGreaterThan(5);
  });
});

anyShape.everywhere('a crate', (level) => {
  it.each([{}, pushable])('on a walking head rides along, with %j', (options) => {
    const stage = level().floor();
    const crate = stage.crate({ x: 0, y: stage.shape.height, size: 32 }).last;
    const game = play(stage, options).for(0.5);
    game.hold('right').for(1.5).hold('left').for(0.7).release('left').for(0.5);
    expect(placeOf(game, crate)).toBeNear({ x: game.x, y: game.height + 16 }, 2);
  });

  it.each([{}, pushable])('is pushed at an even speed, in one contact, with %j', (options) => {
    const stage = level().floor();
    const crate = stage.crate({ x: 60, size: 32 }).last;
    const game = play(stage, options);
    const contacts = game.heard('OnContact');
    const { speeds } = game.hold('right').for(1).watch(3);
    expect(speeds).toBeNear(speeds[0], 0.05 * speeds[0]);
    expect(speeds[0]).toBeGreaterThan(150);
    expect(contacts.filter(({ body }) => body === crate)).toHaveLength(1);
  });
});

it('a pushable character needs a mass', () => {
  expect(() => drive(level(), { ...pushable, mass: 0 })).toThrow(/mass must be above 0 for a pushable/);
});
