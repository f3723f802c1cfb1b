import Matter from 'matter-js';
import { anyShape, drive, everywhere, join, level, NO_OVERLAP, play, TOUCH } from '../support/index.js';
import { diaryOf, ledgerOf } from '../support/Ledger.js';

anyShape.bothWays('OnContact', (level) => {
  it('tells of a landing once, with its point, normal and speed', () => {
    const game = play(level().floor(), { y: 500 });
    const contacts = game.heard('OnContact');
    game.for(1).hold('right').for(1);
    expect(contacts).toHaveLength(1);
    const [{ body, point, normal, impactSpeed }] = contacts;
    expect(body).toBe(game.level.last);
    expect(point).toBeNear({ x: 0, y: 0 }, TOUCH);
    expect(normal).toBeNear({ x: 0, y: -1 });
    expect(impactSpeed).toBeNear(900, 0.01);
  });

  it('tells of a wall once while pushing, and again after backing off', () => {
    const game = play(level().floor().wall({ x: 100 })).for(0.1);
    const contacts = game.heard('OnContact');
    game.hold('right').for(1).release('right').for(0.2).hold('left').for(0.3).hold('right').for(1);
    expect(contacts.map(({ impactSpeed }) => Math.round(impactSpeed))).toEqual([240, 240]);
  });

  it('tells of a wall that runs into it', () => {
    const game = play(level().floor().wall({ x: 50 })).for(0.1);
    const contacts = game.heard('OnContact');
    game.move(game.level.last, (t) => ({ x: -100 * t })).for(1);
    expect(contacts.map(({ impactSpeed }) => Math.round(impactSpeed))).toEqual([100]);
  });

  it('stops telling once unsubscribed, even from inside a listener', () => {
    const game = play(level().floor(), { y: 50 });
    const calls = [];
    const stop = game.controller.OnContact(() => (calls.push('once'), stop()));
    game.controller.OnContact(() => calls.push('always'));
    game.for(0.5).hold('jump').for(1);
    expect(calls).toEqual(['once', 'always', 'always']);
  });

  it('lets a listener teleport', () => {
    const game = drive(level().wall({ x: 50 }));
    game.controller.OnContact(() => game.controller.MoveToTarget(game.centreAt({ x: 500, y: 0 })));
    game.velocity = { x: 6000, y: 0 };
    expect(game.step().x).toBeNear(500);
    expect(game.controller.body.position).toBeNear(game.controller.position);
  });

  it('lets a listener destroy, without skipping the next character', () => {
    const game = drive(level().wall({ x: 50 }));
    const next = drive(game.level, { x: -500 });
    game.controller.OnContact(() => game.controller.Destroy());
    game.velocity = next.velocity = { x: 600, y: 0 };
    game.step(10);
    expect(game.controller.destroyed).toBe(true);
    expect(next.x).toBeNear(-400);
  });

  it("passes on a listener's error, and works on", () => {
    const game = play(level().floor(), { y: 50 });
    const stop = game.controller.OnContact(() => {
      throw new Error('from the game');
    });
    expect(() => game.for(1)).toThrow('from the game');
    stop();
    expect(game.hold('right').for(1).x).toBeGreaterThan(200);
  });
});

anyShape.bothWays('two characters', (level) => {
  it('block each other, stand still, and are both told once', () => {
    const game = play(level().floor()).hold('right');
    const other = join(game, { x: 200 }).hold('left');
    game.for(0.1);
    const [ours, theirs] = [game, other].map((each) => each.heard('OnContact'));
    expect(game.for(1).watch(1).drift).toBeLessThan(0.01);
    expect(other.x - game.x).toBeNear(24, TOUCH);
    expect(game.trail.deepest).toBeLessThan(NO_OVERLAP);
    expect([ours, theirs].map((told) => told.map(({ body }) => body.id))).toEqual([
      [other.controller.body.id],
      [game.controller.body.id],
    ]);
    expect(game.level.measure(ours[0].normal)).toBeNear({ x: -1, y: 0 }, 0.01);
    expect(game.level.measure(theirs[0].normal)).toBeNear({ x: 1, y: 0 }, 0.01);
  });

  it('do not push each other', () => {
    const game = play(level().floor()).hold('right');
    const other = join(game, { x: 100 });
    game.for(2);
    expect(other.x).toBeNear(100, TOUCH);
  });

  it('pass through each other when filtered', () => {
    const collisionFilter = { group: -1 };
    const game = play(level().floor(), { collisionFilter }).hold('right');
    join(game, { x: 100, collisionFilter });
    expect(game.for(1).x).toBeNear(228, TOUCH);
  });

  it.each(['first', 'second'])(
    'stack, with the rider made %s: a stomp is told to both, and it is carried',
    (order) => {
      const game = play(level().floor(), { y: order === 'first' ? 100 : 0 });
      const other = join(game, { y: order === 'first' ? 0 : 100 });
      const [rider, mount] = order === 'first' ? [game, other] : [other, game];
      game.for(0.05);
      const [stomps, hurts] = [rider, mount].map((each) => each.heard('OnContact'));
      game.for(1);
      expect([rider.state, stomps.length, hurts.length]).toEqual(['Idle', 1, 1]);
      expect([stomps[0].normal.y, -hurts[0].normal.y]).toBeNear(-1, 0.01);
      expect(hurts[0].impactSpeed).toBeGreaterThan(300);
      mount.stick({ x: 0.3 });
      game.for(1);
      expect(mount.x).toBeGreaterThan(65);
      expect(rider).toBeNear({ x: mount.x, y: mount.height }, 2);
    },
  );

  it('spawned on the same spot come apart, and stay above the floor', () => {
    const game = play(level().floor());
    const other = join(game);
    expect(game.for(1).depth).toBeLessThan(NO_OVERLAP);
    expect(Math.min(game.y, other.y)).toBeNear(0, TOUCH);
  });
});

