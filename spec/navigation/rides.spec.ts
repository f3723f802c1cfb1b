import Matter from 'matter-js';
import { setSurface } from 'matter-character';
import { Dice } from '../soak/Dice.js';
import '../support/matchers.js';
import { having } from './airMoves.js';
import { ferry, floor, lift, mover, on, shuttle, trip } from './platforms.js';
import { randomRide } from './randomRides.js';
import { block, oneWay } from './Scene.js';

const rides = { rides: true };
const deck = (left, right, top = 0) => block(left, top, right, top + 16);
const across = (body, length, motion) => mover(body, (time) => ({ x: length * shuttle(motion)(time) }));
const upward = (body, length, motion) => mover(body, (time) => ({ y: -length * shuttle(motion)(time) }));
const banks = (far) => [floor(-600, 0), floor(far, far + 600)];

/** Banks 600 px apart, with a floor between them. */
const pit = (depth) => [block(-600, 0, 0, depth), block(600, 0, 1200, depth), floor(0, 600, depth)];

function expectSafeArrival(game, seconds) {
  expect(game.arrives(seconds)).toBe(true);
  expect(game.lowest).toBeLessThan(20);
  expect(game.crushes).toBe(0);
}

describe('without rides, an agent', () => {
  it.each([
    ['flush with the floor, at 580 px/s', { leg: 0.7 }],
    ['that pauses at its bank', { leg: 1, pause: 4, phase: 0.55 }],
    ['that pauses a jump away', { leg: 1, pause: 3.3, gap: 60, phase: 0.6 }],
    ['that a tween moves', { leg: 1.5, fps: 30, easing: 'sine' }],
  ])('stays on its bank, and off a ferry %s', (_, layout) => {
    const game = ferry(layout);
    expect(game.scene.until(() => game.controller.position.x > 0, 14)).toBe(false);
    expect(game.agent.pathStatus).toBe('partial');
  });

  it('does not go down into a pit that it could not leave, though that is nearer to its goal', () => {
    const game = trip(pit(200), [across(deck(480, 600), -480, { leg: 4 })], on(-150), on(800));
    expect(game.scene.until(() => game.controller.position.x > 0, 6)).toBe(false);
  });

  it('does not begin a double jump that dips to where a ferry passes', () => {
    const tuning = { walkSpeed: 200, gravity: 1000, jumpHeight: 105, airAcceleration: 600 };
    const options = { tuning, rate: 50, run: true, moves: having({ doubleJump: {} }) };
    const game = trip(
      banks(600),
      [across(deck(0, 120), 480, { leg: 0.83, phase: 0.6 })],
      on(-20),
      on(800),
      options,
    );
    game.scene.for(10);
    expect(game.lowest).toBeLessThan(20);
  });

  it('stays on a ferry that it finds itself on', () => {
    const game = trip(banks(720), [across(deck(100, 220), 400, { leg: 0.8 })], on(160), on(900));
    game.scene.for(8);
    expect(game.controller.ground.body).toBe(game.decks[0]);
  });

  it('gets off a lift that has stopped', () => {
    const body = deck(0, 100);
    const rise = mover(body, (time) => ({ y: -150 * Math.min(time, 2) }));
    expectSafeArrival(trip([floor(100, 400, -300)], [rise], on(50), on(300, -300)), 8);
  });

  it('goes through a door as soon as that has slid open', () => {
    const door = mover(block(200, -200, 220, 0), (time) => ({ y: -100 * Math.min(time, 1) }));
    expectSafeArrival(trip([floor(-100, 600)], [door], on(150), on(300)), 2.2);
  });

  it('takes the long way round a ferry', () => {
    const stones = [100, 260, 420, 580].map((x) => block(x, -70, x + 60, -60));
    const game = trip([...banks(720), ...stones], [across(deck(0, 120), 600, { leg: 2 })], on(-150), on(900));
    expectSafeArrival(game, 16);
  });

  it('passes under a lift, and does not wait under one, without being crushed', () => {
    const press = () => upward(block(200, -16, 320, 0), 300, { leg: 1, easing: 'sine', phase: 0.3 });
    const hall = () => [floor(-100, 600)];
    expectSafeArrival(trip(hall(), [press()], on(0), on(500)), 10);
    const game = trip([...hall(), floor(0, 500, -500)], [press()], on(0), on(260, -500));
    game.scene.for(10);
    expect(game.crushes).toBe(0);
  });

  it('plans as if a platform that is ignored were not there, and does not watch it', () => {
    const game = ferry({ gap: 40 }, { ...rides, ignore: ({ bounds }) => bounds.max.y < 20 });
    game.scene.for(2);
    expect(game.controller.position.x).toBeNear(0, 3);
    expect(game.agent.Save().journey.sightings).toEqual([]);
  });
});

