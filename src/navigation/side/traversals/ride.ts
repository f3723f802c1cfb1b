// Onto a lift or a ferry, off it, or on to another: by a step, a drop or a jump. Each deck is a place of its own in
// the search, so a whole ride is two of these moves, and a chain is more.
import { clamp } from '../../../geometry/scalars.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { precisionOf, push, pushAlong, speedToStopIn } from '../../pace.js';
import { boxAround, distance, widened, type Box } from '../../shapes/plane.js';
import { isStanding, steerTo, type Platforms, type SidePlayer } from '../gaits.js';
import type { Move } from '../Move.js';
import { chancesBetween, forecastAt, type Chance, type Spot } from '../rides/findTransfers.js';
import { velocityOf } from '../rides/Lap.js';
import { originOf, timeToMeet, type Berth, type Leap, type Transfer } from '../rides/leap.js';
import type { Perch } from '../rides/Perch.js';
import { remember } from '../rides/remember.js';
import { press } from './flight.js';
import { costOfFlight, lengthOfMove, type Crossing, type Outcome, type Traversal } from './Traversal.js';

/** In widths: how far inside the safe places it aims to land, and how far a flight may stray. */
const INSET = 1;
const STRAY = 4;
/** It means to be over its aim after this share of the flight. */
const EARLY = 0.75;

export interface Ride extends Move, Transfer, Pick<Chance, 'moment' | 'ease'> {
  /** The mean seconds to wait for it. */
  wait: number;
}

export const ride: Traversal<Ride> = {
  *propose(from, terrain, perches) {
    const source = perches?.at(from);
    for (const target of source ? perches!.near(source) : []) {
      for (const [start, end] of pairsOf(source!, target)) {
        const moves = remember(terrain, `rides ${keyOf(start)} ${keyOf(end)}`, () =>
          chancesBetween(start, end, terrain.settings).map((chance) =>
            rideOf(chance, start, end, terrain.settings),
          ),
        );
        if (moves.length > 0) yield { to: target.node, site: `${start.xs} ${end.xs}`, moves };
      }
    }
  },

  drive(move, crossing, player, dt) {
    const platforms = player.platforms!;
    const { controller, input, tuning } = player;
    if (crossing.stage === 'run-up' && setsOff(move, crossing, player, dt)) return 'going';
    if (crossing.stage === 'take-off') {
      if (isStanding(controller)) press(input);
      else crossing.stage = 'land';
    }
    if (crossing.stage === 'land' && controller.verticalSpeed <= 0) input.Set('Jump', false);
    if (crossing.stage === 'land' && isStanding(controller)) return walksIn(move, platforms, player, dt);
    const rising =
      crossing.stage === 'land'
        ? controller.verticalSpeed
        : Math.sqrt(2 * tuning.gravity * tuning.jumpHeight);
    pushAlong(player, airSpeedFor(move, rising, player, dt));
    return 'going';
  },

  cost: (move, settings) =>
    (move.jumps ? costOfFlight(move, settings) : lengthOfMove(move)) + move.wait * settings.tuning.walkSpeed,
};

export function isRide(move: Move): move is Ride {
  return move.kind === 'ride';
}

/** The box that a leap keeps to. */
export function courseOf({ takeOff, end, rise }: Leap, { width, height }: BakeSettings): Box {
  return widened(boxAround([takeOff, { x: takeOff.x, y: takeOff.y - rise }, end]), STRAY * width + height);
}

function keyOf({ perch: { platform, span }, xs }: Spot): string {
  return JSON.stringify([platform?.id, span.line, span.oneWays().length, xs]);
}

function pairsOf(source: Perch, target: Perch): [Spot, Spot][] {
  return source.spots.flatMap((from) =>
    target.spots.map((to): [Spot, Spot] => [
      { perch: source, xs: from },
      { perch: target, xs: to },
    ]),
  );
}

