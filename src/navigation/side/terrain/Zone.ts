import type { RoundedBox } from '../../../geometry/RoundedBox.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { Outline } from '../../../world/outlines.js';
import { extent, grow, sweptBy, type Facet } from '../../shapes/grow.js';
import { boxAround, dot, type Box } from '../../shapes/plane.js';

/** How far a rounded corner may stand out, as a share of its radius. */
const BULGE = 0.02;
/** A line this many pixels inside a zone is only touching it, as the tops of two tiles touch. */
export const TOUCHING = 0.01;
const SIDES: readonly Vector[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];

export type Interval = [from: number, to: number];
export type Figure = Pick<RoundedBox, 'coreX' | 'coreY' | 'radius'>;

/** Where the centre of a figure is while the figure is within `margin` of an outline. It is convex. */
export class Zone {
  readonly box: Box;
  /** Its rim, for a figure with no legs: the true top is `coreY` higher. */
  readonly facets: Facet[];
  private readonly planes: { normal: Vector; limit: number }[];

  constructor(outline: Outline, { coreX, coreY, radius }: Figure, margin: number) {
    const clearance = radius + margin;
    const shape = sweptBy(outline, coreX, 0);
    this.facets = grow(shape, clearance, (radius > 0 ? clearance : outline.radius + margin) * BULGE);
    this.planes = [...this.facets.map(({ normal }) => normal), ...SIDES].map((normal) => ({
      normal,
      limit: extent(shape, normal) + clearance + Math.abs(normal.y) * coreY - TOUCHING,
    }));
    const box = boxAround(this.facets.map(({ start }) => start));
    this.box = { ...box, minY: box.minY - coreY, maxY: box.maxY + coreY };
  }

  contains(point: Vector): boolean {
    return this.planes.every(({ normal, limit }) => dot(normal, point) < limit);
  }

  /** The normal of the side that is nearest to a point on the rim. */
  normalAt(point: Vector): Vector {
    const over = this.planes.map(({ normal, limit }) => dot(normal, point) - limit);
    return this.planes[over.indexOf(Math.max(...over))].normal;
  }

  /** The shares of a line between which it is inside, once the zone is lowered by `drop` and its underside is raised by `lift`. */
  crossing(a: Vector, b: Vector, drop = 0, lift = 0): Interval | undefined {
    let from = 0;
    let to = 1;
    for (const { normal, limit } of this.planes) {
      const edge = limit + normal.y * drop - Math.max(normal.y, 0) * lift;
      const overA = dot(normal, a) - edge;
      const overB = dot(normal, b) - edge;
      if (overA >= 0 && overB >= 0) return undefined;
      if (overA > 0) from = Math.max(from, overA / (overA - overB));
      else if (overB > 0) to = Math.min(to, overA / (overA - overB));
    }
    return from < to ? [from, to] : undefined;
  }

  /** The heights at which it covers every x from `left` to `right`. */
  chord(left: number, right = left): Interval | undefined {
    let [top, bottom] = [-Infinity, Infinity];
    for (const { normal, limit } of this.planes) {
      const room = limit - Math.max(normal.x * left, normal.x * right);
      if (normal.y > 0) bottom = Math.min(bottom, room / normal.y);
      else if (normal.y < 0) top = Math.max(top, room / normal.y);
      else if (room <= 0) return undefined;
    }
    return top < bottom ? [top, bottom] : undefined;
  }
}

/** What is left of an interval without some others. */
export function without([start, end]: Interval, taken: Interval[]): Interval[] {
  const left: Interval[] = [];
  let reached = start;
  for (const [from, to] of taken.sort((a, b) => a[0] - b[0])) {
    if (from >= end) break;
    if (from > reached) left.push([reached, from]);
    reached = Math.max(reached, to);
  }
  return reached < end ? [...left, [reached, end]] : left;
}
