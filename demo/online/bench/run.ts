// Adds full rooms to one server process until it falls behind.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS, TICK_RATE } from '../game/state.js';
import { Crowd } from './Crowd.js';
import type { Counters } from './server.js';

const WARM_UP_MS = 10_000;
const SETTLE_MS = 1500;
const MEASURE_MS = 4000;
/** No round begins after this. */
const TIME_LIMIT_MS = 95_000;
/** Every room must run this many ticks a second, and take as many commands from each player. */
const LEAST_RATE = TICK_RATE - 1;
/** Of 20. Patches are on a timer that does not make up for lost time, so they slow down first. */
const LEAST_PATCH_RATE = 18;

type Round = Record<'cpu' | 'ticks' | 'commands' | 'patches' | 'meanBytes' | 'mostBytes', number>;

const server = fork(new URL('benchServer.js', import.meta.url));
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
  for (const player of crowd.players) player.bytes = player.patches = 0;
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
    patches: Math.min(...crowd.players.map(({ patches }) => patches)) / seconds,
    meanBytes: bytes.reduce((sum, each) => sum + each) / bytes.length,
    mostBytes: Math.max(...bytes),
  };
}

function keepsUp({ ticks, commands, patches }: Round): boolean {
  return Math.min(ticks, commands) >= LEAST_RATE && patches >= LEAST_PATCH_RATE;
}

function printRow(...cells: (string | number)[]): void {
  console.log(cells.map((cell) => String(cell).padStart(12)).join(''));
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown CPU'}`);
console.log('The three rates are the lowest of any room. All but the ticks and the CPU are for one client.');
printRow('rooms', 'server CPU', 'ticks/s', 'commands/s', 'patches/s', 'mean B/s', 'most B/s');

// The first seconds of a process are spent compiling.
await crowd.fillRoom();
await sleep(WARM_UP_MS);

let held = 0;
let ending = 'Time ran out before it fell behind.';
for (let rooms = 1; performance.now() < TIME_LIMIT_MS;) {
  while (crowd.rooms < rooms) await crowd.fillRoom();
  let round = await measure();
  // Once may be another program's doing.
  if (!keepsUp(round)) round = await measure();
  const { cpu, ticks, commands, patches, meanBytes, mostBytes } = round;
  const rates = [ticks, commands, patches].map((rate) => rate.toFixed(1));
  printRow(rooms, `${Math.round(100 * cpu)}%`, ...rates, Math.round(meanBytes), Math.round(mostBytes));
  if (!keepsUp(round)) {
    ending = `With ${rooms}, it fell behind.`;
    break;
  }
  held = rooms;
  // Half the way to what would fill a core, and at most double.
  rooms = Math.max(rooms + 1, Math.round(rooms * Math.min((1 + 1 / cpu) / 2, 2)));
}
console.log(`One process held ${held} rooms of ${MAX_PLAYERS} at ${TICK_RATE} Hz. ${ending}`);
process.exit();
