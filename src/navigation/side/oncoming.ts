// A jump has one lane. Two who took it from both ends at once would meet in the air, and fall into what it crosses.
import type { Vector } from '../../geometry/Vector.js';
import type { Journey } from '../Journey.js';
import { pushAlong } from '../pace.js';
import type { Other } from '../Pilot.js';
import { boxAround, distance, overlap } from '../shapes/plane.js';
import { isStanding, steerTo, type SidePlayer } from './gaits.js';
import type { Link, LinkKind } from './Move.js';
import { placeUnder } from './terrain/places.js';
import type { Terrain } from './terrain/Terrain.js';
import { nextStop } from './waypoints.js';

/** In widths: how far from a jump it starts to mind who is coming, and how much room it leaves them to land in. */
const APPROACH = 10;
const LANDING_ROOM = 4;
const JUMPS: readonly LinkKind[] = ['jump', 'double-jump', 'dash'];

interface Jumper extends SidePlayer {
  readonly journey: Journey;
  readonly serial: number;
}

/** A jump that an agent is coming up to, and how far it still is from that. In the air, that is -1. */
interface Approach {
  link: Link;
  away: number;
  /** 1 for rightward. */
  way: number;
}

/** Stands back from its next jump while one that is nearer takes it from the other end. Returns whether it has set the input. */
export function standsBack(
  jumper: Jumper,
  othersWithin: (range: number) => Other[],
  terrain: () => Terrain,
): boolean {
  const { controller, journey, centre, serial } = jumper;
  const { width } = controller;
  const own = approachOf(journey, centre, width);
  if (own?.link.gait !== 'walk' || !isStanding(controller)) return false;
  const { link, away, way } = own;
  const lane = boxAround(link.arc, width);
  const landings = othersWithin(away + 2 * distance(link.start, link.end)).flatMap((other) => {
    // One that stands still may do so for ever.
    const isComing = other.journey?.crossing || other.velocity.x !== 0;
    const theirs = isComing && other.journey && approachOf(other.journey, other.position, width);
    if (!theirs || theirs.way * way >= 0 || !overlap(lane, boxAround(theirs.link.arc))) return [];
    return (theirs.away - away || other.serial - serial) < 0 ? theirs.link.end.x : [];
  });
  if (landings.length === 0) return false;

  const clear = way * (Math.min(...landings.map((x) => way * x)) - LANDING_ROOM * width);
  const span = (centre.x - clear) * way > 0 && placeUnder(terrain(), centre, false)?.span;
  if (span) steerTo(span.safeAt(clear).x, jumper, journey.step);
  else pushAlong(jumper, 0);
  return true;
}

function approachOf(journey: Journey, position: Vector, width: number): Approach | undefined {
  const { crossing, ahead } = journey;
  const link = crossing?.link ?? (ahead.length > 0 ? nextStop(journey).link : undefined);
  if (!link || !JUMPS.includes(link.kind)) return undefined;
  const away = crossing ? -1 : distance(position, link.start);
  return away < APPROACH * width ? { link, away, way: Math.sign(link.end.x - link.start.x) } : undefined;
}
