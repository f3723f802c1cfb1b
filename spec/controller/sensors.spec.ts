import Matter from 'matter-js';
import { anyShape, drive, everywhere, level, play } from '../support/index.js';
import { diaryOf, ledgerOf } from '../support/Ledger.js';

const coin = (stage, options) =>
  stage.circle({ x: 100, y: stage.shape.height / 2, radius: 4, isSensor: true, ...options });

/** Logs Matter's events for the character and the body added last, and the controller's own. */
function listen(game) {
  const sensor = game.level.last;
  const log = [];
  for (const name of ['collisionStart', 'collisionEnd']) {
    Matter.Events.on(game.engine, name, ({ pairs }) => {
      for (const { bodyA, bodyB, isSensor, collision } of pairs) {
        const both = [bodyA, bodyB];
        if (both.includes(game.controller.body) && both.includes(sensor) && isSensor && collision)
          log.push(name);
      }
    });
  }
  game.controller.OnTrigger(({ body }) => body === sensor && log.push('OnTrigger'));
  return log;
}
const ONCE_EACH = ['OnTrigger', 'collisionEnd', 'collisionStart'];

anyShape.bothWays('a static sensor', (level) => {
  it('tells of entering and of leaving, once each', () => {
    const game = play(level().floor().box({ from: 50, to: 150, top: 100, isSensor: true }));
    const log = listen(game);
    game.hold('right').for(0.4).release('right').for(1);
    expect([...log].sort()).toEqual(['OnTrigger', 'collisionStart']);
    game.hold('right').for(1);
    expect(log.slice(2)).toEqual(['collisionEnd']);
    game.hold('left').for(1.5);
    expect(log.slice(3).sort()).toEqual(ONCE_EACH);
  });

  it('is noticed when crossed within one step', () => {
    const game = drive(coin(level()));
    const log = listen(game);
    game.velocity = { x: 20000, y: 0 };
    game.step(3);
    expect(log.at(-1)).toBe('collisionEnd');
    expect(log.sort()).toEqual(ONCE_EACH);
  });

  it('of several parts is one sensor', () => {
    const stage = level()
      .floor()
      .polygon(
        [
          [50, 0],
          [200, 0],
          [200, 60],
          [125, 20],
          [50, 60],
        ],
        { isSensor: true },
      );
    const game = play(stage);
    const triggers = game.heard('OnTrigger');
    game.hold('right').for(1.5);
    expect(triggers.map(({ body }) => body.id)).toEqual([stage.last.id]);
  });

  it.each([
    ['beside its path', (stage) => coin(stage, { y: 54 })],
    ['behind a wall', (stage) => coin(stage.wall({ x: 50, thickness: 1 }))],
    ['that is filtered out', (stage) => coin(stage, { collisionFilter: { category: 1, mask: 0, group: 0 } })],
  ])('%s says nothing', (_, build) => {
    const game = drive(build(level()));
    const log = listen(game);
    game.velocity = { x: 20000, y: 0 };
    game.step(3);
    expect(log).toEqual([]);
  });

  it('is not set off by a teleport across it', () => {
    const game = drive(coin(level())).step();
    const log = listen(game);
    game.controller.MoveToTarget(game.centreAt({ x: 200, y: 0 }));
    game.step(2);
    expect(log).toEqual([]);
  });

  it('that moves over a standing character tells of it', () => {
    const game = play(coin(level().floor()));
    const log = listen(game);
    game.move(game.level.last, (t) => ({ x: -200 * t })).for(1);
    expect(log.sort()).toEqual(ONCE_EACH);
  });

  it('can be removed by the listener, as a coin is', () => {
    const game = play(coin(level().floor()));
    const log = listen(game);
    Matter.Events.on(game.engine, 'collisionStart', () => game.level.remove(game.level.last));
    game.hold('right').for(1);
    expect(log.filter((name) => name === 'collisionStart')).toHaveLength(1);
  });
});

anyShape.bothWays('a dynamic sensor', (level) => {
  it('gets its events from Matter, and no second set', () => {
    const game = play(coin(level().floor(), { isStatic: false }));
    game.engine.gravity.scale = 0;
    const log = listen(game);
    game.hold('right').for(1);
    expect(log.sort()).toEqual(ONCE_EACH);
  });
});

const IN_AND_OUT = ['OnTrigger', 'OnTriggerExit'];

