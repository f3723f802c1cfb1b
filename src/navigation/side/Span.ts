import { clamp } from '../../geometry/scalars.js';
import type { Vector } from '../../geometry/Vector.js';
import { between, boxAround, distance, nearestOnSegment, type Box } from '../shapes/plane.js';
import type { Stretch } from './Solid.js';

/** Stretches whose ends are within this many pixels are one piece of ground. */
const JOINED = 0.08;

/** Ground that can be walked from end to end, as the line that the character's centre follows, left to right. */
export class Span {
  readonly line: Vector[] = [];
  readonly box: Box;
  /** The leftmost and rightmost x at which it is safe to stop. */
  readonly left: number;
  readonly right: number;

  constructor(
    readonly stretches: readonly Stretch[],
    margin: number,
  ) {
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
    if (last && before && distance(nearestOnSegment(before, point, last), last) < JOINED / 4) line.pop();
    line.push(point);
  }
}

/** Gathers stretches that meet or lie on one another into runs, whatever order they come in. */
export function runsOf(stretches: Stretch[]): Stretch[][] {
  stretches.sort(
    (a, b) =>
      a.left.x - b.left.x ||
      a.left.y - b.left.y ||
      a.right.x - b.right.x ||
      a.right.y - b.right.y ||
      Number(a.isFirm) - Number(b.isFirm) ||
      Number(a.isOneWay) - Number(b.isOneWay),
  );
  const runs: Stretch[][] = [];
  let open: { run: Stretch[]; last: Stretch }[] = [];
  for (const stretch of stretches) {
    const { left, right } = stretch;
    open = open.filter(({ last }) => last.right.x + JOINED >= left.x);
    const match = open.find(
      ({ last }) => distance(nearestOnSegment(last.left, last.right, left), left) <= JOINED,
    );
    if (match) {
      match.run.push(stretch);
      if (right.x > match.last.right.x) match.last = stretch;
    } else {
      open.push({ run: [stretch], last: stretch });
      runs.push(open[open.length - 1].run);
    }
  }
  return runs;
}
