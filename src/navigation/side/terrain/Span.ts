import { clamp } from '../../../geometry/scalars.js';
import type { Vector } from '../../../geometry/Vector.js';
import {
  between,
  boxAround,
  distance,
  distanceToSegment,
  nearestOnSegment,
  type Box,
} from '../../shapes/plane.js';
import type { Gait } from '../gaits.js';

/** Stretches whose ends are within this many pixels are one piece of ground. */
export const JOINED = 0.08;

/** A straight piece of the line that the centre of an upright character can follow. */
export interface Stretch {
  left: Vector;
  right: Vector;
  /** On a face, rather than balanced on a corner. */
  isFirm: boolean;
  isOneWay: boolean;
  gait: Gait;
  /** Multiplies distance. On a hazard it is Infinity. */
  cost: number;
}

/** Ground that can be covered from end to end in one gait and at one cost, as the line that the character's centre follows, left to right. */
export class Span {
  readonly line: Vector[] = [];
  readonly box: Box;
  /** The leftmost and rightmost x at which it is safe to stop. */
  readonly left: number;
  readonly right: number;
  readonly gait: Gait;
  readonly cost: number;
  /** Its place among the spans of its terrain, or -1. */
  order = -1;

  constructor(
    readonly stretches: readonly Stretch[],
    margin: number,
  ) {
    ({ gait: this.gait, cost: this.cost } = stretches[0]);
    for (const { left, right } of stretches) {
      this.extend(left);
      this.extend(right);
    }
    this.box = boxAround(this.line);
    const firm = stretches.filter(({ isFirm }) => isFirm);
    const from = firm.length > 0 ? firm[0].left.x : this.box.minX;
    const to =
      firm.length > 0 ? firm.reduce((most, { right }) => Math.max(most, right.x), from) : this.box.maxX;
    this.left = Math.min(from + margin, (from + to) / 2);
    this.right = Math.max(to - margin, (from + to) / 2);
  }

  /** A span of one point, for a character who is on no ground that the mesh knows. */
  static at(point: Vector, gait: Gait): Span {
    return new Span([{ left: point, right: point, isFirm: true, isOneWay: false, gait, cost: 1 }], 0);
  }

  get isHazard(): boolean {
    return this.cost === Infinity;
  }

  covers(x: number): boolean {
    return x >= this.box.minX && x <= this.box.maxX;
  }

  /** The point at x, or at the nearer end. */
  at(x: number): Vector {
    const { line } = this;
    let low = 0;
    let high = line.length - 1;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (line[middle].x <= x) low = middle;
      else high = middle;
    }
    return between(line[low], line[high], clamp((x - line[low].x) / (line[high].x - line[low].x || 1), 0, 1));
  }

  /** The point nearest to x at which it is safe to stop, and at least `inset` from the ends if there is room. */
  safeAt(x: number, inset = 0): Vector {
    const room = Math.min(inset, (this.right - this.left) / 2);
    return this.at(clamp(x, this.left + room, this.right - room));
  }

  /** The outermost point: on the right for a positive `way`, on the left for a negative one. */
  tip(way: number): Vector {
    return this.line[way > 0 ? this.line.length - 1 : 0];
  }

  nearest(point: Vector): Vector {
    let nearest = this.line[0];
    for (let i = 1; i < this.line.length; i++) {
      const candidate = nearestOnSegment(this.line[i - 1], this.line[i], point);
      if (distance(candidate, point) < distance(nearest, point)) nearest = candidate;
    }
    return nearest;
  }

  /** The bends passed on a walk from one x to another. */
  bendsBetween(from: number, to: number): Vector[] {
    const bends = this.line.filter(({ x }) => (x - from) * (x - to) < 0);
    return from < to ? bends : bends.reverse();
  }

  /** The ranges of x in which a one-way is underfoot. */
  oneWays(): [number, number][] {
    const ranges: [number, number][] = [];
    for (const { left, right, isOneWay, isFirm } of this.stretches) {
      if (!isOneWay || !isFirm) continue;
      const last = ranges.at(-1);
      if (last && left.x <= last[1] + JOINED) last[1] = Math.max(last[1], right.x);
      else ranges.push([left.x, right.x]);
    }
    return ranges;
  }

  private extend(point: Vector): void {
    const { line } = this;
    const last = line.at(-1);
    if (last && point.x <= last.x) return;
    const before = line.at(-2);
    if (last && before && distanceToSegment(before, point, last) < JOINED / 4) line.pop();
    line.push(point);
  }
}
