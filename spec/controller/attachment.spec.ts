import Matter from 'matter-js';
import { bothWays, drive, everywhere, join, level, NO_OVERLAP, play, TOUCH } from '../support/index.js';

const ladder = (stage, options) =>
  stage.box({ from: -10, to: 10, bottom: 0, top: 400, isSensor: true, ...options });

/** In the air with no commands, attached to the body added last. */
function hanging(stage, options) {
  const body = stage.last;
  const game = drive(stage, { y: 100, ...options });
  game.controller.Stop();
  game.controller.DisableClamping();
  game.controller.AttachTo(body);
  return Object.assign(game, { body });
}

const drifting = (game) => game.move(game.body, (t) => ({ x: 120 * t, y: 60 * t }));

everywhere('a body that it is attached to', (level) => {
  it.each(['side', 'top-down'])('carries it in %s view, and its velocity is relative to that', (view) => {
    const game = drifting(hanging(ladder(level()), { view })).for(0.5);
    expect(game).toBeNear({ x: 60, y: 130 }, 0.01);
    expect(game.velocity).toBeNear({ x: 0, y: 0 }, 1e-6);
    game.velocity = { x: 0, y: 40 };
    expect(game.for(0.5)).toBeNear({ x: 120, y: 180 }, 0.01);
  });

  it('carries its centre round as it turns', () => {
    const game = hanging(ladder(level()), { y: 276 });
    game.move(game.body, (t) => ({ angle: (Math.PI / 2) * t })).for(1);
    expect(game).toBeNear({ x: -100, y: 176 }, 0.01);
  });

  it.each([0, 0.5, 1])('leaves it a share of %d of its velocity on Detach', (platformInheritance) => {
    const game = drifting(hanging(ladder(level()), { tuning: { platformInheritance } })).for(0.5);
    game.controller.Detach();
    game.controller.Detach();
    expect(game.for(0.5)).toBeNear(
      { x: 60 + 60 * platformInheritance, y: 130 + 30 * platformInheritance },
      0.01,
    );
  });

  it('does not drag it into the level', () => {
    const game = hanging(ladder(level().wall({ x: 50, thickness: 2 }).ceiling({ y: 200 })));
    const crushes = game.heard('OnCrush');
    game.move(game.body, (t) => ({ x: 900 * t, y: 300 * t })).for(0.5);
    expect(game).toBeNear({ x: 38, y: 152 }, TOUCH);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
    expect(crushes).toEqual([]);
  });
});

