import Matter from 'matter-js';
import { bothWays, drive, level, play } from '../support/index.js';
import { diaryOf, ledgerOf } from '../support/Ledger.js';

describe.each([30, 60, 144])('a crate that is pushed along at %d steps a second', (rate) => {
  it.each([false, true])('has one start, and one end on parting (pushable: %p)', (pushable) => {
    const game = play(level({ rate }).floor().crate({ x: 60, size: 32 }), { pushable });
    const ledger = ledgerOf(game);
    game.hold('right').for(1.5);
    expect(game.x).toBeGreaterThan(200);
    game.hold('left').for(0.5);
    expect(ledger.story()).toEqual(['start', 'end']);
  });
});

bothWays('a pushable character', (level) => {
  it('hears once of a boulder that carries it along, which is no sensor', () => {
    const stage = level()
      .floor()
      .circle({ x: 80, y: 30, radius: 30, isStatic: false, density: 0.2, frictionAir: 0, friction: 0 });
    const boulder = stage.last;
    const game = play(stage, { pushable: true });
    const [ledger, diary] = [ledgerOf(game), diaryOf(game)];
    Matter.Body.setVelocity(boulder, stage.vector({ x: -4, y: 0 }));
    expect(game.for(1).x).toBeLessThan(-100);
    expect([ledger.story(), diary.story(boulder)]).toEqual([['start'], ['OnContact']]);
    expect(ledger.entries.filter(({ pair }) => pair.isSensor)).toEqual([]);
  });

  it.each([1500, 4000])('is told the true speed and side of a bullet at %d px/s', (speed) => {
    for (let shot = 0; shot < 8; shot++) {
      const game = drive(level(), { pushable: true });
      game.engine.gravity.scale = 0;
      game.level.circle({
        x: 16 + (speed / 60) * (1 + shot / 8),
        y: 24,
        radius: 3,
        isStatic: false,
        frictionAir: 0,
      });
      Matter.Body.setVelocity(game.level.last, game.level.vector({ x: -speed / 60, y: 0 }));
      const contacts = game.heard('OnContact');
      game.step(6);
      expect(contacts).toHaveLength(1);
      expect(contacts[0].impactSpeed).toBeNear(speed, 0.01);
      expect(game.level.measure(contacts[0].normal)).toBeNear({ x: -1, y: 0 }, 0.01);
    }
  });
});

describe.each([false, true])('a held body (a sensor: %p)', (isSensor) => {
  it('has no events with its holder', () => {
    const game = play(level().floor().crate({ x: 100, size: 20, isSensor }));
    const body = game.level.last;
    const [ledger, diary] = [ledgerOf(game), diaryOf(game)];
    game.controller.Hold(body, { x: 10, y: 0 });
    game.hold('right').for(0.5);
    expect([ledger.story(), diary.story(body), game.controller.sensors]).toEqual([[], [], []]);
  });

  it('ends its pair when it is picked up', () => {
    const game = play(
      level()
        .floor()
        .crate({ x: 0, y: isSensor ? 20 : 48, size: 20, isSensor }),
    );
    const body = game.level.last;
    const [ledger, diary] = [ledgerOf(game), diaryOf(game)];
    game.step(3).controller.Hold(body, { x: 10, y: 0 });
    game.step(5);
    expect(ledger.story()).toEqual(['start', 'end']);
    expect(diary.story(body)).toHaveLength(2);
  });

  it('starts and ends once with another character', () => {
    const game = play(level().floor().crate({ x: 40, size: 10, isSensor }));
    const body = game.level.last;
    const ledger = ledgerOf(play(game.level, { x: 100 }));
    game.controller.Hold(body, { x: 30, y: 0 });
    game.hold('right').until(() => game.x > 56);
    game.controller.MoveToTarget(game.centreAt({ x: -200, y: 0 }));
    game.step(3);
    expect(ledger.story(body)).toEqual(['start', 'end']);
  });
});
