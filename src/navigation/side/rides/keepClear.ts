// How an agent stays out of the way of platforms.
import type { Vector } from '../../../geometry/Vector.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { boxAround, distance, lengthAlong, overlap, shifted, widened, type Box } from '../../shapes/plane.js';
import type { Span } from '../terrain/Span.js';
import type { Interval } from '../terrain/Zone.js';
import { positionOn, type Lap } from './Lap.js';
import { activityOf, forecast, isAstir, type Sighting } from './Sighting.js';

/** A lap is cut into boxes of this many seconds each. */
const SLICE = 0.05;
/** In widths: how far it keeps from the side of a platform. */
const BERTH = 1 / 16;
/** In widths: how far a flight may go below its arc. */
const DIP = 1 / 2;
/** Pixels above or below the soles, within which a platform is level with the ground. */
const LEVEL = 1;
/** Seconds to spare when it sets out under a platform, and when it goes on. */
const SPARE = 0.6;
const LEAST_SPARE = 0.3;

/** Boxes that hold a body as it goes round its lap, from a time and for some seconds. */
export function boxesAlong(lap: Lap, box: Box, from = 0, seconds = lap.period): Box[] {
  const count = Math.ceil(Math.min(seconds, lap.period) / SLICE);
  const places = Array.from({ length: count + 1 }, (_, i) => positionOn(lap, from + i * SLICE));
  return places.slice(1).map((place, i) => sweep(box, [places[i], place]));
}

/** The box that holds another, which is about a position, at each of some positions. */
export function sweep(box: Box, positions: readonly Vector[]): Box {
  const { minX, minY, maxX, maxY } = boxAround(positions);
  return { minX: minX + box.minX, minY: minY + box.minY, maxX: maxX + box.maxX, maxY: maxY + box.maxY };
}

/** How far a platform goes along each axis. */
function travelOf({ box, swept }: Pick<Sighting, 'box' | 'swept'>): Vector {
  return {
    x: swept.maxX - swept.minX - (box.maxX - box.minX),
    y: swept.maxY - swept.minY - (box.maxY - box.minY),
  };
}

/** Whether a platform goes more sideways than up and down. */
export function isFerry(platform: Pick<Sighting, 'box' | 'swept'>): boolean {
  const { x, y } = travelOf(platform);
  return x > y + LEVEL;
}

/** The xs at which a character whose centre is at `y` would meet any of some boxes. It may stand on them unless `shuns`. */
export function shadowOf(
  boxes: readonly Box[],
  y: number,
  { width, height }: BakeSettings,
  shuns: boolean,
): Interval | undefined {
  const soles = y + height / 2 + (shuns ? LEVEL : -LEVEL);
  const near = boxes.filter(({ minY, maxY }) => minY <= soles && maxY >= y - height / 2 - LEVEL);
  if (near.length === 0) return undefined;
  const berth = width * (0.5 + BERTH);
  return [
    Math.min(...near.map(({ minX }) => minX)) - berth,
    Math.max(...near.map(({ maxX }) => maxX)) + berth,
  ];
}

/** An agent on foot. */
export interface Walk {
  centre: Vector;
  speed: number;
  /** Where it will next stand still, whether that is for good, and whether for want of a way on. */
  stop: Vector;
  isLast: boolean;
  isPartial: boolean;
}

/** The platforms that an agent has seen, as things that might hit it. */
export class Traffic {
  constructor(
    private readonly sightings: readonly Sighting[],
    private readonly time: number,
    private readonly settings: BakeSettings,
  ) {}

  /** Whether the character can follow an arc, from now, and meet nothing that moves. */
  allows(arc: readonly Vector[]): boolean {
    const { legs, seconds } = this.passageAlong(arc);
    return this.sightings.every(
      (sighting) =>
        activityOf(sighting, this.time) !== 'moving' || !meet(this.boxesOver(sighting, seconds), legs),
    );
  }

  /** Whether each lap that it knows has a moment at which to follow an arc, with time to get ready. */
  everAllows(arc: readonly Vector[]): boolean {
    const { legs, seconds } = this.passageAlong(arc);
    return this.sightings.every(({ timetable, box, swept }) => {
      if (!timetable || !meet([swept], legs)) return true;
      const isInTheWay = boxesAlong(timetable.lap, box).map((slice) => meet([slice], legs));
      const needed = Math.min(Math.ceil((seconds + SPARE) / SLICE), isInTheWay.length);
      let clear = 0;
      return [...isInTheWay, ...isInTheWay].some((isIn) => (clear = isIn ? 0 : clear + 1) >= needed);
    });
  }

  /** Whether a ferry that is always too low to pass under plies a span, between a point and an x. */
  bars(span: Span, from: Vector, toX: number): boolean {
    const { settings } = this;
    return this.sightings.some((sighting) => {
      if (sighting.isOneWay || !isFerry(sighting) || !isAstir(sighting, this.time)) return false;
      const { swept } = sighting;
      const rise = travelOf(sighting).y;
      const always = { ...swept, minY: swept.minY + rise, maxY: swept.maxY - rise };
      const lane = shadowOf([always], from.y, settings, false);
      // While the ferry is baked, the span ends just short of it.
      const isOnSpan = lane && lane[0] < span.right + settings.width && span.left - settings.width < lane[1];
      const middle = (swept.minX + swept.maxX) / 2;
      return isOnSpan && (middle - from.x) * (toX - middle) > 0;
    });
  }

