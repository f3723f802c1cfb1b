// The moments at which, and the places between which, to go from one perch to another.
import { clamp } from '../../../geometry/scalars.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { distance } from '../../shapes/plane.js';
import type { Platforms } from '../gaits.js';
import type { Interval } from '../terrain/Zone.js';
import { isFerry } from './keepClear.js';
import { positionOn, velocityOf } from './Lap.js';
import { leapOf, originOf, type Leap, type Transfer } from './leap.js';
import { momentsOf, TICK, type Perch, type Platform } from './Perch.js';

/** How many moments are tried on foot, and by a jump; and how many ticks apart they are. */
const MOST_STEPS = 2;
const MOST_JUMPS = 4;
const SPACING = 3;
/** It goes when a transfer takes no more than this much effort over the best. */
const NEAR_ENOUGH = 0.1;
/** In widths: the longest run-up to a jump, and how far from its aim it may land. */
const RUN_UP = 1;
const LANDING = 3;
/** In widths: how far before the end of the ground it jumps, so that one long step does not take it over. */
const BRINK = 0.4;
/** In widths: a leap that ends this near to a bank ends on it. */
const ON_BANK = 1 / 16;
/** About how many seconds a flight lasts, for a first guess at where it ends. */
const FLIGHT = 0.4;

export interface Chance {
  transfer: Transfer;
  leap: Leap;
  /** The time, by the laps, at which it would begin. */
  moment: number;
  /** The effort within which it is as good as at that moment, and the mean seconds to wait for that. */
  ease: number;
  wait: number;
}

/** A part of a perch. */
export interface Spot {
  perch: Perch;
  xs: Interval;
}

/** What the laps say of the seconds after a moment. */
export function forecastAt(moment: number, platforms: readonly Platform[]): Pick<Platforms, 'forecast'> {
  return {
    forecast: (tag, seconds) => positionOn(platforms.find((each) => each.tag === tag)!.lap, moment + seconds),
  };
}

/** The best few, and those on foot first. */
export function chancesBetween(from: Spot, to: Spot, settings: BakeSettings): Chance[] {
  const platforms = [from, to].flatMap(({ perch }) => perch.platform ?? []);
  const moments = momentsOf(platforms.map(({ lap }) => lap));
  return (settings.tuning.jumpHeight > 0 ? [false, true] : [false]).flatMap((jumps) => {
    const tries = moments.map((moment) => {
      const forecast = forecastAt(moment, platforms);
      const transfer = transferAt(from, to, jumps, forecast, settings);
      const leap = transfer && leapOf(transfer, forecast, settings);
      return { moment, transfer, leap: leap && staysAshore(leap, from, to, settings) ? undefined : leap };
    });
    const efforts = tries.map(({ leap }) => leap?.effort ?? Infinity);
    return easiest(efforts, jumps ? MOST_JUMPS : MOST_STEPS).map((i) => {
      const { moment, transfer, leap } = tries[i];
      const ease = Math.max(...around(efforts, i, 1)) + NEAR_ENOUGH;
      return { moment, transfer: transfer!, leap: leap!, ease, wait: meanWait(efforts, ease) };
    });
  });
}

/** Whether a leap for a ferry comes down on the bank that it left, as when the ferry slides into that bank. */
function staysAshore({ end }: Leap, { perch }: Spot, to: Spot, { width }: BakeSettings): boolean {
  const deck = to.perch.platform;
  return !perch.platform && isFerry(deck!) && distance(perch.span.nearest(end), end) < ON_BANK * width;
}

function transferAt(
  from: Spot,
  to: Spot,
  jumps: boolean,
  platforms: Pick<Platforms, 'forecast'>,
  { width, stepHeight }: BakeSettings,
): Transfer | undefined {
  const [source, target] = [from, to].map(({ perch }) => ({ platform: perch.platform?.tag ?? null }));
  const flight = jumps ? FLIGHT : 0;
  const [here, there] = [originOf(source, 0, platforms), originOf(target, flight, platforms)];
  const drift = flight * velocityOf((seconds) => originOf(source, seconds, platforms), 0).x;
  // What turns an x on the source into the x on the target at which a flight from there would end.
  const shift = here.x + drift - there.x;
  const { span } = from.perch;
  const start = span.at(clamp((to.xs[0] + to.xs[1]) / 2 - shift, ...from.xs));
  const end = to.perch.span.at(clamp(start.x + shift, ...to.xs));
  const [aim, depth] = [end.x - shift, there.y + end.y - here.y - start.y];
  const [left, right] = [
    Math.max(to.xs[0], end.x - LANDING * width),
    Math.min(to.xs[1], end.x + LANDING * width),
  ];

  // A jump to something near and higher needs its room to rise in.
  const runUp = depth < -stepHeight && Math.abs(aim - start.x) < LANDING * width ? 0 : RUN_UP * width;
  const first = Math.min(start.x, Math.max(start.x - runUp, span.left + BRINK * width));
  const last = Math.max(start.x, Math.min(start.x + runUp, span.right - BRINK * width));
  const edge = jumps ? clamp(aim, first, last) : span.at(aim).x;
  const isUnder = !jumps && span.covers(aim) && depth > stepHeight;
  if (isUnder || Math.abs(edge - start.x) > LANDING * width) return undefined;
  const isOneWay = to.perch.span.oneWays().length > 0;
  return { from: { ...source, ...start }, edge, jumps, to: { ...target, ...end, left, right, isOneWay } };
}

/** The indices of the least efforts, of those that leave room to be a tick early or late. */
function easiest(efforts: readonly number[], count: number): number[] {
  const scores = efforts.map((_, i) =>
    around(efforts, i, SPACING).reduce((sum, each) => sum + Math.min(each, 2), 0),
  );
  const ranked = [...efforts.keys()]
    .filter((i) => Math.max(...around(efforts, i, 1)) < Infinity)
    .sort((a, b) => scores[a] - scores[b] || a - b);
  const picked: number[] = [];
  for (const i of ranked) {
    if (picked.length < count && picked.every((other) => Math.abs(other - i) >= SPACING)) picked.push(i);
  }
  return picked;
}

/** A lap goes round, so its ends are neighbours. */
function around(values: readonly number[], index: number, reach: number): number[] {
  return Array.from({ length: 2 * reach + 1 }, (_, i) => values.at((index + i - reach) % values.length)!);
}

function meanWait(efforts: readonly number[], ease: number): number {
  let [ticks, total] = [efforts.findIndex((effort) => effort <= ease), 0];
  for (let i = efforts.length - 1; i >= 0; i--) total += ticks = efforts[i] <= ease ? 0 : ticks + 1;
  return (TICK * total) / efforts.length;
}
