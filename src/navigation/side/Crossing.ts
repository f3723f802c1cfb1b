import type { Journey } from '../Journey.js';
import { distanceToBox } from '../shapes/plane.js';
import type { SidePlayer } from './gaits.js';
import type { Move } from './Move.js';
import { TRAVERSALS } from './traversals/index.js';
import type { Crossing, Outcome } from './traversals/Traversal.js';

/** A move has gone wrong when it gets no further for this many seconds: on the ground, and off it. */
const PATIENCE = 0.4;
const PATIENCE_ALOFT = 1;

/** A link that goes wrong may only have met a shove, so it is given up after this many tries. */
const TRIES = 3;

export function beginCrossing({ start }: Move): Crossing {
  return { stage: 'run-up', time: 0, stalled: 0, x: start.x, y: start.y, notes: {} };
}

/** Gives one step's input for a move, unless it is off its course or getting nowhere. */
export function cross(move: Move, crossing: Crossing, player: SidePlayer, dt: number): Outcome {
  const { controller, centre, tuning } = player;
  const radius = controller.width / 2;
  crossing.stalled += dt;
  if (Math.abs(centre.x - crossing.x) + Math.abs(centre.y - crossing.y) > radius / 4) {
    Object.assign(crossing, { stalled: 0, ...centre });
  }
  const patience = (controller.AcquiringGround() ? PATIENCE : PATIENCE_ALOFT) + radius / tuning.walkSpeed;
  if (crossing.stalled > patience || distanceToBox(move.course, centre) > 0) return 'failed';
  const outcome = TRAVERSALS[move.kind].drive!(move, crossing, player, dt);
  crossing.time += dt;
  return outcome;
}

/** Counts a crossing that went wrong though its rehearsal did not. Only the last try is listed under the link's name. */
export function noteMishap({ failures }: Journey, name: string): void {
  const mishap = `${name} went wrong`;
  const tries = 1 + failures.filter((each) => each === mishap).length;
  failures.push(tries < TRIES ? mishap : name);
}