describe('with rides, an agent', () => {
  it('finds its path complete once it has learned a ferry, and walks on and off', () => {
    const game = ferry({ pause: 1 }, rides);
    game.scene.for(10);
    expect(game.agent.pathStatus).toBe('partial');
    expect(game.scene.until(() => game.agent.pathStatus === 'complete', 4)).toBe(true);
    expectSafeArrival(game, 12);
    expect(game.walker.jumps).toBe(0);
  });

  it.each([20, 144])('jumps on and off a ferry at 580 px/s, at %d steps a second', (rate) => {
    expectSafeArrival(ferry({ travel: 580, leg: 1, gap: 40 }, { ...rides, rate }), 12);
  });

  it.each([true, false])('crosses the room to a lift (in a shaft: %s)', (isInShaft) => {
    expectSafeArrival(lift({ isInShaft, easing: 'sine' }, rides), 22);
  });

  it.each([
    ['too deep to leave', 200],
    ['so shallow that the ferry would pin it', 48],
  ])('waits for a ferry, and keeps out of a pit %s', (_, depth) => {
    const boat = across(deck(0, 120), 480, { leg: 1.5, phase: 0.25 });
    expectSafeArrival(trip(pit(depth), [boat], on(-150), on(800), rides), 15);
  });

  it('boards a ferry that slides into its banks', () => {
    const boat = across(deck(-60, 60), 600, { leg: 3.14, easing: 'sine', phase: 0.25 });
    expectSafeArrival(trip(banks(600), [boat], on(-200), on(800), rides), 25);
  });

  it('takes a lift down', () => {
    const car = upward(deck(0, 100), 900, { leg: 2, pause: 0.5 });
    const roof = block(100, -1200, 400, -100);
    const game = trip(
      [block(-200, -900, 0, 40), roof, floor(100, 400)],
      [car],
      on(-100, -900),
      on(300),
      rides,
    );
    expectSafeArrival(game, 25);
  });

  it('rides a wheel, a one-way, and a compound body', () => {
    const wheel = mover(deck(0, 100), (time) => ({
      x: 200 - 200 * Math.cos(time),
      y: -200 * Math.sin(time),
    }));
    const onWheel = trip(banks(500), [wheel], on(-150), on(700), rides);
    expect(onWheel.arrives(30)).toBe(true);

    const overhead = across(oneWay(-200, -70, -100), 800, { leg: 3, easing: 'sine' });
    expectSafeArrival(trip(banks(500), [overhead], on(-150), on(800), rides), 28);

    const parts = [deck(0, 140), block(0, -30, 10, 0), block(130, -30, 140, 0)];
    const tub = across(Matter.Body.create({ parts, isStatic: true }), 460, { leg: 2, pause: 1 });
    expectSafeArrival(trip(banks(600), [tub], on(-150), on(800), rides), 28);
  });

  it('takes a ferry and then a lift', () => {
    const movers = [
      across(deck(0, 100), 400, { leg: 1.5 }),
      upward(deck(700, 800), 300, { leg: 2, pause: 0.5 }),
    ];
    const still = [floor(-300, 0), floor(500, 700), floor(800, 1100, -300)];
    expectSafeArrival(trip(still, movers, on(-100), on(1000, -300), rides), 30);
  });

  it('goes from one ferry to another that keeps a different time', () => {
    const first = across(deck(0, 120), 300, { leg: 1.5, easing: 'sine' });
    const second = across(deck(450, 570), 300, { leg: 1.9, easing: 'sine' });
    expectSafeArrival(trip(banks(870), [first, second], on(-100), on(1000), rides), 45);
  });

  it('walks a short way round rather than wait for a slow ferry, and learns while it has nowhere to go', () => {
    const bridge = [block(60, -80, 440, -70)];
    const game = trip(
      [...banks(500), ...bridge],
      [across(deck(0, 100), 400, { leg: 2, pause: 3 })],
      on(-50),
      on(600),
      rides,
    );
    game.agent.ResetPath();
    game.scene.for(26);
    game.agent.SetDestination(on(600));
    expect(Math.min(...game.agent.path.map(({ y }) => y))).toBeLessThan(-100);
    game.scene.remove(bridge[0]);
    game.agent.SetDestination(on(600));
    expect(game.agent.pathStatus).toBe('complete');
  });

  it('turns back on the ferry when it is given another destination', () => {
    const game = ferry({ pause: 0.5 }, rides);
    game.scene.until(() => game.controller.position.x > 200, 25);
    game.agent.SetDestination(on(-100));
    expect(game.scene.until(() => game.away(on(-100)) < 2, 8)).toBe(true);
  });

  it('does not board a ferry that would scrape it off, or take it through a hazard', () => {
    const fire = block(300, -60, 320, -10, { isSensor: true });
    setSurface(fire, { cost: Infinity });
    for (const obstacle of [block(300, -400, 320, -20), fire]) {
      const game = trip(
        [...banks(620), obstacle],
        [across(deck(0, 120), 500, { leg: 1.5 })],
        on(-50),
        on(800),
        rides,
      );
      expect(game.scene.until(() => game.controller.position.x > 0, 13)).toBe(false);
    }
  });

  it('does not jump for a ferry that moves at random', () => {
    const dice = new Dice(1);
    let [share, way, speed] = [0, 1, 0.5];
    const drift = mover(deck(30, 150), () => {
      share += (way * speed) / 60;
      if (share * way > (1 + way) / 2) [way, speed] = [-way, dice.between(0.3, 1.2)];
      return { x: 400 * share };
    });
    const game = trip(banks(580), [drift], on(-50), on(800), rides);
    expect(game.scene.until(() => game.controller.position.x > 0, 25)).toBe(false);
    expect(JSON.stringify(game.agent.Save()).length).toBeLessThan(4000);
  });

  it('does not jump for a ferry that has left its path, and learns the new one', () => {
    const [before, after] = [shuttle({ leg: 1.5 }), shuttle({ leg: 1, phase: 0.75 })];
    const change = mover(deck(40, 160), (time) => ({ x: 400 * (time < 7.5 ? before(time) : after(time)) }));
    const game = trip(banks(600), [change], on(-50), on(800), rides);
    game.scene.for(7.5);
    expect(game.agent.pathStatus).toBe('complete');
    game.scene.for(3);
    expect([game.agent.pathStatus, game.walker.jumps]).toEqual(['partial', 0]);
    expectSafeArrival(game, 14);
  });

  it('carries on when its ferry is removed', () => {
    for (const seconds of [9, 11.9]) {
      const game = ferry({ gap: 50 }, rides);
      game.scene.for(seconds);
      game.scene.remove(game.decks[0]);
      game.scene.for(0.5);
      expect(game.agent.Save().journey.sightings).toEqual([]);
    }
  });

  it('follows a goal that is on a ferry, and arrives there', () => {
    const game = ferry({ leg: 1, gap: 30 }, rides);
    const [body] = game.decks;
    // The goal is where the ferry was a step ago: 7 px behind.
    const isThere = () => {
      game.agent.SetDestination(on(body.position.x));
      return game.controller.ground?.body === body && game.agent.remainingDistance < 10;
    };
    expect(game.scene.until(isThere, 10)).toBe(true);
    game.scene.step();
    expect(game.agent.pathStatus).toBe('complete');
    expect(game.away(on(body.position.x))).toBeLessThan(20);
  });

  it('takes a lift that never leaves room to drop past it', () => {
    const car = upward(deck(5, 125, 340), 320, { leg: 0.65 });
    const game = trip([floor(-300, 0), floor(130, 500, 340)], [car], on(-150), on(400, 340), rides);
    expect([game.arrives(12), game.crushes]).toEqual([true, 0]);
  });

  it('boards a lift that turns round at once, at 420 px/s', () => {
    expectSafeArrival(lift({ isInShaft: true, travel: 420, leg: 1, width: 160 }, rides), 14);
  });

  it('bakes nothing again while a ferry goes round', () => {
    const game = ferry({ leg: 1 }, rides);
    game.scene.for(5);
    const { terrain } = game.agent.pilot.ground();
    const { spans } = terrain;
    expectSafeArrival(game, 10);
    expect(terrain.spans).toBe(spans);
  });

  it('shares a ferry with another', () => {
    const game = ferry({ pause: 1 }, rides);
    const other = game.scene.spawn(on(-250), on(800));
    expectSafeArrival(game, 35);
    expect(game.scene.until(() => other.controller.position.x > 600, 15)).toBe(true);
    expect(other.controller.position.y).toBeLessThan(0);
  });

  it('goes the same way, bit for bit, through rollbacks and JSON', () => {
    const build = () => ferry({ leg: 1, gap: 40, easing: 'sine', fps: 30 }, { ...rides, rate: 50 });
    const play = (game, step) => {
      game.scene.time = step / 50;
      game.scene.step();
      return [game.controller.position, game.agent.pathStatus, game.agent.remainingDistance];
    };
    const straight = build();
    const expected = Array.from({ length: 450 }, (_, step) => play(straight, step));
    expect(expected.at(-1)[0].x).toBeGreaterThan(600);

    const game = build();
    const parts = [game.controller, game.fsm, game.agent];
    const dice = new Dice(2);
    const saves = [];
    for (let step = 0, furthest = 1; step < 450; step++) {
      if (step > furthest && dice.chance(0.05)) {
        furthest = step;
        step = Math.max(1, step - dice.whole(1, 30));
        game.scene.script({ time: (step - 1) / 50 });
        parts.forEach((part, i) => part.Restore(JSON.parse(saves[step][i])));
      }
      saves[step] = parts.map((part) => JSON.stringify(part.Save()));
      expect(play(game, step)).toEqual(expected[step]);
    }
    expect(game.agent.Save()).toEqual(straight.agent.Save());
  });

  it('goes on the same way in an engine whose bodies were made in another order', () => {
    const [game, joiner] = [[], [floor(5000, 5100)]].map((extras) => {
      const ferry = across(deck(0, 120), 400, { leg: 1 });
      const game = trip([...extras, ...banks(520)], [ferry], on(-150), on(720), rides);
      for (const body of extras) game.scene.remove(body);
      return game;
    });
    game.scene.until(() => game.agent.Save().journey.aboard !== null && game.controller.position.x > 99, 15);
    joiner.scene.time = game.scene.time;
    Matter.Body.setPosition(joiner.decks[0], game.decks[0].position);
    for (const part of ['controller', 'fsm', 'agent'])
      joiner[part].Restore(JSON.parse(JSON.stringify(game[part].Save())));
    for (const { scene } of [game, joiner]) scene.for(2);
    expect(game.controller.position.x).toBeGreaterThan(520);
    expect([joiner.controller.Save(), joiner.agent.Save()]).toEqual([
      game.controller.Save(),
      game.agent.Save(),
    ]);
  });
});

describe('among random platforms', () => {
  it.each([
    [1, {}],
    [3, { count: 2 }],
    // Its second platform pauses, and looks like ground, before it is learned.
    [9506, { count: 2 }],
    [4, { fate: 'changes pace' }],
    [342, { agents: 3 }],
    [520, { agents: 2, against: 1 }],
  ])('an agent with rides arrives unhurt (seed %d, %j)', (seed, options) => {
    const { scene, patience, hasArrived, isHurt } = randomRide(seed, options);
    expect([scene.until(hasArrived, 2 * patience), isHurt()]).toEqual([true, false]);
  });

  it.each([
    [5, { rides: false }],
    [6, { fate: 'wanders' }],
    [7, { fate: 'stops' }],
  ])('an agent that cannot ride comes to no harm (seed %d, %j)', (seed, options) => {
    const { scene, isHurt } = randomRide(seed, options);
    expect(scene.until(isHurt, 15)).toBe(false);
  });
});
