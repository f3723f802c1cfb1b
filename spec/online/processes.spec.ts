import { connect } from 'node:net';
import { Client } from '@colyseus/sdk';
import { ROOM } from '../../demo/online/game/state.js';
import { Bot } from './support/Bot.js';
import { HOST } from './support/network.js';
import { useProcesses } from './support/processes.js';
import { until } from './support/until.js';

const { startGame, startRedis } = useProcesses();

const bots = [];
afterEach(() => Promise.all(bots.splice(0).map((bot) => bot.leave())));

async function join(server, roomId?) {
  const bot = await Bot.join(server.url, roomId);
  bots.push(bot);
  return bot;
}

const portOf = (room) => new URL(room.connection.url).port;

describe('two processes with one Redis', () => {
  let servers;
  beforeAll(async () => {
    const REDIS_URL = await startRedis();
    servers = [await startGame({ REDIS_URL }), await startGame({ REDIS_URL })];
  });

  it('seat in one room the players who came to either', async () => {
    const [first, second] = [await join(servers[0]), await join(servers[1])];
    expect(second.session.room.roomId).toBe(first.session.room.roomId);
    await second.walkTo(760);
    await until(() => first.sees(second)?.x > 720);
  });

  it('spread new rooms over both, and reach each through the other', async () => {
    const rooms = [];
    await until(async () => {
      const room = await new Client(servers[0].url).create(ROOM);
      room.onMessage('*', () => {});
      rooms.push(room);
      return new Set(rooms.map(portOf)).size === 2;
    });
    for (const room of rooms.slice(-2)) {
      const elsewhere = servers.find(({ port }) => port !== portOf(room));
      const bot = await join(elsewhere, room.roomId);
      expect(portOf(bot.session.room)).toBe(portOf(room));
      await until(() => room.state.players.has(bot.id));
    }
    await Promise.all(rooms.map((room) => room.leave()));
  });

  it('go on when one of them stops', async () => {
    const before = await join(servers[0]);
    const host = servers.find(({ port }) => port === portOf(before.session.room));
    await host.stop();
    await until(() => before.closedWith);
    const survivor = servers.find((server) => server !== host);
    expect(portOf((await join(survivor)).session.room)).toBe(survivor.port);
  });
});

describe('without Redis', () => {
  let server;
  beforeAll(async () => (server = await startGame()));

  it('each process has rooms of its own', async () => {
    const [first, second] = [await join(server), await join(await startGame())];
    expect(second.session.room.roomId).not.toBe(first.session.room.roomId);
  });

  const request = (path, body, host = HOST) =>
    `POST /matchmake/${path} HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n` +
    `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

  it.each([
    ['is not JSON', request(`joinOrCreate/${ROOM}`, '{')],
    ['names no room of the game', request('joinOrCreate/constructor', '{}')],
    ['has a made-up token', request('reconnect/room', '{"reconnectionToken":{}}')],
    ['has a malformed host', request(`joinOrCreate/${ROOM}`, '{}', '[')],
    ['carries a megabyte', request(`joinOrCreate/${ROOM}`, JSON.stringify({ name: 'x'.repeat(2 ** 20) }))],
  ])('a request to join that %s gets no seat, and the game goes on', async (_, text) => {
    const bot = await join(server);
    let answer = '';
    const socket = connect(server.port, HOST);
    socket.on('data', (chunk) => (answer += chunk)).on('error', () => {});
    socket.write(text);
    await until(() => socket.destroyed);

    expect(answer).not.toContain('sessionId');
    await bot.answered();
    expect(bot.closedWith).toBeUndefined();
  });

  it('a port that is taken, or is no port, is refused with the cure', async () => {
    await expect(startGame({ PORT: server.port })).rejects.toThrow(/code 1[^]*EADDRINUSE[^]*Set PORT/);
    await expect(startGame({ PORT: 'http' })).rejects.toThrow(/code 1[^]*"http" is not a port/);
  });
});
