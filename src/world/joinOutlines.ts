import { EPSILON } from '../geometry/tolerances.js';
import type { Vector } from '../geometry/Vector.js';

/** The corners of a convex shape, clockwise on screen. */
export type Corners = readonly Vector[];

const after = (corners: Corners, index: number, steps = 1): Vector =>
  corners[(index + steps) % corners.length];
const same = (a: Vector, b: Vector): boolean => a.x === b.x && a.y === b.y;
const edgeKey = (a: Vector, b: Vector): string => `${a.x} ${a.y} ${b.x} ${b.y}`;

/** Positive where a clockwise outline is convex. */
function turnAt(corners: Corners, index: number): number {
  const [a, b, c] = [after(corners, index, corners.length - 1), corners[index], after(corners, index)];
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/** The union of two shapes, if `first` has the edge of `second` that starts at `seam`, and it is convex. */
function join(first: Corners, second: Corners, seam: number): Corners | undefined {
  const start = first.findIndex(
    (corner, i) => same(corner, after(second, seam)) && same(after(first, i), second[seam]),
  );
  if (start < 0) return undefined;
  const union = [
    ...first.slice(1).map((_, i) => after(first, start, i + 1)),
    ...second.slice(1).map((_, i) => after(second, seam, i + 1)),
  ];
  // Slopes in thirds of a tile do not line up exactly.
  if (union.some((_, i) => turnAt(union, i) < -EPSILON)) return undefined;
  return union.filter((_, i) => turnAt(union, i) > EPSILON);
}

/** Joins each shape to an earlier one with which it shares a whole edge along `axis`, or along any, if they stay convex. */
export function joinOutlines(shapes: readonly Corners[], axis?: 'x' | 'y'): Corners[] {
  const across = axis === 'x' ? 'y' : 'x';
  const joined: Corners[] = [];
  const owners = new Map<string, number>();
  for (const shape of shapes) {
    const seams = [...shape.keys()].filter((i) => !axis || shape[i][across] === after(shape, i)[across]);
    let [slot, corners] = [joined.length, shape];
    for (const seam of seams) {
      const owner = owners.get(edgeKey(after(shape, seam), shape[seam]));
      if (owner === undefined) continue;
      const union = join(joined[owner], shape, seam);
      if (!union) continue;
      [slot, corners] = [owner, union];
      break;
    }
    joined[slot] = corners;
    for (const seam of seams) owners.set(edgeKey(shape[seam], after(shape, seam)), slot);
  }
  return joined;
}
