// The ground at either end of a transfer: a span of the level, or the deck of a platform.
import type { Vector } from '../../../geometry/Vector.js';
import type { Outline } from '../../../world/outlines.js';
import { CustomLinks } from '../../CustomLinks.js';
import { between, boxAround, cornersOf, distance, overlap, shifted, type Box } from '../../shapes/plane.js';
import { atOnce, type Steps } from '../../steps.js';
import { Span } from '../terrain/Span.js';
import { Terrain } from '../terrain/Terrain.js';
import { without, type Interval } from '../terrain/Zone.js';
import { boxesAlong, shadowOf } from './keepClear.js';
import { positionOn, type Lap } from './Lap.js';
import { pointOf } from './Trail.js';

/** In widths: how far inside the safe places it stays. */
const MARGIN = 1 / 16;
/** Two laps are compared for this many of the longer's periods, and this many seconds at most. */
const LAPS_COMPARED = 8;
const LONGEST_COMPARISON = 90;
/** Seconds between the moments at which a lap is looked at. */
export const TICK = 0.05;

/** A body whose lap is known. */
export interface Platform {
  tag: number;
  /** Stands for the body, its shape and its lap. */
  id: number;
  lap: Lap;
  /** About its position. */
  outlines: Outline[];
  box: Box;
  /** Round the body, all along its lap. */
  swept: Box;
}

export interface Perch {
  platform?: Platform;
  /** About the platform's position, if there is one. */
  span: Span;
  /** The xs at which the character can stay for as long as it likes. */
  spots: Interval[];
  /** What stands for it in a search. */
  node: Span;
}

/** What one agent knows of the platforms. */
export interface Perches {
  at(span: Span): Perch;
  /** Those to which there may be a transfer. */
  near(perch: Perch): Perch[];
}

/** The parts of a span that no platform comes to. */
export function perchOn(span: Span, platforms: readonly Platform[], { settings }: Terrain): Perch {
  const margin = MARGIN * settings.width;
  const shadows = platforms.flatMap(({ lap, box, swept, outlines }) => {
    if (!overlap(swept, boxAround(span.line, settings.width + settings.height))) return [];
    return boxesAlong(lap, box).flatMap((slice): Interval[] => {
      const { y } = span.at((slice.minX + slice.maxX) / 2);
      // A one-way only matters where it might pick the character up.
      const isHarmless =
        outlines[0].surface.oneWay && slice.maxY < y + settings.height / 2 - settings.stepHeight;
      const shadow = !isHarmless && shadowOf([slice], y, settings, true);
      return shadow ? [[shadow[0] - margin, shadow[1] + margin]] : [];
    });
  });
  const isFit = span.gait === 'walk' && !span.isHazard;
  return { span, node: span, spots: isFit ? without(inside(span, settings), shadows) : [] };
}

/** The decks of a platform, with the spots on them that are safe all the way round. */
export function decksOf(platform: Platform, platforms: readonly Platform[], terrain: Terrain): Perch[] {
  const { settings, abilities } = terrain;
  const alone = new Terrain(settings, abilities, new CustomLinks());
  atOnce(alone.change([], platform.outlines, never));
  const others = platforms.filter((other) => other !== platform && !other.outlines[0].surface.oneWay);
  return alone.spans.flatMap((span) => {
    const [left, right] = inside(span, settings);
    const count = Math.ceil((2 * (right - left)) / settings.width);
    const xs = Array.from({ length: count + 1 }, (_, i) => left + ((right - left) * i) / count);
    const isSafe = (x: number): boolean =>
      clearsTheLevel(span.at(x), platform.lap, terrain) &&
      others.every((other) => clears(span.at(x), platform, other, terrain));
    const unsafe = xs.flatMap((x, i): Interval[] => (isSafe(x) ? [] : [[xs[i - 1] ?? x, xs[i + 1] ?? x]]));
    const spots = without([left, right], unsafe);
    const { x, y } = positionOn(platform.lap, 0);
    const node = Span.at({ x: x + span.left, y: y + span.at(span.left).y }, 'walk');
    return span.gait === 'walk' && spots.length > 0 ? { platform, span, spots, node } : [];
  });
}

/** The times at which to look at one or two laps, so as to see all that they do. */
export function momentsOf(laps: readonly Lap[]): number[] {
  const period = Math.max(...laps.map((lap) => lap.period));
  const seconds =
    laps.length > 1 ? Math.max(period, Math.min(LAPS_COMPARED * period, LONGEST_COMPARISON)) : period;
  const start = Math.max(...laps.map(({ knots }) => knots[0][0]));
  return Array.from({ length: Math.ceil(seconds / TICK) }, (_, i) => start + i * TICK);
}

/** The xs at which none of the character is over an edge; or the middle, if there are none. */
function inside({ left, right }: Span, { width, box }: Terrain['settings']): Interval {
  const inset = Math.min(box.coreX + width * (0.5 + MARGIN), 0.49 * (right - left));
  return [left + inset, right - inset];
}

/** Whether a rider meets no wall and no hazard. A lift may set it down on a floor, if it then stays in that floor. */
function clearsTheLevel(spot: Vector, { knots }: Lap, terrain: Terrain): boolean {
  const { width } = terrain.settings;
  const top = knots.reduce((best, knot, i) => (knot[2] < knots[best][2] ? i : best), 0);
  const corners = [...knots.slice(top), ...knots.slice(1, top + 1)].map(pointOf);
  let [last, floor] = [-Infinity, Infinity];
  return corners.slice(1).every((to, i) => {
    const count = Math.ceil((4 * distance(corners[i], to)) / width);
    return Array.from({ length: count }, (_, j) => between(corners[i], to, j / count)).every((place) => {
      const point = { x: place.x + spot.x, y: place.y + spot.y - MARGIN * width };
      const pieces = terrain.piecesIn(boxAround([point]));
      const isBlocked = pieces.some(({ isWall, solid }) => isWall && solid!.contains(point));
      if (pieces.some(({ deadly, water }) => (deadly ?? water)?.contains(point))) return false;
      if (isBlocked && floor === Infinity)
        floor = terrain.spanBelow({ x: point.x, y: last })?.at(point.x).y ?? Infinity;
      const isSetDown = point.y >= floor;
      if (!isSetDown) [last, floor] = [point.y, Infinity];
      return isBlocked === isSetDown;
    });
  });
}

/** Whether a rider of one platform is never met by another. */
function clears(spot: Vector, platform: Platform, other: Platform, { settings }: Terrain): boolean {
  const { width, height } = settings;
  const body = {
    minX: -width / 2,
    maxX: width / 2,
    minY: -height / 2,
    maxY: height / 2 - settings.stepHeight,
  };
  const rider = shifted(body, spot);
  if (!overlap(boxAround(cornersOf(platform.swept), height), other.swept)) return true;
  return momentsOf([platform.lap, other.lap]).every(
    (time) =>
      !overlap(
        shifted(rider, positionOn(platform.lap, time)),
        shifted(other.box, positionOn(other.lap, time)),
      ),
  );
}

/** On a deck, a step is not worth a rehearsal: each level of it is a deck of its own. */
function* never(): Steps<boolean> {
  yield 0;
  return false;
}
