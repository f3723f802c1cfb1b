import Matter from 'matter-js';
import { drive, join, level, play, TOUCH } from '../support/index.js';
import { diaryOf, ledgerOf } from '../support/Ledger.js';

const listenerCount = (target) => Object.values(target.events ?? {}).flat().length;
const POINT = { x: 0, y: 1 };

describe('Destroy', () => {
  it('leaves no body or listener behind', () => {
    const stage = level().floor();
    const counts = () => [
      stage.engine.world.bodies.length,
      listenerCount(stage.engine),
      listenerCount(stage.engine.world),
    ];
    const before = counts();
    const games = [0, 100].map((x) => play(stage, { x }).for(0.1));
    for (const { controller } of games) controller.Destroy();
    expect(counts()).toEqual(before);
    expect(games[0].controller.destroyed).toBe(true);
  });

  it('lets another character, which stood on it, fall and walk on', () => {
    const game = play(level().floor(), { y: 49 });
    const below = join(game);
    game.for(0.2);
    below.controller.Destroy();
    expect(game.for(0.5).hold('right').for(1).y).toBeNear(0, TOUCH);
    expect(game.x).toBeGreaterThan(200);
  });

  it('leaves the engine fit for a new character', () => {
    const stage = level().floor();
    play(stage).step().controller.Destroy();
    expect(
      play(stage.wall({ x: 100 }))
        .hold('right')
        .for(1).x,
    ).toBeNear(88, TOUCH);
  });

  it("does not make Matter skip the game's listeners when called from one", () => {
    const game = drive(level());
    const calls = [];
    Matter.Events.on(game.engine, 'afterUpdate', () => (calls.push('first'), game.controller.Destroy()));
    Matter.Events.on(game.engine, 'afterUpdate', () => calls.push('second'));
    game.step();
    expect(calls).toEqual(['first', 'second']);
  });

  it('ends the pair with a crate on its head once, and leaves no listener behind', () => {
    const game = play(level().floor().crate({ x: 0, y: 50, size: 20 }));
    const ledger = ledgerOf(game);
    game.for(0.5).controller.Destroy();
    expect(listenerCount(game.engine)).toBe(3);
    game.step(3);
    expect(ledger.story()).toEqual(['start', 'end']);
  });

  it('from collisionStart, still lets what hit it bounce', () => {
    const game = play(level().floor().crate({ x: 0, y: 100, size: 20, restitution: 0.8 }));
    const ledger = ledgerOf(game);
    Matter.Events.on(game.engine, 'collisionStart', () => game.controller.Destroy());
    game.until(() => game.controller.destroyed);
    expect(game.level.last.velocity.y).toBeLessThan(0);
    game.step(3);
    expect(ledger.story()).toEqual(['start', 'end']);
    expect(listenerCount(game.engine)).toBe(4);
  });

  it('from a listener, tells of no beginning after it, and of the end of each before it', () => {
    const stage = level();
    for (const x of [30, 60, 100]) stage.circle({ x, y: 24, radius: 4, isSensor: true });
    const game = drive(stage);
    const diary = diaryOf(game);
    game.controller.OnTrigger(() => game.controller.Destroy());
    game.velocity = { x: 6000, y: 0 };
    game.step(2);
    expect(diary.entries.map(([event]) => event)).toEqual(['OnTrigger', 'OnTriggerExit']);
  });

  it.each(
    Object.entries({
      MoveHorizontal: (c) => c.MoveHorizontal(POINT, 1, 1),
      MoveVertical: (c) => c.MoveVertical(1, 1),
      Rotate: (c) => c.Rotate(1, 1),
      MoveToTarget: (c) => c.MoveToTarget(POINT),
      Stop: (c) => c.Stop(),
      EnableClamping: (c) => c.EnableClamping(),
      DropThrough: (c) => c.DropThrough(),
      OnContact: (c) => c.OnContact(() => {}),
      velocity: (c) => (c.velocity = POINT),
      up: (c) => (c.up = POINT),
    }),
  )('makes %s an error that says why', (_, use) => {
    const { controller } = drive(level());
    controller.Destroy();
    expect(() => use(controller)).toThrow(/destroy/i);
  });
});