describe.each([
  ['static', { isStatic: true }, {}],
  ['dynamic', { isStatic: false }, {}],
  ['static, stepped by hand', { isStatic: true }, { autoStep: false }],
  ['dynamic, stepped by hand', { isStatic: false }, { autoStep: false }],
])('at rest in a sensor (%s)', (_, kind, options) => {
  function inside() {
    const game = play(
      level()
        .floor()
        .box({ from: -40, to: 40, bottom: 36, top: 60, isSensor: true, ...kind }),
      options,
    );
    game.engine.gravity.scale = 0;
    if (options.autoStep === false)
      game.always(({ controller, dt }) => controller.destroyed || controller.Step(dt));
    const logs = { sensor: game.level.last, diary: diaryOf(game), ledger: ledgerOf(game) };
    return Object.assign(game, logs).for(0.3);
  }

  it.each([
    ['it walks out', (game) => game.hold('right')],
    ['it teleports', (game) => game.controller.MoveToTarget(game.centreAt({ x: 500, y: 0 }))],
    ['it ducks under', (game) => game.controller.Resize({ height: 30 })],
    ['it is destroyed', (game) => game.controller.Destroy()],
    ['the sensor is removed', (game) => game.level.remove(game.sensor)],
    ['the sensor is filtered out', (game) => (game.sensor.collisionFilter.mask = 0)],
    ['the sensor is put elsewhere', (game) => Matter.Body.translate(game.sensor, { x: 900, y: 0 })],
  ])('there is one exit when %s', (_, leave) => {
    const game = inside();
    expect(game.controller.sensors).toEqual([game.sensor]);
    leave(game);
    game.for(0.5);
    expect(game.diary.story(game.sensor)).toEqual(IN_AND_OUT);
    expect(game.ledger.story()).toEqual(['start', 'end']);
    if (!game.controller.destroyed) expect(game.controller.sensors).toEqual([]);
  });

  it('a teleport within it is no exit', () => {
    const game = inside();
    game.controller.MoveToTarget(game.centreAt({ x: 20, y: 0 }));
    expect(game.step(3).diary.story(game.sensor)).toEqual(['OnTrigger']);
    expect(game.ledger.story()).toEqual(['start']);
  });
});

describe('a sensor of two parts', () => {
  it('gives a pair for each, and is entered and left once', () => {
    const parts = [60, 90].map((x) => Matter.Bodies.rectangle(x, -20, 20, 20, { isSensor: true }));
    const sensor = Matter.Body.create({ parts, isStatic: true });
    const game = play(level().floor().add(sensor));
    const [diary, ledger] = [diaryOf(game), ledgerOf(game)];
    game.hold('right').until(() => game.x > 72);
    expect(game.controller.sensors).toEqual([sensor]);
    game.for(0.5);
    expect(ledger.entries.map(({ word, part }) => word + sensor.parts.indexOf(part))).toEqual([
      'start1',
      'start2',
      'end1',
      'end2',
    ]);
    expect(diary.story(sensor)).toEqual(IN_AND_OUT);
  });
});

anyShape.bothWays("a coin's pair", (level) => {
  it('has a contact point on the coin, however it is clipped or crossed', () => {
    for (let i = 0; i < 12; i++) {
      const stage = level();
      const game = drive(coin(stage, { y: stage.shape.height + 3.9 - i }));
      const ledger = ledgerOf(game);
      game.velocity = { x: [600, 2000, 20000][i % 3], y: 0 };
      game.step(12);
      const [{ pair }] = ledger.entries;
      expect(pair.contactCount).toBeGreaterThan(0);
      expect(pair.collision.supports[0]).toBeNear(stage.last.position, 4.01);
      expect(Matter.Vector.magnitude(pair.collision.normal)).toBeNear(1);
    }
  });
});

everywhere('a fast sensor', (level) => {
  function cross(speed, { isStatic = true, shot = 0 } = {}) {
    const game = drive(level());
    const x = 20 + speed * game.dt * (1 + shot / 4);
    const sensor = coin(game.level, { x, isStatic, frictionAir: 0 }).last;
    game.engine.gravity.scale = 0;
    const [diary, ledger] = [diaryOf(game), ledgerOf(game)];
    game.step();
    if (isStatic) game.move(sensor, (t) => ({ x: -speed * t }));
    else Matter.Body.setVelocity(sensor, game.level.vector({ x: -speed / 60, y: 0 }));
    game.step(16);
    return [diary.story(sensor), ledger.story()];
  }

  it.each([3000, 10000])('that crosses at %d px/s is entered and left', (speed) => {
    for (const isStatic of [true, false])
      for (let shot = 0; shot < 4; shot++)
        expect(cross(speed / level().scale, { isStatic, shot })).toEqual([IN_AND_OUT, ['start', 'end']]);
  });

  it.each([true, false])('that keeps just behind a runner is never met (static: %p)', (isStatic) => {
    const game = drive(coin(level(), { x: -17, isStatic, frictionAir: 0 }));
    game.engine.gravity.scale = 0;
    const [diary, ledger] = [diaryOf(game.step()), ledgerOf(game)];
    game.velocity = { x: 600, y: 0 };
    if (isStatic) game.move(game.level.last, (t) => ({ x: 600 * t }));
    else Matter.Body.setVelocity(game.level.last, game.level.vector({ x: 10, y: 0 }));
    game.step(10);
    expect([diary.entries.length, ledger.entries.length]).toEqual([0, 0]);
  });
});

it('a sensor that jumps across faster than 10,000 px/s has teleported', () => {
  const game = drive(coin(level())).step();
  const triggers = game.heard('OnTrigger');
  Matter.Body.translate(game.level.last, { x: -170, y: 0 });
  game.step(2);
  expect(triggers).toEqual([]);
});

it('a coin that was collected just before a save is left again after the rollback', () => {
  const game = drive(coin(level(), { x: 20 }));
  game.controller.OnTrigger(({ body }) => game.level.remove(body));
  game.velocity = { x: 600, y: 0 };
  const saved = JSON.stringify(game.step().controller.Save());
  const log = listen(game);
  game.controller.OnTriggerExit(() => log.push('OnTriggerExit'));
  for (let again = 0; again < 3; again++) {
    game.controller.Restore(JSON.parse(saved));
    expect(log).toEqual([]);
    game.step(2);
    expect(log.splice(0)).toEqual(['OnTriggerExit', 'collisionEnd']);
  }
});
