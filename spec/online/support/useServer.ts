import { matchMaker } from '@colyseus/core';
import { CRATE, LIFT, liftY } from '../../../demo/online/game/plan.js';
import { FULL_STICK, ROOM } from '../../../demo/online/game/state.js';
import { startServer } from '../../../demo/online/server/startServer.js';
import { Bot } from './Bot.js';
import { freePort, openLine } from './network.js';
import { until } from './until.js';

export const ROUND_TRIP = 150;

/**
 * A real server at a 150 ms round trip, with a new room for each spec. It shares its process with the clients,
 * so that a busy machine stalls them all alike.
 */
export function useServer() {
  let server, port;
  let bots = [];
  const game = {
    room: undefined,
    /** `jitter` gives each chunk's further delay, in either direction. */
    async join(jitter?) {
      const line = await openLine(port, jitter);
      const bot = Object.assign(await Bot.join(line.url, game.room.roomId), { line });
      bots.push(bot);
      return bot;
    },
    /** The server's own character. */
    heroOf: (bot) => game.room.seats.get(bot.id).hero,
    async ticks(count) {
      const end = game.room.tick + count;
      await until(() => game.room.tick >= end);
    },
  };

  beforeAll(async () => {
    // Colyseus tells of its simulated latency, and of each try to reconnect.
    for (const kind of ['info', 'warn']) jest.spyOn(console, kind).mockImplementation(() => {});
    port = await freePort();
    server = await startServer({ port });
    server.simulateLatency(ROUND_TRIP);
  });
  beforeEach(async () => {
    game.room = matchMaker.getLocalRoomById((await matchMaker.createRoom(ROOM, {})).roomId);
  });
  afterEach(async () => {
    await Promise.all(bots.map((bot) => bot.leave()));
    await game.room.disconnect();
    for (const { line } of bots) line.close();
    bots = [];
  });
  afterAll(() => server.gracefullyShutdown(false));
  return game;
}

/** Crosses, pushes the crate 60 px as the server has it, and steps back. */
export async function pushCrate(bot) {
  const { crate } = bot.session.room.state;
  await crossTo(bot, 420);
  await bot.play(
    () => ({ x: -64 }),
    () => crate.x < CRATE.x - 60,
  );
  await bot.answered();
  await bot.walkTo(crate.x + 80);
}

/** Waits for the lift to be down for long enough, and walks from the start to `x`. */
export async function crossTo(bot, x) {
  const isDown = (ticks) => liftY(bot.hero.tick + ticks) === LIFT.bottom;
  let hasSetOff = false;
  await bot.play(
    () => {
      hasSetOff ||= isDown(0) && isDown(40);
      return { x: hasSetOff ? -FULL_STICK : 0 };
    },
    () => bot.position.x <= x,
  );
}
