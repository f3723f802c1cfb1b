import Matter from 'matter-js';
import { anyShape, drive, join, level, play, TOUCH } from '../support/index.js';
import { diaryOf, ledgerOf } from '../support/Ledger.js';

const { Events } = Matter;

/** The events of some steps, one string for each step. */
function stepByStep(game, ledger, steps) {
  return Array.from({ length: steps }, () => {
    const from = ledger.entries.length;
    game.step();
    return ledger.entries
      .slice(from)
      .map(({ word }) => word)
      .join(' ');
  });
}
const ONE_RUN = /^,*start(,active)+,end,*$/;

anyShape.everywhere("Matter's events for a dynamic body", (level) => {
  it('that it walks into start once, and end once on parting', () => {
    const game = play(level().floor().crate({ x: 60, density: 1 }));
    const ledger = ledgerOf(game);
    const pushing = stepByStep(game.hold('right'), ledger, Math.round(0.5 / game.dt));
    const leaving = stepByStep(game.hold('left'), ledger, Math.round(0.2 / game.dt));
    expect([...pushing, ...leaving].join()).toMatch(ONE_RUN);
  });

  it('that it lands on start once, and are no sensor’s', () => {
    const game = play(level().floor().crate({ x: 0 }), { y: 60 });
    const ledger = ledgerOf(game);
    const standing = stepByStep(game, ledger, Math.round(0.5 / game.dt));
    const leaving = stepByStep(game.hold('jump'), ledger, Math.round(0.15 / game.dt));
    expect([...standing, ...leaving].join()).toMatch(ONE_RUN);
    expect(ledger.entries.filter(({ pair }) => pair.isSensor)).toEqual([]);
    // From B to A, and the crate is the older.
    const { collision } = ledger.entries[0].pair;
    expect(Matter.Vector.normalise(game.level.measure(collision.normal))).toBeNear({ x: 0, y: -1 }, 0.01);
    expect(game.level.locate(collision.supports[0]).y).toBeNear(40, 1);
  });
});

describe('a pair that Matter makes itself', () => {
  const underCrate = (options, crate) =>
    play(
      level()
        .floor()
        .crate({ x: 0, y: 60, size: 20, ...crate }),
      options,
    );

  it('goes on when the crate falls asleep', () => {
    const game = underCrate();
    game.engine.enableSleeping = true;
    const steps = stepByStep(game, ledgerOf(game), 150);
    expect(game.level.last.isSleeping).toBe(true);
    expect(steps.join()).toMatch(/^,*start(,active)+$/);
  });

  it('is told before the solver, which heeds what the listener changes', () => {
    const game = underCrate({}, { y: 150 });
    const speeds = [];
    Events.on(game.engine, 'collisionStart', ({ pairs: [pair] }) => {
      speeds.push(game.level.last.velocity.y);
      pair.restitution = 1;
    });
    game.until(() => speeds.length > 0);
    expect(speeds[0]).toBeGreaterThan(5);
    expect(game.level.last.velocity.y).toBeLessThan(-5);
  });

  it('is no sensor’s for a one-way that falls through it', () => {
    const game = underCrate({}, { surface: { oneWay: true } });
    const ledger = ledgerOf(game);
    game.for(1);
    expect(game.level.locate(game.level.last.position).y).toBeNear(10, 1);
    expect([...new Set(ledger.entries.map(({ pair }) => pair.isSensor))]).toEqual([false]);
  });

  it('is told for a character that is stepped by hand, even if it never is', () => {
    const game = underCrate({ autoStep: false });
    const ledger = ledgerOf(game);
    const resting = stepByStep(game, ledger, 30);
    game.level.remove(game.level.last);
    expect([...resting, ...stepByStep(game, ledger, 3)].join()).toMatch(ONE_RUN);
  });

  it("leaves the other bodies' pairs in the same event", () => {
    const game = underCrate();
    game.level.crate({ x: 100, y: 12, size: 20 });
    const counts = [];
    Events.on(game.engine, 'collisionActive', ({ pairs }) => counts.push(pairs.length));
    game.for(0.5);
    expect(counts.at(-1)).toBe(2);
  });
});

