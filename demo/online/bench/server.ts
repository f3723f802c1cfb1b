// The game's server, in a process of its own, which reports its counters when it is asked.
import { matchMaker } from '@colyseus/core';
import type { GameRoom } from '../server/GameRoom.js';
import { startServer } from '../server/startServer.js';

export interface Counters {
  seconds: number;
  cpuSeconds: number;
  rooms: Record<string, { ticks: number; commands: number }>;
}

async function readCounters(): Promise<Counters> {
  const rooms: Counters['rooms'] = {};
  for (const { roomId } of await matchMaker.query()) {
    const { tick, seats, inputs } = matchMaker.getLocalRoomById(roomId) as GameRoom;
    const commands = [...seats.keys()].reduce((sum, id) => sum + inputs.get(id).consumedCount, 0);
    rooms[roomId] = { ticks: tick, commands };
  }
  const { user, system } = process.cpuUsage();
  return { seconds: performance.now() / 1000, cpuSeconds: (user + system) / 1e6, rooms };
}

const { transport } = await startServer({ port: 0 });
process.on('message', async () => process.send!(await readCounters()));
process.on('disconnect', () => process.exit());
process.send!(transport.server!.address()!);
