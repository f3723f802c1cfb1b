import type { Vector } from '../../geometry/Vector.js';
import { between, cut, distance, distanceToBox, dot, side, unit, type Polygon } from '../shapes/plane.js';
import type { Cell } from './Cell.js';

/** All of them miss only when next to none of the cells is within the circle. */
const MOST_DRAWS = 200;

/** The outward normals of an octagon. */
const OCTAGON = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [unit(x, y)] : [])));

/** A point of some cells within `radius` of `centre`, evenly spread by area. */
export function randomPointIn(
  cells: readonly Cell[],
  centre: Vector,
  radius: number,
  random: () => number,
): Vector | undefined {
  const triangles: { corners: Polygon; areaSoFar: number }[] = [];
  let area = 0;
  for (const cell of cells) {
    if (distanceToBox(cell.box, centre) > radius) continue;
    const piece = OCTAGON.reduce<Polygon>(
      (polygon, normal) => cut(polygon, normal, dot(normal, centre) + radius),
      cell.corners,
    );
    for (let i = 2; i < piece.length; i++) {
      area += Math.abs(side(piece[0], piece[i - 1], piece[i])) / 2;
      triangles.push({ corners: [piece[0], piece[i - 1], piece[i]], areaSoFar: area });
    }
  }

  for (let draw = 0; draw < MOST_DRAWS && area > 0; draw++) {
    const share = random() * area;
    const [a, b, c] = triangles.find(({ areaSoFar }) => areaSoFar >= share)!.corners;
    const point = between(a, between(b, c, random()), Math.sqrt(random()));
    if (distance(point, centre) <= radius) return point;
  }
  return undefined;
}
