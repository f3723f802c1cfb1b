import { schema, t } from '@colyseus/schema';
import { Client, CloseCode, Protocol } from '@colyseus/sdk';
import { Command, FULL_STICK, TICK_RATE } from '../../demo/online/game/state.js';
import { CATCH_UP, PATIENCE } from '../../demo/online/server/Seat.js';
import { seeded } from './support/seeded.js';
import { until } from './support/until.js';
import { useServer } from './support/useServer.js';

const TOO_BIG = 1009;
const ROUNDING = 1e-9;

/** An honest player, who walks to and fro through every spec. */
let witness;

// Before `useServer`, whose own hook closes the room.
afterEach(async () => {
  await witness.answered();
  expect(witness.closedWith).toBeUndefined();
  expect(witness.session.corrections).toBe(0);
});

const game = useServer();

beforeEach(async () => {
  witness = await game.join();
  witness.plan = () => ({ x: witness.session.input.sentCount % 40 < 20 ? 60 : -60 });
});

/** A client that has none of the game's code, and sends what it likes. */
async function intrude() {
  const room = await new Client(witness.line.url).joinById(game.room.roomId);
  room.onMessage('*', () => {});
  room.reconnection.enabled = false;
  const intruder = { room, id: room.sessionId, closedWith: undefined };
  room.onLeave((code) => (intruder.closedWith = code));
  await until(() => room.state.players?.has(room.sessionId));
  return intruder;
}

/** Notes, after each of the room's steps, how far the server's character has come. */
function follow(intruder) {
  const hero = game.heroOf(intruder);
  const trail = [];
  const { advance } = game.room.seats.get(intruder.id);
  game.room.seats.get(intruder.id).advance = function (roomTick, ...rest) {
    advance.call(this, roomTick, ...rest);
    trail.push({ roomTick, tick: hero.tick, isAway: this.player.isAway, ...hero.controller.position });
  };
  return { hero, trail };
}

/** Sends `count` commands at once, each time that the room has run `period` more ticks. */
async function sendBursts(intruder, { count, period, times }) {
  const input = intruder.room.input({ type: Command });
  for (let burst = 0; burst < times; burst++) {
    for (let i = 0; i < count; i++) {
      // To and fro, so as to stay on the island.
      input.data.assign({ x: input.sentCount % 20 < 10 ? FULL_STICK : -FULL_STICK, run: true });
      input.send();
    }
    await game.ticks(period);
  }
}

describe('a client gains no speed if it', () => {
  it.each([
    ['sends three commands a tick', { count: 15, period: 5, times: 20 }],
    ['saves its commands up, and bursts', { count: 25, period: 20, times: 6 }],
    ['withholds for longer than the server waits, and bursts', { count: 100, period: 70, times: 3 }],
  ])('%s', async (_, bursts) => {
    const intruder = await intrude();
    const { hero, trail } = follow(intruder);
    // Commands that overflow are dropped, so it may stray off the island. A fall ends in a teleport.
    hero.fsm.OnReset(() => (trail.at(-1).hasFallen = true));
    await sendBursts(intruder, bursts);

    const stride = hero.fsm.tuning.runSpeed / TICK_RATE;
    expect(intruder.closedWith).toBeUndefined();
    expect(new Set(trail.map(({ x }) => x)).size).toBeGreaterThan(10);
    trail.slice(1).forEach((now, i) => {
      const steps = now.tick - trail[i].tick;
      expect(now.tick).toBeLessThanOrEqual(now.roomTick);
      if (!trail[i].hasFallen) expect(Math.abs(now.x - trail[i].x)).toBeLessThan(steps * stride + ROUNDING);
      if (!now.isAway) expect(steps).toBeLessThanOrEqual(CATCH_UP);
    });
  });

  it('pushes its stick past the end, on both axes', async () => {
    const intruder = await intrude();
    const hero = game.heroOf(intruder);
    let fastest = 0;
    hero.fsm.OnTick(() => (fastest = Math.max(fastest, -hero.controller.velocity.x)));
    const input = intruder.room.input({ type: Command });
    input.data.assign({ x: -128, y: -128 });
    for (let i = 0; i < 12; i++) input.send();
    await until(() => input.lastProcessed === 12);
    expect(fastest).toBeCloseTo(hero.fsm.tuning.walkSpeed, 6);
  });
});