describe('OnContactEnd', () => {
  const atWall = () => {
    const game = play(level().floor().wall({ x: 30 }));
    return Object.assign(game, { wall: game.level.last, diary: diaryOf(game) })
      .hold('right')
      .for(0.3);
  };

  it.each([
    ['it walks away', (game) => game.hold('left')],
    ['it teleports', (game) => game.controller.MoveToTarget(game.centreAt({ x: -500, y: 0 }))],
    ['it shrinks', (game) => game.release('right').controller.Resize({ width: 10 })],
    ['it is destroyed', (game) => game.controller.Destroy()],
    ['the body is removed', (game) => game.level.remove(game.wall)],
    ['the body is filtered out', (game) => (game.wall.collisionFilter.mask = 0)],
    ['the body becomes a sensor', (game) => (game.wall.isSensor = true)],
  ])('tells once when %s, from a walk or from rest', (_, part) => {
    for (const rests of [false, true]) {
      const game = atWall();
      if (rests) game.release('right').for(0.5);
      const ends = game.heard('OnContactEnd');
      part(game);
      game.step(3);
      expect(ends.filter(({ body }) => body === game.wall)).toEqual([{ body: game.wall }]);
    }
  });

  it('says nothing while it stays, through a change of height', () => {
    const game = atWall();
    game.controller.Resize({ height: 30 });
    expect(game.for(1).diary.story(game.wall)).toEqual(['OnContact']);
  });

  it('tells both of two characters', () => {
    const game = play(level().floor());
    const other = join(game, { x: 60 });
    const diaries = [game, other].map(diaryOf);
    game.hold('right').for(0.5).hold('left').for(0.3);
    expect(diaries[0].story(other.controller.body)).toEqual(['OnContact', 'OnContactEnd']);
    expect(diaries[1].story(game.controller.body)).toEqual(['OnContact', 'OnContactEnd']);
  });
});

everywhere('a bullet', (level) => {
  /** Fires from the right at a weightless character, a little further off each time. */
  function shoot(speed, shot, { y = 24, radius = 3 } = {}) {
    const game = drive(level()).step();
    game.engine.gravity.scale = 0;
    game.level.circle({
      x: 16 + speed * game.dt * (1 + shot / 8),
      y,
      radius,
      isStatic: false,
      frictionAir: 0,
    });
    const bullet = game.level.last;
    Matter.Body.setVelocity(bullet, game.level.vector({ x: -speed / 60, y: 0 }));
    const [contacts, ledger] = [game.heard('OnContact'), ledgerOf(game)];
    game.step(6);
    return { game, contacts, ledger, bullet };
  }

  it.each([300, 1500, 2400])('at %d px/s is told once, with its true speed, side and point', (speed) => {
    for (let shot = 0; shot < 8; shot++) {
      const { game, contacts, ledger } = shoot(speed, shot);
      expect(contacts).toHaveLength(1);
      const [{ impactSpeed, normal, point }] = contacts;
      expect(impactSpeed / game.level.scale).toBeNear(speed, 0.01);
      expect(Matter.Vector.normalise(game.level.measure(normal))).toBeNear({ x: -1, y: 0 }, 0.01);
      expect(game.level.locate(point)).toBeNear({ x: 12, y: 24 }, TOUCH);
      expect(ledger.story().filter((word) => word === 'start')).toHaveLength(1);
    }
  });

  it('that just misses says nothing', () => {
    for (let shot = 0; shot < 8; shot++) expect(shoot(2400, shot, { y: 52 }).contacts).toEqual([]);
  });
});

it.each([{}, { view: 'top-down' }, { autoStep: false }])(
  'a runner (%p) meets a bullet at the sum of their speeds, whichever reaches the other',
  (options) => {
    for (let x = 100; x < 154; x += 3) {
      const game = drive(level(), options);
      game.level.circle({ x, y: game.legs, radius: 3, isStatic: false, frictionAir: 0 });
      game.engine.gravity.scale = 0;
      Matter.Body.setVelocity(game.level.last, { x: -50, y: 0 });
      game.velocity = { x: 240, y: 0 };
      const contacts = game.heard('OnContact');
      for (let step = 0; step < 4; step++) {
        game.step();
        if (options.autoStep === false) game.controller.Step(game.dt);
      }
      expect(
        contacts.map(({ impactSpeed, normal }) => [Math.round(impactSpeed), Math.round(normal.x)]),
      ).toEqual([[3240, -1]]);
    }
  },
);

it('a dynamic body that is teleported across a character has not hit it', () => {
  const game = drive(level().crate({ x: 50, size: 10 }));
  game.engine.gravity.scale = 0;
  const contacts = game.step().heard('OnContact');
  Matter.Body.translate(game.level.last, { x: -100, y: 0 });
  game.step(2);
  expect(contacts).toEqual([]);
});