bothWays('AttachTo', (level) => {
  it('holds it to a solid ledge that moves toward it and away', () => {
    const game = hanging(level().box({ from: 12.01, to: 100, top: 140 }));
    game.move(game.body, (t) => ({ x: 50 * Math.sin(2 * Math.PI * t), y: -80 * t })).for(1);
    expect(game).toBeNear({ x: 0, y: 20 }, 0.01);
  });

  it('takes a part of a compound body for the whole', () => {
    const stage = ladder(level());
    const part = stage.last;
    const ship = Matter.Body.create({ parts: [part], isStatic: true });
    const game = hanging(stage.remove(part).add(ship));
    game.controller.Detach();
    game.controller.AttachTo(part);
    expect(drifting(game).for(0.5)).toBeNear({ x: 60, y: 130 }, 0.01);
  });

  it('follows a dynamic body', () => {
    const game = hanging(level().crate({ x: 100, y: 300 }).floor().crate({ x: -100, y: 50 }));
    expect(game.for(2)).toBeNear({ x: 0, y: 50 }, 0.2);
  });

  it('follows another character', () => {
    const game = play(level().floor(), { x: -100 });
    const rider = hanging(game.level);
    rider.controller.AttachTo(game.controller.body);
    game.hold('right').for(0.5).release('right').for(0.5);
    expect(game.x).toBeGreaterThan(0);
    expect(rider).toBeNear({ x: game.x + 100, y: 100 }, 0.01);
  });

  it('follows in the same step a character who was made later', () => {
    const rider = hanging(level().floor());
    const game = play(rider.level, { x: -100 });
    rider.controller.AttachTo(game.controller.body);
    game.hold('right').for(0.2);
    expect(rider.x).toBeNear(game.x + 100, 0.01);
  });

  it.each([false, true])(
    'does not drive along a dynamic body that it presses on (pushable: %s)',
    (pushable) => {
      const game = play(level().floor().crate({ x: 40, friction: 0 }), { pushable }).for(0.3);
      const crate = game.level.last;
      game.controller.AttachTo(crate);
      expect(game.hold('right').for(1).x).toBeLessThan(9);
      Matter.Body.setVelocity(crate, game.level.vector({ x: -3, y: 0 }));
      expect(game.for(0.5).x).toBeLessThan(-40);
      expect(game.trail.deepest).toBeLessThan(0.5);
    },
  );

  it('gives no lasting speed to two who are attached to each other', () => {
    const game = play(level().floor());
    const other = join(game, { x: 300 });
    game.controller.AttachTo(other.controller.body);
    other.controller.AttachTo(game.controller.body);
    game.hold('right').for(0.2).release('right').for(0.5);
    expect(game.watch(0.5).drift).toBeLessThan(0.01);
  });

  it('counts for more than the ground, and wakes a character at rest', () => {
    const stage = ladder(level().floor(), { from: 900, to: 920 });
    const game = play(stage).for(1);
    game.controller.AttachTo(stage.last);
    game.for(1).move(stage.last, (t) => ({ x: 100 * t }));
    expect(game.for(0.5)).toBeNear({ x: 50, y: 0 }, TOUCH);
  });

  it('to a still body takes away the velocity kept from a platform', () => {
    const stage = ladder(level());
    const still = stage.last;
    const game = drifting(hanging(ladder(stage))).for(0.5);
    game.controller.Detach();
    game.step().controller.AttachTo(still);
    expect(game.watch(0.5).drift).toBe(0);
  });

  it('works with Step, and no Engine.update', () => {
    const game = hanging(ladder(level()), { autoStep: false });
    for (let i = 0; i < 30; i++) {
      Matter.Body.translate(game.body, game.level.vector({ x: 2, y: 1 }));
      game.controller.Step(1 / 60);
    }
    expect(game).toBeNear({ x: 60, y: 130 }, 0.01);
  });

  it('lasts while the level is still being built', () => {
    const game = hanging(ladder(level()));
    game.level.floor();
    expect(game.controller.ground).toBeUndefined();
    expect(drifting(game).for(0.5)).toBeNear({ x: 60, y: 130 }, 0.01);
  });

  it('ends with a teleport', () => {
    const game = drifting(hanging(ladder(level()))).for(0.5);
    game.controller.MoveToTarget(game.centreAt({ x: 0, y: 100 }));
    expect(game.watch(0.5).drift).toBe(0);
  });

  it('ends as on Detach when the body leaves the world, though it comes back', () => {
    const game = drifting(hanging(ladder(level()), { tuning: { platformInheritance: 0.5 } })).for(0.5);
    game.level.remove(game.body);
    game.step().level.add(game.body);
    expect(game.step(29)).toBeNear({ x: 90, y: 145 }, 0.01);
  });

  it('is not carried by a teleport of the body', () => {
    const game = hanging(ladder(level())).for(0.5);
    expect(game.move(game.body, () => ({ x: 300 })).watch(0.5).drift).toBe(0);
  });

  it('is in snapshots, and so is its absence', () => {
    const game = hanging(ladder(level()));
    const { controller, body } = game;
    const start = { ...body.position };
    const rollBack = (snapshot) => {
      Matter.Body.setPosition(body, start);
      controller.Restore(JSON.parse(JSON.stringify(snapshot)));
      Matter.Body.translate(body, game.level.vector({ x: 5, y: 0 }));
      return game.step().x;
    };
    const attached = controller.Save();
    controller.Detach();
    const free = controller.Save();
    expect(rollBack(attached)).toBeNear(5);
    expect(rollBack(free)).toBeNear(0);
    expect(rollBack(attached)).toBeNear(5);
  });
});

describe('AttachTo refuses, and stays attached as it was,', () => {
  const removed = (game) => {
    const body = game.level.floor().last;
    game.step().level.remove(body);
    return body;
  };

  it.each([
    ['nothing', () => undefined, /body must be a Matter body, but it is undefined/],
    ['a controller', (game) => game.controller, /body must be a Matter body/],
    ['a composite', (game) => game.engine.world, /body must be a Matter body/],
    ['its own body', (game) => game.controller.body, /own body/],
    ["another engine's body", () => level().floor().last, /not in this character's world.*Composite\.add/],
    ['a body that was removed', removed, /not in this character's world/],
  ])('%s', (_, pick, message) => {
    const game = hanging(ladder(level()));
    const wrong = pick(game);
    expect(() => game.controller.AttachTo(wrong)).toThrow(message);
    expect(drifting(game).for(0.5).x).toBeNear(60, 0.01);
  });
});
