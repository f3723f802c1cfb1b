import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { defineRoom, defineServer, type Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { WebSocket } from 'ws';
import { ROOM } from '../game/state.js';
import { GameRoom } from './GameRoom.js';
import { LONGEST_FRAME, StrictSocket } from './StrictSocket.js';

// Colyseus reads this global when a client reconnects, and Node 20 lacks it.
Object.assign(globalThis, { WebSocket });

/** Only this machine can reach it. */
export const HOST = '127.0.0.1';
const LONGEST_BODY = 1024;
const REQUEST_TIMEOUT_MS = 10_000;

export interface Settings {
  port: number;
  /** Processes that share a Redis share their rooms. */
  redisUrl?: string;
  /** The folder of the built page. */
  page?: string;
}

export async function startServer({ port, redisUrl, page }: Settings): Promise<Server> {
  const http = createServer(refuseLongBody).setTimeout(REQUEST_TIMEOUT_MS);
  const server = defineServer({
    rooms: { [ROOM]: defineRoom(GameRoom) },
    transport: new WebSocketTransport({ server: http, WebSocket: StrictSocket, maxPayload: LONGEST_FRAME }),
    greet: false,
    ...(page && { express: (app) => void app.use(express.static(page)) }),
    ...(redisUrl && {
      presence: new RedisPresence(redisUrl),
      driver: new RedisDriver(redisUrl),
      // Where other processes send those who join a room of this one.
      publicAddress: `${HOST}:${port}`,
    }),
  });
  // If the port is taken, `listen` never settles, but `once` rejects.
  await Promise.all([server.listen(port, HOST), once(http, 'listening')]);
  return server;
}

/** Colyseus would read a request to join, however long, and keep it with the seat. */
function refuseLongBody({ headers, socket }: IncomingMessage): void {
  if (headers['transfer-encoding'] || Number(headers['content-length']) > LONGEST_BODY) socket.destroy();
}
