// Onto a ladder, along it, and off it: by a step or a jump at each end.
import { clamp } from '../../../geometry/scalars.js';
import type { Vector } from '../../../geometry/Vector.js';
import { pushAlong } from '../../pace.js';
import { boxAround, distance, widened } from '../../shapes/plane.js';
import { isBorne, lean, steerTo, type SidePlayer } from '../gaits.js';
import type { Move } from '../Move.js';
import { laddersIn, type Ladder } from '../terrain/ladders.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { comeDown, hasArrived, press } from './flight.js';
import { mayFly } from './gaps.js';
import { reachOfJump } from './jump.js';
import { moveBetween, passing, type Crossing, type Traversal } from './Traversal.js';

/** Multiplies the distance climbed, as a cost does. */
const SLOWNESS = 1.7;
/** In heights: how far a ladder may stop short of the floor that it leads to. */
const SHORTFALL = 0.7;
/** In widths: how far above a floor it steps off, and how far to the side a step reaches. */
const CLEARANCE = 1 / 4;
const STRIDE = 1.5;
/** Seconds without moving after which it is at the end of the ladder. */
const AT_THE_END = 0.15;

/** Where the character is on the ladder as it gets on or off, and whether that takes a jump. */
interface Transfer {
  at: Vector;
  jumps: boolean;
}

interface Climb extends Move {
  on: Transfer;
  off: Transfer;
  /** How far to each side of `on.at` the ladder can be caught. */
  grasp: number;
  /** The way to step off where `end` is straight below. */
  side: number;
}

export const ladder: Traversal<Climb> = {
  *propose(from, terrain) {
    const { settings, abilities } = terrain;
    if (!abilities.moves.includes('Ladder') || from.gait === 'dive') return;
    const reach = reachOfJump(settings);
    const margin = Math.max(reach.range(0), reach.rise + settings.height);
    for (const ladder of laddersIn(terrain, widened(from.box, margin))) {
      const start = from.safeAt((ladder.minX + ladder.maxX) / 2);
      const ons = waysOn(ladder, start, terrain);
      for (const to of ons.length > 0 ? terrain.spansIn(widened(ladder, margin)) : []) {
        if (to === from || to.gait === 'crawl' || to.gait === 'dive') continue;
        const moves = ons.flatMap((on) => climbs(from, start, on, ladder, to, terrain));
        yield { to, site: `ladder ${ladder.minX} ${ladder.minY}`, moves };
        yield 20;
      }
    }
  },

  drive(move, crossing, player, dt) {
    const isOn = player.state === 'Ladder';
    if (crossing.stage === 'run-up' && move.on.jumps) press(player.input);
    if (crossing.stage === 'run-up') crossing.stage = 'get on';
    if (crossing.stage === 'get on' && isOn) crossing.stage = 'climb';
    if (crossing.stage === 'get on') getOn(move, crossing, player, dt);
    if (crossing.stage === 'climb' && !(isOn && climb(move, crossing, player))) {
      crossing.stage = 'get off';
      if ((isOn || isBorne(player)) && move.off.jumps) press(player.input);
    }
    if (crossing.stage !== 'get off') return 'going';

    if (hasArrived(move, player, dt)) return 'done';
    const offset = move.end.x - player.centre.x;
    const way = Math.abs(offset) > move.grasp ? Math.sign(offset) : move.side;
    if (isOn && !move.off.jumps) pushAlong(player, way * player.tuning.walkSpeed);
    else comeDown(move.end, player, dt);
    return 'going';
  },

  cost: ({ start, on, off, end }) =>
    distance(start, on.at) + SLOWNESS * distance(on.at, off.at) + distance(off.at, end),
};

function getOn({ on, off, grasp }: Climb, crossing: Crossing, player: SidePlayer, dt: number): void {
  steerTo(on.at.x, player, dt);
  const isUnderWay = !on.jumps || (crossing.time > 0 && !isBorne(player));
  if (isUnderWay && Math.abs(on.at.x - player.centre.x) < grasp) lean(player, off.at.y > on.at.y ? -1 : 1);
}

