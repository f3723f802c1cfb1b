import Matter from 'matter-js';
import { NavMesh } from 'matter-character/navigation';
import { drive, everywhere, level, play } from '../support/index.js';
import { fling, placeOf, velocityOf } from '../support/loose.js';

const { Body } = Matter;

everywhere("the velocity of a character's body", (level) => {
  it('is the real one, in a walk, on a platform and in a fall', () => {
    const game = play(level().floor({ to: 300 })).hold('right');
    const { body } = game.controller;
    expect(velocityOf(game.for(0.3), body)).toBeNear({ x: 240, y: 0 }, 1e-3);
    game.move(game.level.last, (time) => ({ x: -40 * time, y: 30 * time })).for(0.3);
    expect(velocityOf(game, body)).toBeNear({ x: 200, y: 30 }, 1e-3);
    expect(game.level.measure(body.velocity)).toBeNear({ x: 200 / 60, y: 0.5 }, 1e-3);
    expect(velocityOf(game.for(2), body).y).toBeNear(-900, 1e-3);
  });

  it('can be set, to throw it', () => {
    const game = play(level().floor()).for(0.1);
    fling(game, game.controller.body, { x: 0, y: 600 });
    expect(game.watch(1).apex).toBeNear(100, 1);
    expect(game.transitions).toEqual(['Idle → Fall', 'Fall → Idle']);
  });

  it('can be set along one axis on every step, and the fall is as ever', () => {
    const [game, plain] = [play(level()), play(level())];
    const { body } = game.controller;
    game.always(() => fling(game, body, { x: 100, y: velocityOf(game, body).y })).for(0.4);
    expect(game.y).toBeNear(plain.for(0.4).y, 1e-3);
    expect(game.x).toBeGreaterThan(25);
  });

  it('does not throw a crate on its head when it is set', () => {
    const game = play(level().floor().ceiling({ y: 300 }).crate({ x: 0, y: 48, size: 32, density: 1 })).for(
      0.5,
    );
    fling(game, game.controller.body, { x: 0, y: 900 });
    game.always(() => expect(placeOf(game, game.level.last).y).toBeLessThan(66)).for(0.5);
  });
});

describe("a character's body", () => {
  const withCrate = () => play(level().floor().crate({ x: 0, y: 48, inertia: Infinity })).for(0.3);

  function expectUnharmed(game) {
    const { bounds, vertices, isStatic, mass } = game.for(0.5).controller.body;
    expect({ isStatic, mass }).toEqual({ isStatic: true, mass: Infinity });
    for (const { min, max } of [bounds, Matter.Bounds.create(vertices)])
      expect(Matter.Vector.sub(max, min)).toBeNear({ x: 24, y: 48 }, 0.5);
    expect(placeOf(game, game.level.last)).toBeNear({ x: 0, y: 68 }, 0.5);
  }

  it.each([
    ['scale', (body) => Body.scale(body, 2, 2), /Resize/],
    ['a scale that keeps the area', (body) => Body.scale(body, 2, 0.5), /Resize/],
    ['setVertices', (body) => Body.setVertices(body, Matter.Bodies.rectangle(0, 0, 9, 9).vertices), /Resize/],
    ['setMass', (body) => Body.setMass(body, 5), /option mass/],
    ['setDensity', (body) => Body.setDensity(body, 5), /option mass/],
  ])('refuses %s at once, with the cure', (_, habit, cure) => {
    const game = withCrate();
    expect(() => habit(game.controller.body)).toThrow(cure);
    expectUnharmed(game);
  });

  it.each([
    ['setStatic(false)', (body) => Body.setStatic(body, false), /pushable/],
    ['a velocity of NaN', (body) => Body.setVelocity(body, { x: NaN, y: 0 }), /Body\.setVelocity/],
  ])('refuses %s once, in the next step', (_, habit, cure) => {
    const game = withCrate();
    habit(game.controller.body);
    expect(() => game.step()).toThrow(cure);
    expectUnharmed(game);
  });

  it.each([
    ['a flip by scale', (body) => Body.scale(body, -1, 1)],
    ['a scale of 1', (body) => Body.scale(body, 1, 1)],
    ['setAngle', (body) => Body.setAngle(body, 1)],
    ['setPosition with a velocity', (body) => Body.setPosition(body, { x: 0, y: -30 }, true)],
    ['setStatic(true)', (body) => Body.setStatic(body, true)],
    ['setInertia(Infinity)', (body) => Body.setInertia(body, Infinity)],
  ])('is as it was after %s', (_, habit) => {
    const game = withCrate();
    habit(game.controller.body);
    expectUnharmed(game);
  });

  it('takes a velocity that is set after a position', () => {
    const game = drive(level());
    Body.setPosition(game.controller.body, { x: 50, y: 0 });
    Body.setVelocity(game.controller.body, { x: 2, y: 0 });
    expect(game.for(0.5).x).toBeNear(60, 0.01);
  });

  it('can be in a pair of an event that the game triggers itself', () => {
    const { engine, controller } = withCrate();
    const heard = [];
    const pairs = [{ bodyA: controller.body, bodyB: Matter.Bodies.circle(0, 0, 5) }];
    Matter.Events.on(engine, 'collisionStart', (event) => heard.push(event.pairs === pairs));
    Matter.Events.trigger(engine, 'collisionStart', { pairs });
    expect(heard).toEqual([true]);
  });

  it('is still no wall to a bake with a new plugin', () => {
    const game = drive(level(), { view: 'top-down' });
    game.level.wall({ x: 200 }).wall({ x: -200 });
    game.controller.body.plugin = { name: 'hero' };
    const mesh = NavMesh.Bake(game.engine, { view: 'top-down' });
    expect(mesh.CalculatePath({ x: -100, y: 0 }, { x: 100, y: 0 }).corners).toHaveLength(2);
  });

  it('weighs on a crate under a gravity with no scale as under the default', () => {
    const [plain, bare] = [undefined, { x: 0, y: 1 }].map((gravity) => {
      const stage = level().floor().crate({ x: 0 });
      if (gravity) stage.engine.gravity = gravity;
      return placeOf(play(stage, { y: 41 }).for(1), stage.last);
    });
    expect(bare).toBeNear(plain);
  });
});
