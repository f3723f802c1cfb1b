import Matter from 'matter-js';
import { anyShape, drive, everywhere, join, level, play } from '../support/index.js';
import { placeOf, velocityOf } from '../support/loose.js';

/** A character who holds the body added last. `x` is toward the level's right, which it faces. */
function holding(stage, { x, y }, options) {
  const body = stage.last;
  const game = play(stage, options);
  if (stage.side < 0) game.controller.heading = Math.PI;
  game.controller.Hold(body, { x: x * stage.scale, y: y * stage.scale });
  return {
    game,
    body,
    offset: () => Matter.Vector.sub(placeOf(game, body), game.level.locate(game.controller.position)),
  };
}

const sword = (stage, options) =>
  stage.box({ from: 500, to: 530, bottom: 100, top: 104, isSensor: true, ...options });

/** The names of Matter's events between two bodies. */
function eventsOf(engine, ...bodies) {
  const names = [];
  for (const name of ['collisionStart', 'collisionEnd']) {
    Matter.Events.on(engine, name, ({ pairs }) => {
      for (const { bodyA, bodyB } of pairs)
        if (bodies.includes(bodyA) && bodies.includes(bodyB)) names.push(name);
    });
  }
  return names;
}

anyShape.everywhere('a held crate', (level) => {
  const carrying = (stage = level().floor()) => holding(stage.crate({ x: -200, size: 32 }), { x: 20, y: 10 });

  it('follows at its offset through a walk and a jump, and does not slow them', () => {
    const { game, offset } = carrying();
    game.always(() => expect(offset()).toBeNear({ x: 20, y: 10 }, 1e-3));
    expect(game.hold('right').for(0.3).watch(0.2).speeds).toBeNear(240, 1e-3);
    expect(game.hold('jump').watch(1).apex).toBeNear(96, 1);
  });

  it('goes to the other side when the character turns', () => {
    const { game, offset } = carrying();
    game.hold('left').for(0.3);
    expect(offset()).toBeNear({ x: -20, y: 10 }, 1e-3);
  });

  it('stops at a wall, however thin, and comes away again', () => {
    const { game, body, offset } = carrying(level().floor().wall({ x: 100, thickness: 1 }));
    game.always(() => expect(placeOf(game, body).x).toBeLessThan(84.05));
    expect(game.hold('right').for(1).x).toBeNear(88, 0.1);
    expect(placeOf(game, body).x).toBeNear(84, 0.1);
    game.hold('left').for(0.5);
    expect(offset()).toBeNear({ x: -20, y: 10 }, 1e-3);
  });

  it('has the velocity of the character when it is released, and falls', () => {
    const { game, body } = carrying();
    game.hold('right').for(0.5).controller.Release(body);
    expect(velocityOf(game, body)).toBeNear({ x: 240, y: 0 }, 1e-3);
    expect(placeOf(game.hold('left').for(2), body).y).toBeNear(16, 1);
  });

  it('that is released inside the character stays where it is, and is solid once they are apart', () => {
    const { game, body } = carrying();
    game.controller.Release(body);
    expect(placeOf(game.for(1), body)).toBeNear({ x: 20, y: 16 }, 1);
    game.hold('left').for(0.3).hold('right').for(1);
    expect(placeOf(game, body).x - game.x).toBeNear(28, 1);
  });

  it('that is released on the head stays there', () => {
    const stage = level().floor().crate({ x: -200, size: 32, inertia: Infinity });
    const { game, body } = holding(stage, { x: 0, y: stage.shape.height / 2 + 16 });
    game.for(0.1).controller.Release(body);
    expect(placeOf(game.for(1), body).y).toBeNear(game.height + 16, 1);
  });

  it('comes along in a teleport', () => {
    const { game, offset } = carrying(level().floor().wall({ x: 100 }));
    game.controller.MoveToTarget(game.centreAt({ x: 400, y: 0 }));
    expect(offset()).toBeNear({ x: 20, y: 10 }, 1e-3);
  });

  it('can be picked up from underfoot', () => {
    const { game } = holding(level().floor().crate({ x: 0, size: 32 }), { x: 30, y: 10 }, { y: 32 });
    expect(game.for(1)).toBeNear({ x: 0, y: 0 }, 0.1);
  });
});