describe('a client cannot hang in the air', () => {
  it.each([
    ['by falling silent', 0],
    ['by sending a command now and then', 1],
  ])('%s', async (_, count) => {
    const intruder = await intrude();
    const { hero, trail } = follow(intruder);
    const ground = hero.controller.position.y;
    const input = intruder.room.input({ type: Command });
    input.data.assign({ pressesJump: true, holdsJump: true });
    for (let i = 0; i < 10; i++) input.send();
    await until(() => trail.some(({ y }) => y < ground - 50));
    input.data.pressesJump = false;
    while (!hero.controller.AcquiringGround()) {
      if (count > 0) input.send();
      await game.ticks(10);
    }

    const jumpTicks = 40;
    expect(trail.filter(({ y }) => y < ground - 1).length).toBeLessThanOrEqual(PATIENCE + jumpTicks);
    expect(Math.max(...trail.map(({ roomTick, tick }) => roomTick - tick))).toBeLessThanOrEqual(PATIENCE);
  });
});

describe('a client is thrown out, and nobody else notices, if it sends', () => {
  const raw =
    (...bytes) =>
    (room) =>
      room.connection.send(new Uint8Array(bytes));
  const forged = (type, x) => (room) => {
    const input = room.input({ type: schema({ x: type }, 'Forged') });
    input.data.x = x;
    input.send();
  };

  it.each([
    [
      'a flood',
      (room) => {
        for (let i = 0; i < 2000; i++) room.input({ type: Command }).send();
      },
    ],
    ['NaN', forged(t.float64(), NaN)],
    ['a huge number', forged(t.float32(), 1e30)],
    ['text for a number', forged(t.string(), 'left')],
    ['an unknown message', (room) => room.send('win', 1)],
    ['an unknown request', (room) => void room.request('win').catch(() => {})],
    ['an empty frame', raw()],
    ['a text frame', (room) => room.connection.send('hello')],
    ['a field that does not exist', raw(Protocol.ROOM_INPUT_RELIABLE, 0x80 + 9, 1)],
    ['a command that is cut short', raw(Protocol.ROOM_INPUT_RELIABLE, 0x80)],
    ['unreliable input of a negative length', raw(Protocol.ROOM_INPUT_UNRELIABLE, 1, 0xff)],
  ])('%s', async (_, send) => {
    const intruder = await intrude();
    send(intruder.room);
    await until(() => intruder.closedWith && !witness.sees(intruder));
    expect(intruder.closedWith).toBe(CloseCode.WITH_ERROR);
  });

  it('a megabyte', async () => {
    const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
    const intruder = await intrude();
    intruder.room.connection.send(new Uint8Array(2 ** 20));
    expect(await until(() => intruder.closedWith)).toBe(TOO_BIG);
    logged.mockRestore();
  });
});

it('takes any value in any field as a legal command', async () => {
  const random = seeded(1);
  const below = (limit) => Math.floor(random() * limit);
  const intruder = await intrude();
  const { trail } = follow(intruder);
  for (let burst = 1; burst <= 6; burst++) {
    for (let i = 0; i < 20; i++) {
      const fields = Array.from({ length: below(6) }, () => [0x80 * below(2) + below(5), below(256)]);
      intruder.room.connection.send(new Uint8Array([Protocol.ROOM_INPUT_RELIABLE, ...fields.flat()]));
    }
    await until(() => game.room.inputs.get(intruder.id).consumedCount === 20 * burst);
  }
  expect(intruder.closedWith).toBeUndefined();
  expect(new Set(trail.map(({ y }) => y)).size).toBeGreaterThan(10);
  expect(trail.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
});