describe('staticEvents', () => {
  it('is off by default: a wall has no events, and a static sensor no collisionActive', () => {
    const game = play(level().floor().wall({ x: 50 }).box({ from: 0, to: 50, top: 20, isSensor: true }));
    const ledger = ledgerOf(game);
    game.hold('right').for(1);
    expect(ledger.entries.map(({ word, part }) => [word, part.id])).toEqual([['start', game.level.last.id]]);
  });

  it.each([
    ['a floor', (stage) => stage.floor(), {}],
    [
      'a static sensor',
      (stage) => stage.box({ from: -9, to: 9, top: 9, isSensor: true }),
      { view: 'top-down' },
    ],
  ])('tells of %s on every step, also at rest', (_, build, options) => {
    const game = play(build(level()), { staticEvents: true, ...options });
    const ledger = ledgerOf(game);
    const resting = stepByStep(game, ledger, 30);
    expect(ledger.entries.at(-1).pair.timeUpdated).toBeNear(29000 / 60);
    game.level.remove(game.level.last);
    expect([...resting, ...stepByStep(game, ledger, 2)].join()).toMatch(ONE_RUN);
  });

  it('tells of each Step, with no Engine.update', () => {
    const game = drive(level().floor(), { staticEvents: true, autoStep: false });
    const ledger = ledgerOf(game);
    for (let i = 0; i < 3; i++) game.controller.Step(1 / 60);
    game.controller.MoveToTarget({ x: 0, y: -500 });
    expect(ledger.entries.map(({ word }) => word)).toEqual(['start', 'active', 'active', 'end']);
  });

  it.each([
    [true, true],
    [true, false],
    [false, true],
  ])('gives two characters one pair (walker: %p, other: %p)', (ours, theirs) => {
    const game = play(level(), { view: 'top-down', staticEvents: ours });
    join(game, { x: 60, view: 'top-down', staticEvents: theirs });
    const ledger = ledgerOf(game);
    const meeting = stepByStep(game.hold('right'), ledger, 30);
    expect([...meeting, ...stepByStep(game.hold('left'), ledger, 40)].join()).toMatch(ONE_RUN);
  });

  it.each([-24, 24])('keeps one pair for a character and another that follows it closely (%d)', (x) => {
    const game = drive(level(), { staticEvents: true });
    const other = drive(game.level, { x, staticEvents: true });
    const ledger = ledgerOf(game);
    const [leader, follower] = x > 0 ? [other, game] : [game, other];
    game.step().always(() => {
      leader.velocity = { x: 100, y: 0 };
      follower.velocity = { x: 300, y: 0 };
    });
    expect([...new Set(stepByStep(game, ledger, 20))]).toEqual(['active']);
  });
});

it("when the game takes the character's own body out of the world, all that it had begun ends", () => {
  const game = play(level().floor().box({ from: -9, to: 9, top: 9, isSensor: true }));
  const [ledger, diary] = [ledgerOf(game), diaryOf(game)];
  Matter.Composite.clear(game.step(3).engine.world);
  game.step(2);
  expect(ledger.story()).toEqual(['start', 'end']);
  expect(diary.entries.map(([event]) => event)).toEqual([
    'OnContact',
    'OnTrigger',
    'OnContactEnd',
    'OnTriggerExit',
  ]);
});

describe('after Events.off(engine)', () => {
  it.each([
    ['a command', drive, ({ controller }) => controller.MoveHorizontal({ x: 0, y: 1 }, 240, Infinity)],
    ["a machine's tick", play, (game) => game.hold('right')],
  ])('%s hooks the character up again, once', (_, start, go) => {
    const game = start(level().floor()).for(0.2);
    Events.off(game.engine);
    go(game);
    const { x } = game.for(0.5);
    expect(game.for(0.5).x - x).toBeNear(120, TOUCH);
  });

  it.each([undefined, 'collisionStart'])('of %p, a pair still starts only once', (name) => {
    const game = play(level().floor().crate({ x: 0 }), { y: 45 });
    Events.off(game.engine, name);
    const ledger = ledgerOf(game);
    game.for(0.3);
    game.level.crate({ x: 0, y: 89, size: 20 });
    game.for(0.5).controller.Destroy();
    expect(ledger.story()).toEqual(['start', 'start', 'end', 'end']);
  });
});

describe('when a listener throws', () => {
  const fail = () => {
    throw new Error('from the game');
  };

  it.each([
    'OnContact',
    'OnContactEnd',
    'OnTrigger',
    'OnTriggerExit',
    'collisionStart',
    'collisionActive',
    'collisionEnd',
  ])('in %s, the others are told of everything, and then the error is thrown', (event) => {
    const run = (first) => {
      const stage = level().floor({ to: 20 }).circle({ x: 30, y: 24, radius: 4, isSensor: true });
      const game = drive(stage, { staticEvents: true });
      const on = (name, listener) =>
        name.startsWith('On') ? game.controller[name](listener) : Events.on(game.engine, name, listener);
      const [log, errors] = [[], []];
      on(event, first);
      for (const name of new Set([event, 'OnTriggerExit', 'collisionEnd'])) on(name, () => log.push(name));
      game.velocity = { x: 600, y: 0 };
      for (let step = 0; step < 8; step++) {
        try {
          game.step();
        } catch ({ message }) {
          errors.push(message);
        }
      }
      return { log, errors };
    };
    const { log, errors } = run(fail);
    expect(log).toEqual(run(() => {}).log);
    expect(errors[0]).toBe('from the game');
  });
});
