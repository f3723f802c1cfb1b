import type { Vector } from '../../geometry/Vector.js';
import { compareShapes } from '../shapes/grow.js';
import { boxAround, cornersOf, cutToBox, overlap, type Box } from '../shapes/plane.js';
import { UNITS_PER_PIXEL, type Cell, type Corner } from './Cell.js';
import { mergeCells } from './mergeCells.js';
import { triangulate } from './triangulate.js';
import type { Wall } from './Wall.js';

/** The floor that some walls leave free in a square. It does not depend on the order of the walls. */
export function bakeTile(square: Box, walls: readonly Wall[]): Cell[] {
  const sorted = [...walls].sort((a, b) => compareShapes(a.shape, b.shape));
  const toGrid = ({ x, y }: Vector): Vector => ({
    x: Math.round((x - square.minX) * UNITS_PER_PIXEL),
    y: Math.round((y - square.minY) * UNITS_PER_PIXEL),
  });
  const zones = sorted
    .map((wall) => cutToBox(wall.zoneAmong(sorted), square).map(toGrid))
    .filter((zone) => zone.length > 2);

  if (zones.length === 0) {
    const corners = cornersOf(square).map((point) => placed(point, walls));
    return [{ corners, box: square, portals: [], island: 0 }];
  }
  const triangulation = triangulate(zones, (square.maxX - square.minX) * UNITS_PER_PIXEL);
  const corners = triangulation.points.map(({ x, y }, i) => {
    const point = { x: square.minX + x / UNITS_PER_PIXEL, y: square.minY + y / UNITS_PER_PIXEL };
    return i < 4 ? placed(point, walls) : { x: point.x, y: point.y, touchesWall: true };
  });
  return mergeCells(triangulation, corners);
}

/** A corner of the square itself, which a wall of the next tile may touch. */
function placed({ x, y }: Vector, walls: readonly Wall[]): Corner {
  const spot = boxAround([{ x, y }]);
  return { x, y, touchesWall: walls.some((wall) => overlap(wall.box, spot)) };
}
