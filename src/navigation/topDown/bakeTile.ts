import type { Vector } from '../../geometry/Vector.js';
import { compareShapes } from '../shapes/grow.js';
import { boxAround, cornersOf, cutToBox, overlap, type Box } from '../shapes/plane.js';
import type { Steps } from '../steps.js';
import { Cell, UNITS_PER_PIXEL, type Corner } from './Cell.js';
import { mergeCells } from './mergeCells.js';
import type { Obstacle } from './Obstacle.js';
import { triangulate, type Layer } from './triangulate.js';

/** About how many microseconds it takes to cut a zone to the square, and to merge the cells round a corner. */
const CUTTING = 10;
const MERGING = 1;

/** The cells that some obstacles leave in a square. They do not depend on the order of the obstacles. */
export function* bakeTile(square: Box, obstacles: readonly Obstacle[]): Steps<Cell[]> {
  const sorted = [...obstacles].sort(
    (a, b) => compareCosts(a.cost, b.cost) || compareShapes(a.shape, b.shape),
  );
  const toGrid = ({ x, y }: Vector): Vector => ({
    x: Math.round((x - square.minX) * UNITS_PER_PIXEL),
    y: Math.round((y - square.minY) * UNITS_PER_PIXEL),
  });
  const layers: Layer[] = [];
  for (const obstacle of sorted) {
    const { cost } = obstacle;
    const zone = cutToBox(obstacle.zoneAmong(sorted), square).map(toGrid);
    yield CUTTING;
    if (zone.length < 3) continue;
    if (layers.at(-1)?.cost !== cost) layers.push({ cost, zones: [] });
    layers.at(-1)!.zones.push(zone);
  }

  if (layers.length === 0)
    return [
      new Cell(
        cornersOf(square).map((point) => placed(point, obstacles)),
        1,
      ),
    ];
  const triangulation = yield* triangulate(layers, (square.maxX - square.minX) * UNITS_PER_PIXEL);
  const corners = triangulation.points.map(({ x, y }, i) => {
    const point = { x: square.minX + x / UNITS_PER_PIXEL, y: square.minY + y / UNITS_PER_PIXEL };
    return i < 4 ? placed(point, obstacles) : { x: point.x, y: point.y, touchesWall: true };
  });
  const cells = mergeCells(triangulation, corners);
  yield MERGING * corners.length;
  return cells;
}

/** Walls come first, and then the dearest. */
function compareCosts(a: Obstacle['cost'], b: Obstacle['cost']): number {
  if (a === b) return 0;
  return a === 'wall' || (b !== 'wall' && a > b) ? -1 : 1;
}

/** A corner of the square itself, which an obstacle of the next tile may touch. */
function placed({ x, y }: Vector, obstacles: readonly Obstacle[]): Corner {
  const spot = boxAround([{ x, y }]);
  return { x, y, touchesWall: obstacles.some(({ box }) => overlap(box, spot)) };
}
