// Which part of a route counts on ground that may not stay.
import type { Vector } from '../../../geometry/Vector.js';
import type { Outline } from '../../../world/outlines.js';
import { lineThrough, type Waypoint } from '../../Route.js';
import { between, boxAround, distance, distanceToSegment, lengthAlong, overlap } from '../../shapes/plane.js';
import type { Piece } from '../terrain/Piece.js';
import type { Terrain } from '../terrain/Terrain.js';

/** In widths: a centre this near to the line on which a piece bears it is standing there. */
const STANDING = 1 / 16;

/** The pieces that would bear a character at a point. */
export function bearersOf(point: Vector, terrain: Terrain): Piece[] {
  const reach = STANDING * terrain.settings.width;
  return terrain
    .piecesIn(boxAround([point], reach))
    .filter(({ top }) => top.some(({ left, right }) => distanceToSegment(left, right, point) <= reach));
}

/**
 * The length of a route from a little before it first stands on these outlines alone, or from before the link that
 * takes it there. It is 0 if it never does.
 */
export function lengthInDoubt(points: readonly Waypoint[], doubted: Outline[], terrain: Terrain): number {
  const { width, height } = terrain.settings;
  const boxes = doubted.map(({ points, radius }) => boxAround(points, radius + width + height));
  const isInDoubt = (point: Vector): boolean => {
    const bearers = bearersOf(point, terrain);
    return bearers.length > 0 && bearers.every(({ outline }) => doubted.includes(outline));
  };
  for (let i = 0; i + 1 < points.length; i++) {
    const [from, to] = [points[i], points[i + 1]];
    const { link } = from;
    const extent = boxAround(link?.arc ?? [from, to]);
    if (!boxes.some((box) => overlap(box, extent))) continue;
    const isWalk = !link && from.customLink === undefined;
    const count = Math.ceil((4 * distance(from, to)) / width) + 1;
    const passed = isWalk
      ? Array.from({ length: count + 1 }, (_, j) => between(from, to, j / count))
      : (link?.arc ?? [to]);
    const first = passed.find(isInDoubt);
    if (first)
      return lengthAlong(lineThrough(points.slice(i))) - (isWalk ? distance(from, first) : 0) + width;
  }
  return 0;
}
