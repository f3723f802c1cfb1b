// A jump: standing or with a run-up, full or cut short under a low ceiling.
import { apexSpeedOf } from '../../../character/gravity.js';
import { clamp } from '../../../geometry/scalars.js';
import { TOUCH } from '../../../geometry/tolerances.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { boxAround, cornersOf } from '../../shapes/plane.js';
import { isBorne, steerTo } from '../gaits.js';
import { COARSE_STEP, type Move } from '../Move.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { timeInAir } from './ballistics.js';
import {
  comeDown,
  hasArrived,
  press,
  runningUp,
  runsUp,
  steerToLand,
  topSpeedOf,
  withRun,
  withRunUp,
} from './flight.js';
import { gapsFrom, type Flight, type Gap, type Reach } from './gaps.js';
import { costOfFlight, moveBetween, passing, type Traversal } from './Traversal.js';

/** Shares of the jump height at which to release Jump: a full jump first, then hops for low ceilings. */
const LIFTS = [1, 0.35, 0.1];
/** In seconds. */
const FINER_STEPS = [1 / 30, 1 / 60];

export interface Jump extends Move {
  /** Jump is released after rising this far. */
  lift: number;
}

export const jump: Traversal<Jump> = {
  *propose(from, terrain) {
    const { settings } = terrain;
    if (settings.tuning.jumpHeight === 0) return;
    for (const gap of gapsFrom(from, terrain, reachOfJump(settings))) {
      if (typeof gap === 'number') {
        yield gap;
        continue;
      }
      const flights = [...gap.flights, ...overHazards(from, gap, terrain)];
      yield { ...gap, moves: flights.flatMap((flight) => jumpsFor(from, gap.to, flight, settings)) };
    }
  },

  drive(move, crossing, player, dt) {
    const { controller, input, tuning, centre } = player;
    const { takeOff, via, end } = move;
    const isSettingOff = crossing.stage === 'run-up';
    if (runsUp(move, crossing, player, dt)) return 'going';
    if (crossing.stage === 'take-off') {
      if (isSettingOff || isBorne(player)) press(input);
      else crossing.stage = 'round the edge';
    }
    if (crossing.stage === 'round the edge' && (!via || centre.y <= via.y || isBorne(player)))
      crossing.stage = 'land';

    // A jump that nears its top is held through it, for the sake of the gravity there.
    const apexSpeed = apexSpeedOf(tuning.jumpHeight, tuning);
    const rising = controller.verticalSpeed;
    if (crossing.stage !== 'take-off') {
      const isHighEnough = takeOff.y - centre.y >= move.lift && rising > apexSpeed;
      if (isHighEnough || rising <= -apexSpeed) input.Set('Jump', false);
      if (hasArrived(move, player, dt)) return 'done';
    }

    if (via && crossing.stage !== 'land') steerTo(via.x, player, dt);
    else if (crossing.stage === 'take-off')
      steerToLand(end, timeInAir(end.y - centre.y, 1, tuning), player, dt, move.runs);
    else comeDown(end, player, dt, input.GetKey('Jump') ? apexSpeed : 0, move.runs);
    return 'going';
  },

  cost: costOfFlight,
};

/** With the help of the round foot at each end. `share` is of the full height. */
export function reachOfJump(settings: BakeSettings, share = 1, runs = settings.run): Reach {
  const { tuning, width } = settings;
  const speed = topSpeedOf(settings, runs);
  return {
    rise: tuning.jumpHeight * share,
    range: (depth) => timeInAir(depth + catchOf(settings), share, tuning) * speed + width / 2,
    late: tuning.coyoteTime * speed,
  };
}

/** Every kind of jump that could make a flight: standing and running, high and low. */
export function jumpsFor(from: Span, to: Span, flight: Flight, settings: BakeSettings): Jump[] {
  const { takeOff, end, via, lip = end, lateBy } = flight;
  const { tuning, width } = settings;
  const depth = lip.y - takeOff.y;
  const top = { x: via?.x ?? takeOff.x, y: takeOff.y - tuning.jumpHeight };
  const move = passing(moveBetween('jump', from, takeOff, to, end, settings), [top], settings);
  const jumps = (lateBy ? [1] : LIFTS).flatMap((lift) => {
    // A released jump coasts on, so a hop is judged as twice its lift.
    const share = Math.min(1, 2 * lift + 0.1);
    const seconds = timeInAir(depth + catchOf(settings), share, tuning);
    const isInRange = ({ runs = false }: Move): boolean =>
      tuning.jumpHeight > 0 &&
      Math.abs(lip.x - takeOff.x) <=
        reachOfJump(settings, share, runs).range(depth) + (lip === end ? width / 2 : 0);
    const standing: Jump = { ...move, lift: lift * tuning.jumpHeight, ...(via && { via }) };
    const paces = [standing, ...withRun(standing, seconds, settings)].filter(isInRange);
    if (lateBy) return paces.map((each) => offTheEdge(from, each, lateBy, settings));
    return via ? paces : paces.flatMap((each) => [each, ...withRunUp(from, each, seconds, settings)]);
  });
  // A coarse step can pass over the very top of a jump, so one that needs all its height is for finer steps.
  const spare = tuning.jumpHeight + depth;
  const needsTheTop = spare > -TOUCH && spare < (tuning.gravity * COARSE_STEP * COARSE_STEP) / 8;
  return needsTheTop
    ? [...jumps, ...FINER_STEPS.flatMap((longestStep) => jumps.map((each) => ({ ...each, longestStep })))]
    : jumps;
}

/** Flights with their tops over the hazards in a gap, since one from the very edge cannot clear a tall one. */
function overHazards(from: Span, { to, flights: [{ takeOff, end }] }: Gap, terrain: Terrain): Flight[] {
  const { settings } = terrain;
  const way = Math.sign(end.x - takeOff.x);
  const hazards = terrain
    .piecesIn(boxAround([takeOff, end]))
    .filter(({ deadly }) => deadly?.crossing(takeOff, end));
  if (hazards.length === 0 || way === 0) return [];
  const { minX, minY, maxX } = boxAround(hazards.flatMap(({ deadly }) => cornersOf(deadly!.box)));
  if (takeOff.y - minY > settings.tuning.jumpHeight) return [];
  const speeds = new Set([false, settings.run].map((runs) => topSpeedOf(settings, runs)));
  const middle = (minX + maxX) / 2;
  return [...speeds].flatMap((speed) => {
    const half = (speed * timeInAir(0, 1, settings.tuning)) / 2;
    const flight = { takeOff: from.safeAt(middle - way * half), end: to.safeAt(middle + way * half) };
    return (takeOff.x - flight.takeOff.x) * way > 0 ? flight : [];
  });
}

/** How far below a ledge the feet may be, and still catch its corner. */
function catchOf({ width, box }: BakeSettings): number {
  return Math.max(width / 4, box.radius);
}

/** One that must turn back round an edge leaves no faster than it needs to. */
function offTheEdge(from: Span, move: Jump, lateBy: number, settings: BakeSettings): Jump {
  const topSpeed = topSpeedOf(settings, move.runs);
  const needed = Math.abs(lateBy) / settings.tuning.coyoteTime;
  const speed = move.via ? clamp(2 * needed, topSpeed / 2, topSpeed) : topSpeed;
  return runningUp(from, move, Math.sign(lateBy), speed, settings);
}
