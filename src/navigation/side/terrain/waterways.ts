// Ways through water. It is read in upright lines a quarter of the character's width apart.
import TinyQueue from 'tinyqueue';
import { clamp } from '../../../geometry/scalars.js';
import type { Vector } from '../../../geometry/Vector.js';
import { between, distance } from '../../shapes/plane.js';
import type { Steps } from '../../steps.js';
import type { Span } from './Span.js';
import type { Terrain } from './Terrain.js';
import { without, type Interval, type Zone } from './Zone.js';

const SPACING = 1 / 4;
/** From a bed it is enough to find this many spans, and the surface: the rest are reached through them. */
const NEIGHBOURS = 6;
const EVERYWHERE: Interval = [-Infinity, Infinity];

/** A point on one of the lines, and the way there. */
interface Stroke extends Vector {
  line: number;
  water: Interval;
  length: number;
  previous?: Stroke;
}

/** The way from a span in water to each of the others in the same water, as the points at which to turn. */
export function* waterwaysFrom(from: Span, terrain: Terrain): Steps<Map<Span, Vector[]>> {
  const { width } = terrain.settings;
  const spacing = SPACING * width;
  const lines = new Map<number, Interval[]>();
  const waterOn = (line: number): Interval[] =>
    lines.get(line) ?? lines.set(line, openWater(line * spacing, terrain)).get(line)!;
  const open = new TinyQueue<Stroke>([], (a, b) => a.length - b.length || a.x - b.x || a.y - b.y);
  const enter = (line: number, [top, bottom]: Interval, y: number, previous?: Stroke): void => {
    for (const water of waterOn(line)) {
      const [low, high] = [Math.max(top, water[0]), Math.min(bottom, water[1])];
      if (low > high) continue;
      const inset = Math.min(width / 2, (high - low) / 2);
      const point = { x: line * spacing, y: clamp(y, low + inset, high - inset) };
      open.push({
        ...point,
        line,
        water,
        previous,
        length: previous ? previous.length + distance(previous, point) : 0,
      });
    }
  };
  for (let line = Math.floor(from.left / spacing); line <= Math.ceil(from.right / spacing); line++) {
    const { y } = from.at(line * spacing);
    enter(line, [y - spacing, y + spacing], y);
    yield 10;
  }

  const seen = new Set<Interval>();
  const nearest = new Map<Span, { stroke: Stroke; length: number }>();
  let hasSurfaced = false;
  for (let stroke = open.pop(); stroke; stroke = open.pop()) {
    const { x, y, line, water } = stroke;
    if (seen.has(water)) continue;
    seen.add(water);
    for (const to of terrain.spansIn({
      minX: x - spacing,
      maxX: x + spacing,
      minY: water[0] - spacing,
      maxY: water[1] + spacing,
    })) {
      const end = to.at(x);
      const isWanted =
        to.gait === 'swim' || (to.gait === 'dive' && (from.gait === 'swim' || nearest.size < NEIGHBOURS));
      if (to === from || !isWanted || end.y < water[0] - spacing || end.y > water[1] + spacing) continue;
      const length = stroke.length + Math.abs(end.y - y);
      if (length < (nearest.get(to)?.length ?? Infinity)) nearest.set(to, { stroke, length });
      hasSurfaced ||= to.gait === 'swim';
    }
    if (from.gait === 'dive' && hasSurfaced && nearest.size >= NEIGHBOURS) break;
    for (const way of [-1, 1]) enter(line + way, water, y, stroke);
    yield 15;
  }

  const ways = new Map<Span, Vector[]>();
  for (const [to, { stroke }] of nearest) {
    const turns = turnsTo(stroke, waterOn);
    ways.set(to, turns);
    yield stroke.length / spacing;
  }
  return ways;
}

/** The heights at which the centre is in water, and clear of walls and hazards. */
function openWater(x: number, { freeSpace }: Terrain): Interval[] {
  const pieces = freeSpace.piecesAt(x);
  const chords = (zones: (Zone | undefined)[]): Interval[] =>
    zones.map((zone) => zone?.chord(x)).filter((chord) => chord !== undefined);
  const dry = without(EVERYWHERE, chords(pieces.map(({ water }) => water)));
  const barred = pieces.map((piece) =>
    piece.deadly ? piece.costly : piece.isWall ? piece.solid : undefined,
  );
  return without(EVERYWHERE, [...dry, ...chords(barred)]);
}

/** The strokes that lead to one, without those that a straight swim can skip. */
function turnsTo(last: Stroke, waterOn: (line: number) => Interval[]): Vector[] {
  const isClear = (a: Stroke, b: Stroke): boolean => {
    const count = Math.abs(b.line - a.line);
    for (let i = 1; i < count; i++) {
      const { y } = between(a, b, i / count);
      if (!waterOn(a.line + i * Math.sign(b.line - a.line)).some(([top, bottom]) => top < y && y < bottom))
        return false;
    }
    return count > 0;
  };
  const turns = [last];
  for (let stroke = last.previous; stroke; stroke = stroke.previous) {
    const isLevel = stroke.previous?.y === stroke.y && turns[0].y === stroke.y;
    if (!stroke.previous || !(isLevel || isClear(turns[0], stroke.previous))) turns.unshift(stroke);
  }
  return turns.map(({ x, y }) => ({ x, y }));
}
