// Matter counts static bodies to sleep too, and keeps a sleeping crate's pair only while both have begun to count.
// Tiles that were added together count together, so a whole level takes a few numbers.
import type Matter from 'matter-js';
import type { Body } from './SavedBody.js';

/** For each run of bodies whose static ones agree: where it starts, their count, and 1 if they are asleep. */
const RUN_VALUES = 3;

export const ALL_AWAKE: readonly number[] = [0, 0, 0];

export function saveSleep(bodies: readonly Matter.Body[]): number[] {
  const runs: number[] = [];
  let last: Body | undefined;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i] as Body;
    if (!body.isStatic || (body.sleepCounter === last?.sleepCounter && body.isSleeping === last.isSleeping))
      continue;
    runs.push(i, body.sleepCounter, Number(body.isSleeping));
    last = body;
  }
  return runs;
}

/** It writes over the dynamic bodies within a run, so restore those afterwards. */
export function restoreSleep(bodies: readonly Matter.Body[], runs: readonly number[]): void {
  for (let run = 0; run < runs.length; run += RUN_VALUES) {
    const end = runs[run + RUN_VALUES] ?? bodies.length;
    for (let i = runs[run]; i < end; i++) {
      const body = bodies[i] as Body;
      body.sleepCounter = runs[run + 1];
      body.isSleeping = runs[run + 2] === 1;
    }
  }
}
