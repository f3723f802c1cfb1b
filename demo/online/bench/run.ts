// Adds full rooms to one server process until it falls behind.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS, TICK_RATE } from '../game/state.js';
import { Crowd } from './Crowd.js';
import type { Counters } from './server.js';

const SETTLE_MS = 1500;
const MEASURE_MS = 4000;
/** No round begins after this. */
const TIME_LIMIT_MS = 95_000;
/** Every room must run this many ticks a second, and take as many commands from each player. */
const LEAST_RATE = TICK_RATE - 1;

type Round = Record<'cpu' | 'ticks' | 'commands' | 'meanBytes' | 'mostBytes', number>;

const server = fork(new URL('server.ts', import.meta.url));
server.on('exit', () => process.exit(1));
const [{ address, port }] = (await once(server, 'message')) as [AddressInfo];
const crowd = new Crowd(`http://${address}:${port}`);

async function readCounters(): Promise<Counters> {
  server.send('counters');
  return (await once(server, 'message'))[0];
}

async function measure(): Promise<Round> {
  await sleep(SETTLE_MS);
  const before = await readCounters();
  for (const player of crowd.players) player.bytes = 0;
  await sleep(MEASURE_MS);
  const after = await readCounters();

  const seconds = after.seconds - before.seconds;
  const bytes = crowd.players.map((player) => player.bytes / seconds);
  const slowest = (counter: 'ticks' | 'commands'): number =>
    Math.min(...Object.entries(after.rooms).map(([id, room]) => room[counter] - before.rooms[id][counter])) /
    seconds;
  return {
    cpu: (after.cpuSeconds - before.cpuSeconds) / seconds,
    ticks: slowest('ticks'),
    commands: slowest('commands') / MAX_PLAYERS,
    meanBytes: bytes.reduce((sum, each) => sum + each) / bytes.length,
    mostBytes: Math.max(...bytes),
  };
}

function keepsUp({ ticks, commands }: Round): boolean {
  return Math.min(ticks, commands) >= LEAST_RATE;
}

function printRow(...cells: (string | number)[]): void {
  console.log(cells.map((cell) => String(cell).padStart(16)).join(''));
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`);
console.log('Ticks and commands are those of the slowest room. Commands and bytes are for one client.');
printRow('rooms', 'server CPU', 'ticks/s', 'commands/s', 'mean B/s', 'most B/s');

// The first seconds of a process are spent compiling.
await crowd.fillRoom();
await sleep(MEASURE_MS);

let held = 0;
let ending = 'Time ran out before it fell behind.';
for (let rooms = 1; performance.now() < TIME_LIMIT_MS;) {
  while (crowd.rooms < rooms) await crowd.fillRoom();
  let round = await measure();
  // Once may be another program's doing.
  if (!keepsUp(round)) round = await measure();
  const { cpu, ticks, commands, meanBytes, mostBytes } = round;
  const rates = [ticks.toFixed(1), commands.toFixed(1), Math.round(meanBytes), Math.round(mostBytes)];
  printRow(rooms, `${Math.round(100 * cpu)}%`, ...rates);
  if (!keepsUp(round)) {
    ending = `With ${rooms}, ${ticks < LEAST_RATE ? 'it fell behind' : 'commands came too slowly'}.`;
    break;
  }
  held = rooms;
  // Half the way to what would fill a core, and at most double.
  rooms = Math.max(rooms + 1, Math.round(rooms * Math.min((1 + 1 / cpu) / 2, 2)));
}
console.log(`One process held ${held} rooms of ${MAX_PLAYERS} at ${TICK_RATE} Hz. ${ending}`);
process.exit();
