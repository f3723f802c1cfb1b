import type { BakeSettings } from '../../BakeSettings.js';
import { between, boxAround, distance, overlap } from '../../shapes/plane.js';
import type { Gait } from '../gaits.js';
import { FLOATING, type Piece } from './Piece.js';
import { isGentle } from './rims.js';
import { JOINED, type Stretch } from './Span.js';
import { TOUCHING, without, type Interval, type Zone } from './Zone.js';

/** Ground is broken for this depth where it passes under a one-way, since a character leaves it there. */
const FORK_DEPTH = 0.3;
/** A waterline is looked for this many pixels above a piece of water, and a rest above the bottom of a V. */
const ABOVE = 0.1;
/** Where gaits overlap, the later of these holds. */
const PRECEDENCE: readonly Gait[] = ['walk', 'crawl', 'swim', 'dive'];

/** A part of a stretch on which going is not a plain walk. */
interface Mark {
  interval: Interval | undefined;
  gait?: Gait;
  cost?: number;
}

/**
 * The parts of a piece's top that nothing is in the way of, cut wherever the gait or the cost changes.
 * `stoop` is how much lower the character can make itself.
 */
export function findGround(
  piece: Piece,
  neighbours: readonly Piece[],
  settings: BakeSettings,
  stoop: number,
): Stretch[] {
  const floating = FLOATING * settings.height;
  return [...piece.top, ...restsOn(piece, neighbours, settings)].flatMap((stretch) => {
    const box = boxAround([stretch.left, stretch.right]);
    const near = neighbours.filter((other) => overlap(other.box, box));
    const isWaterline = stretch.gait === 'swim';
    const covered = near.flatMap((other) => {
      if (other === piece) return [];
      if (!other.water) return coveredBy(other, stretch, isWaterline ? 0 : stoop, settings);
      const submerged = isWaterline && other.water.crossing(stretch.left, stretch.right, floating + ABOVE);
      return submerged ? [submerged] : [];
    });
    const marks = near.flatMap((other) => marksOf(other, stretch, floating, stoop));
    return without([0, 1], covered).flatMap((open) => marked(stretch, open, marks));
  });
}

/** Where a slide down a piece ends against a wall, with no ground under it: the bottom of a V. */
function restsOn(piece: Piece, neighbours: readonly Piece[], settings: BakeSettings): Stretch[] {
  const walls = neighbours.filter((other) => other !== piece && other.isWall).map(({ solid }) => solid!);
  return piece.flanks.flatMap(({ top, foot }) =>
    walls.flatMap((wall) => {
      const [share = 0] = wall.crossing(top, foot) ?? [];
      if (share === 0) return [];
      const { x, y } = between(top, foot, share);
      const normal = wall.normalAt({ x, y });
      if (isGentle(normal, settings) || normal.x * (foot.x - top.x) >= 0) return [];
      const [left, right] = [-1, 1].map((way) => ({ x: x + (way * JOINED) / 2, y: y - ABOVE }));
      return { left, right, isFirm: false, isOneWay: false, gait: 'walk', cost: 1 };
    }),
  );
}

function coveredBy(piece: Piece, stretch: Stretch, stoop: number, settings: BakeSettings): Interval[] {
  const { solid, isWall } = piece;
  const { left, right } = stretch;
  const inside = solid?.crossing(left, right, 0, isWall ? stoop : 0);
  if (!inside) return [];
  // The corner of a ledge is of no use under a one-way, onto which a round foot rolls back up.
  const depth = Math.max(FORK_DEPTH, stretch.isFirm ? 0 : settings.box.radius);
  const beneath = !isWall && solid?.crossing(left, right, depth);
  if (!beneath) return [inside];
  return [...without(inside, [beneath]), ...stepsUp(solid!, stretch, inside, settings)];
}

/** Breaks in ground that passes under the end of a one-way so low that a character may step up onto it. */
function stepsUp(
  oneWay: Zone,
  { left, right }: Stretch,
  [from, to]: Interval,
  settings: BakeSettings,
): Interval[] {
  const length = (2 * JOINED) / distance(left, right);
  const ends: Interval[] = [];
  if (from > 0) ends.push([from, from + length]);
  if (to < 1) ends.push([to - length, to]);
  return ends.filter(([a, b]) => {
    const { x, y } = between(left, right, (a + b) / 2);
    return !oneWay.contains({ x, y: y - settings.stepHeight });
  });
}

function marksOf(piece: Piece, { left, right, gait }: Stretch, floating: number, stoop: number): Mark[] {
  const marks: Mark[] = [{ interval: piece.costly?.crossing(left, right), cost: piece.cost }];
  // A swimmer who has dived in is still on its way up as it sets off.
  if (gait === 'swim' && piece.deadly)
    marks.push({ interval: piece.costly!.crossing(left, right, -floating), cost: piece.cost });
  if (gait === 'walk') {
    marks.push(
      { interval: piece.isWall && stoop > 0 ? piece.solid?.crossing(left, right) : undefined, gait: 'crawl' },
      { interval: piece.water?.crossing(left, right), gait: 'swim' },
      { interval: piece.water?.crossing(left, right, floating), gait: 'dive' },
    );
  }
  return marks.filter(({ interval }) => interval);
}

function marked(stretch: Stretch, [start, end]: Interval, marks: readonly Mark[]): Stretch[] {
  const inner = marks.flatMap(({ interval }) => interval!).filter((share) => share > start && share < end);
  const cuts = [start, ...inner.sort((a, b) => a - b), end];
  return cuts.slice(1).flatMap((to, i) => {
    const middle = (cuts[i] + to) / 2;
    const here = marks.filter(({ interval }) => interval![0] < middle && middle < interval![1]);
    const gaits = [stretch.gait, ...here.map(({ gait }) => gait)];
    const gait = PRECEDENCE.filter((each) => gaits.includes(each)).pop()!;
    const [left, right] = [cuts[i], to].map((share) => between(stretch.left, stretch.right, share));
    // A swimmer cannot duck.
    const fits = gait === 'crawl' || !gaits.includes('crawl');
    if (!fits || !(left.x < right.x) || distance(left, right) <= TOUCHING) return [];
    return { ...stretch, left, right, gait, cost: Math.max(1, ...here.map(({ cost = 1 }) => cost)) };
  });
}