/** Returns false once it is at the place to get off, or as near as the ladder goes. */
function climb({ off, grasp }: Climb, crossing: Crossing, { input, centre }: SidePlayer): boolean {
  const { notes } = crossing;
  notes.way ??= Math.sign(centre.y - off.at.y);
  const y = (centre.y - off.at.y) * notes.way > 0 ? notes.way : 0;
  const x = Math.abs(off.at.x - centre.x) > grasp / 2 ? Math.sign(off.at.x - centre.x) : 0;
  input.Set('Jump', false);
  input.Set('inputV', { x, y });
  return (x !== 0 || y !== 0) && crossing.stalled < AT_THE_END;
}

function waysOn(ladder: Ladder, start: Vector, terrain: Terrain): Transfer[] {
  const { width, height } = terrain.settings;
  const reach = reachOfJump(terrain.settings);
  const at = placeOn(ladder, start, terrain);
  const isInReach = gapTo(ladder, start) <= STRIDE * width && start.y - height / 2 < ladder.maxY;
  const steps = isInReach && mayFly({ takeOff: start, end: at }, terrain, { rise: 0, range: () => Infinity });
  const jumps =
    !(steps && gapTo(ladder, start) < width / 2) && mayFly({ takeOff: start, end: at }, terrain, reach);
  return [...(steps ? [{ at, jumps: false }] : []), ...(jumps ? [{ at, jumps: true }] : [])];
}

function waysOff(ladder: Ladder, end: Vector, terrain: Terrain): Transfer[] {
  const { width, height } = terrain.settings;
  const at = placeOn(ladder, { x: end.x, y: end.y - CLEARANCE * width }, terrain);
  const highest = {
    x: at.x,
    y: Math.min(at.y, Math.max(end.y - SHORTFALL * height, ladder.minY - (0.5 + SHORTFALL) * height)),
  };
  const ways: Transfer[] = [];
  const isStraight = gapTo(ladder, end) === 0;
  // Past its ends the ladder lets go by itself.
  if (isStraight && end.y + height / 2 > ladder.maxY - height / 2)
    ways.push({ at: { x: at.x, y: end.y + width }, jumps: false });
  const isBelowTop = end.y >= highest.y && gapTo(ladder, end) <= (STRIDE + 1) * width;
  const stepAt = { x: at.x, y: Math.min(at.y, end.y - CLEARANCE * width) };
  if (isBelowTop && terrain.freeSpace.mayConnect(at, end, boxAround([stepAt, at, end], width / 2))) {
    ways.push({ at: stepAt, jumps: false });
  }
  const isBesideIt = isStraight && end.y >= at.y;
  if (!isBesideIt && mayFly({ takeOff: at, end }, terrain, reachOfJump(terrain.settings)))
    ways.push({ at, jumps: true });
  return ways;
}

function climbs(
  from: Span,
  start: Vector,
  on: Transfer,
  ladder: Ladder,
  to: Span,
  terrain: Terrain,
): Climb[] {
  const { settings } = terrain;
  const { width, height, tuning } = settings;
  const end = to.safeAt((ladder.minX + ladder.maxX) / 2, width / 2);
  const move = moveBetween('ladder', from, start, to, end, settings);
  const grasp = Math.min((ladder.maxX - ladder.minX) / 2, width) + width / 4;
  const side = to.right - end.x > end.x - to.left ? 1 : -1;
  return waysOff(ladder, end, terrain).flatMap((off) => {
    // With nothing to climb, a ladder is only of use as a stop between two jumps.
    if (distance(on.at, off.at) < height / 2 && !(on.jumps && off.jumps)) return [];
    const tops = [on.jumps && start, off.jumps && off.at].flatMap((at) =>
      at ? { x: at.x, y: at.y - tuning.jumpHeight } : [],
    );
    const beside = { x: off.at.x + side * grasp, y: off.at.y };
    const climb: Climb = { ...move, needs: [...move.needs, 'Ladder'], on, off, grasp, side };
    return passing(climb, [on.at, off.at, beside, ...tops], settings);
  });
}

/** The place for the centre on a ladder that is nearest to a point. */
function placeOn({ minX, minY, maxX, maxY }: Ladder, { x, y }: Vector, { settings }: Terrain): Vector {
  const inset = maxX - minX > 2 * settings.width ? settings.width / 2 : (maxX - minX) / 2;
  return {
    x: clamp(x, minX + inset, maxX - inset),
    y: clamp(y, minY - settings.height / 2, maxY + settings.height / 4),
  };
}

function gapTo({ minX, maxX }: Ladder, { x }: Vector): number {
  return Math.max(minX - x, x - maxX, 0);
}