function rideOf(
  { transfer, leap, moment, ease, wait }: Chance,
  from: Spot,
  to: Spot,
  settings: BakeSettings,
): Ride {
  const platforms = [from, to].flatMap(({ perch }) => perch.platform ?? []);
  const origin = originOf(transfer.from, 0, forecastAt(moment, platforms));
  const start = { x: origin.x + transfer.from.x, y: origin.y + transfer.from.y };
  const end = to.perch.platform ? leap.end : to.perch.span.at(leap.end.x);
  // The search charges for the way that a deck carries it, and that is time spent waiting too.
  const { platform } = from.perch;
  const carried = platform ? distance(from.perch.node.line[0], start) / settings.tuning.walkSpeed : 0;
  const course = courseOf(leap, settings);
  const move = { start, takeOff: leap.takeOff, end, leeway: 0, speed: 0, course, needs: [] };
  return {
    kind: 'ride',
    gait: 'walk',
    ...move,
    ...transfer,
    moment,
    ease,
    wait: Math.max(0, wait - carried),
  };
}

/** Where the character is, in the terms of a berth. */
function xOn({ platform }: Berth, { centre, platforms }: SidePlayer): number {
  return centre.x - (platform === null ? 0 : platforms!.positionOf(platform).x);
}

/** Makes for the edge. Returns false once it is time to jump, or it has left the ground that it began on. */
function setsOff({ from, edge, jumps }: Ride, crossing: Crossing, player: SidePlayer, dt: number): boolean {
  const { controller, tuning } = player;
  const way = Math.sign(edge - from.x);
  const isAtEdge = (edge - xOn(from, player)) * way <= Math.abs(controller.velocity.x) * dt;
  const hasLeft = !isStanding(controller) || player.platforms!.underfoot !== from.platform;
  if (jumps ? isAtEdge : hasLeft) {
    crossing.stage = jumps ? 'take-off' : 'land';
    return false;
  }
  push(player, { x: way, y: 0 }, tuning.walkSpeed);
  return true;
}

/** The speed of its own that brings it down well inside the berth. */
function airSpeedFor({ to }: Ride, rising: number, player: SidePlayer, dt: number): number {
  const { controller, centre, tuning } = player;
  const { carry, width } = controller;
  const path = (seconds: number): Vector => originOf(to, seconds, player.platforms!);
  const seconds = timeToMeet((later) => path(later).y + to.y, centre.y, rising - carry.y, tuning) || 0;
  const offset = aimOf(to, centre.x + carry.x * seconds - path(seconds).x, width);
  const way = Math.sign(offset);
  const toStop = (room: number): number => speedToStopIn(room, tuning.airAcceleration, dt);
  const speed = Math.max(Math.abs(offset) / Math.max(EARLY * seconds, dt), toStop(Math.abs(offset)));
  if (to.isOneWay || rising <= carry.y || centre.y <= path(0).y + to.y + width / 2) return way * speed;

  // Until it has risen to the rim, it keeps out from under it.
  const room = (path(0).x + (way > 0 ? to.left : to.right) - centre.x) * way - width * (1 + 1 / 8);
  return way * Math.min(speed, toStop(room) + (velocityOf(path, 0).x - carry.x) * way);
}

function walksIn({ from, to }: Ride, { underfoot }: Platforms, player: SidePlayer, dt: number): Outcome {
  // To walk on from some other platform might be to walk off it.
  if (![null, from.platform, to.platform].includes(underfoot)) return 'failed';
  const { controller, centre, tuning } = player;
  const { width } = controller;
  const x = xOn(to, player);
  const isWithin = Math.abs(x - clamp(x, to.left, to.right)) <= 2 * precisionOf(tuning.walkSpeed, width, dt);
  const isLevel = to.platform !== null || Math.abs(centre.y - to.y) <= width / 2 + Math.abs(x - to.x);
  if (underfoot === to.platform && isWithin && isLevel) return 'done';
  steerTo(centre.x + aimOf(to, x, width), player, dt);
  return 'going';
}

/** How far it is from an x to the nearest that is well inside a berth. */
function aimOf({ left, right }: Ride['to'], x: number, width: number): number {
  const inset = Math.min(INSET * width, (right - left) / 2);
  return clamp(x, left + inset, right - inset) - x;
}