  /** The boxes that hold the character along an arc, and the seconds for which it needs them. */
  private passageAlong(arc: readonly Vector[]): { legs: Box[]; seconds: number } {
    const { width, height, tuning } = this.settings;
    const body = { minX: -width / 2, maxX: width / 2, minY: -height / 2, maxY: height / 2 - LEVEL };
    // An arc may dip between its points, so away from its ends it needs room underfoot too.
    const isMidway = (at: Vector): boolean =>
      [arc[0], arc.at(-1)!].every((end) => distance(at, end) > height);
    const reachOf = (at: Vector): Vector[] =>
      isMidway(at) ? [at, { x: at.x, y: at.y + DIP * width }] : [at];
    const legs = arc.slice(1).map((b, i) => sweep(body, [arc[i], b].flatMap(reachOf)));
    return { legs, seconds: lengthAlong(arc) / tuning.walkSpeed + LEAST_SPARE };
  }

  /** The xs that a walker should now keep out of, or leave. */
  dangers(walk: Walk): Interval[] {
    return this.sightings.flatMap((sighting) => {
      const danger = sighting.isOneWay ? undefined : this.dangerFrom(sighting, walk);
      return danger ? [danger] : [];
    });
  }

  private dangerFrom(
    sighting: Sighting,
    { centre, speed, stop, isLast, isPartial }: Walk,
  ): Interval | undefined {
    const { settings } = this;
    const isMoving = activityOf(sighting, this.time) === 'moving';
    const { box, swept } = sighting;
    const breadth = box.maxX - box.minX + 2 * settings.width;
    const crossing = breadth / speed;
    const reach = widened(swept, breadth + (isMoving ? sighting.topSpeed * (crossing + SPARE) : 0));
    if (!overlap(reach, boxAround([centre], settings.height))) return undefined;

    // It does not settle down where a platform comes, nor wait for a way on where one may come again.
    if (isLast && (isMoving || isPartial) && Math.abs(stop.y - centre.y) < settings.height) {
      const haunt = shadowOf([swept], stop.y, settings, isPartial);
      const isHaunted = haunt && isWithin(stop.x, haunt);
      const { timetable } = sighting;
      const shadow =
        isHaunted && timetable
          ? shadowOf(boxesAlong(timetable.lap, box), stop.y, settings, isPartial)
          : haunt;
      if (shadow && isWithin(stop.x, shadow)) return shadow;
    }
    if (!isMoving) return undefined;
    const shadowOver = (seconds: number): Interval | undefined =>
      shadowOf(this.boxesOver(sighting, seconds), centre.y, settings, false);
    const shadow = shadowOver(crossing + SPARE);
    if (!shadow || !isWithin(centre.x, shadow)) return shadow;
    const toExit = Math.abs(shadow[stop.x > centre.x ? 1 : 0] - centre.x);
    return shadowOver(toExit / speed + LEAST_SPARE);
  }

  /** Without a timetable, it may go straight on, or turn back to anywhere that it has been. */
  private boxesOver(sighting: Sighting, seconds: number): Box[] {
    const { timetable, box, position, swept, topSpeed } = sighting;
    if (timetable) return boxesAlong(timetable.lap, box, this.time - timetable.lag - SLICE, seconds + SLICE);
    const here = shifted(box, position);
    const { minX, minY, maxX, maxY } = widened(here, topSpeed * seconds);
    return [
      sweep(box, [position, forecast(sighting, this.time, seconds)]),
      {
        minX: Math.max(minX, swept.minX),
        minY: Math.max(minY, swept.minY),
        maxX: Math.min(maxX, swept.maxX),
        maxY: Math.min(maxY, swept.maxY),
      },
    ];
  }
}

function meet(some: readonly Box[], others: readonly Box[]): boolean {
  return some.some((box) => others.some((other) => overlap(box, other)));
}

export function isWithin(x: number, [from, to]: Interval): boolean {
  return from < x && x < to;
}

/** How far it can go toward `stop` before it would enter a danger. */
export function roomAhead(x: number, stop: number, dangers: readonly Interval[]): number {
  const rooms = dangers.map(([from, to]) => (stop > x ? from - x : x - to));
  return Math.min(...rooms.filter((room) => room >= 0 && room < Math.abs(stop - x)));
}

/** The nearest x on a span that is out of a danger, allowing for the way that it is going. */
export function wayOut([from, to]: Interval, drift: number, span: Span, margin: number): number | undefined {
  const exits = [from - margin, to + margin].filter((exit) => exit >= span.left && exit <= span.right);
  return exits.sort((a, b) => Math.abs(a - drift) - Math.abs(b - drift))[0];
}