everywhere('a held body', (level) => {
  it.each([true, false])(
    'that is a sensor (isStatic %s) fires events with what it overlaps, but its holder',
    (isStatic) => {
      const stage = level().floor();
      const pot = stage.box({ from: 100, to: 110, top: 40, isSensor: true }).last;
      const { game, body } = holding(sword(stage, { isStatic }), { x: 20, y: 0 });
      const enemy = join(game, { x: 200, collisionFilter: { group: -1 } });
      game.controller.body.collisionFilter.group = -1;
      const [withPot, withEnemy, withHolder] = [pot, enemy.controller.body, game.controller.body].map(
        (other) => eventsOf(game.engine, body, other),
      );
      const triggers = game.heard('OnTrigger');
      game.hold('right').for(1.5).controller.Release(body);
      expect([withPot, withEnemy]).toEqual(Array(2).fill(['collisionStart', 'collisionEnd']));
      expect(withHolder).toEqual([]);
      expect(triggers.map(({ body }) => body.id)).toEqual([pot.id]);
      expect(body.isStatic).toBe(isStatic);
    },
  );

  it('meets nobody on the way when it is picked up, or its holder teleports', () => {
    const game = play(level().floor(), { x: 400 });
    const { last } = sword(game.level, { bottom: 20, top: 24 });
    const triggers = join(game, { x: 460 }).heard('OnTrigger');
    game.step().controller.Hold(last, { x: 0, y: 0 });
    game.step(2).controller.MoveToTarget(game.centreAt({ x: 520, y: 0 }));
    game.step(2);
    expect(triggers).toHaveLength(0);
  });

  it('turns with the heading of one that is seen from above', () => {
    const { game, body } = holding(sword(level()), { x: 20, y: 5 }, { view: 'top-down' });
    const { angle } = body;
    game.controller.heading += Math.PI / 2;
    const { position } = game.step().controller;
    const [forward, right] = [game.controller.GetForward(), game.controller.GetRight()];
    const offset = Matter.Vector.div(Matter.Vector.sub(body.position, position), game.level.scale);
    expect([Matter.Vector.dot(offset, forward), Matter.Vector.dot(offset, right)]).toEqual([
      expect.closeTo(20),
      expect.closeTo(-5),
    ]);
    expect(body.angle - angle).toBeNear(Math.PI / 2);
  });

  it('is back in its hands after a restore, and out of them after an earlier one', () => {
    const { game, body, offset } = holding(sword(level().floor()), { x: 20, y: 0 });
    const held = JSON.parse(JSON.stringify(game.for(0.1).controller.Save()));
    game.controller.Release(body);
    const free = game.hold('right').for(0.5).controller.Save();
    game.controller.Restore(held);
    expect(offset()).toBeNear({ x: 20, y: 0 }, 1e-3);
    game.for(0.2);
    expect(offset()).toBeNear({ x: 20, y: 0 }, 1e-3);
    game.controller.Restore(free);
    const { x } = placeOf(game, body);
    expect(placeOf(game.for(0.2), body).x).toBe(x);
  });
});

describe('Hold', () => {
  const OFFSET = { x: 0, y: 50 };

  it('does not wedge a crate in a tunnel that is too low for it', () => {
    const stage = level().floor().ceiling({ y: 50, from: 100, to: 300 }).crate({ x: -200, size: 60 });
    const { game, body } = holding(stage, { x: 40, y: 10 });
    expect(game.hold('right').for(1).x).toBeGreaterThan(200);
    expect(placeOf(game, body).x).toBeNear(70, 0.1);
    expect(placeOf(game.for(1), body).x).toBeNear(game.x + 40, 0.1);
  });

  it('keeps an angle that the game sets', () => {
    const { game, body } = holding(sword(level().floor()), OFFSET);
    Matter.Body.setAngle(body, 1);
    game.hold('right').for(0.5);
    expect(body.angle).toBeNear(1);
  });

  it('keeps it there for one that is stepped by hand, however the engine runs', () => {
    const { game, offset } = holding(level().floor().crate({ x: 200 }), OFFSET, { autoStep: false });
    game.for(0.5);
    expect(offset()).toBeNear(OFFSET, 1e-3);
    game.hold('right').step().controller.Step(0.1);
    expect(offset()).toBeNear(OFFSET, 1e-3);
  });

  it.each([
    ['leaves the world', ({ level }, body) => level.remove(body)],
    ['is held by one that is destroyed', ({ controller }) => controller.Destroy()],
  ])('lets go of a body that %s', (_, end) => {
    const { game, body } = holding(level().floor().crate({ x: 200 }), OFFSET);
    const other = join(game, { x: -100 });
    end(game, body);
    game.step().level.remove(body).add(body);
    expect(() => other.controller.Hold(body, OFFSET)).not.toThrow();
  });

  it('refuses what cannot be held, and changes nothing', () => {
    const { game, body, offset } = holding(level().floor().crate({ x: 200 }), OFFSET);
    const { controller: other } = join(game, { x: -100 });
    const before = other.Save();
    expect(() => other.Hold(other.body, OFFSET)).toThrow(/its own body|character's own body/);
    expect(() => other.Hold(game.controller.body, OFFSET)).toThrow(/is a character/);
    expect(() => other.Hold(body, OFFSET)).toThrow(/another character holds.*Release/);
    expect(() => other.Hold(Matter.Bodies.circle(0, 0, 5), OFFSET)).toThrow(/Composite\.add/);
    expect(() => other.Hold(undefined, OFFSET)).toThrow(/body must be a Matter body/);
    expect(() => game.controller.Hold(body, { x: NaN, y: 0 })).toThrow(/offset must/);
    expect(() => game.controller.AttachTo(body)).toThrow(/holds that body.*Release/);
    expect(() => other.Release(7)).toThrow(/body must be a Matter body/);
    other.Release(body);
    expect(other.Save()).toEqual(before);
    game.step();
    expect(offset()).toBeNear(OFFSET, 1e-3);
  });

  it('lets go of a body that it was attached to', () => {
    const game = drive(level().crate({ x: 200 }));
    game.controller.AttachTo(game.level.last);
    game.controller.Hold(game.level.last, OFFSET);
    expect(game.watch(0.5).drift).toBe(0);
  });
});
