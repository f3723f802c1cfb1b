import type { Capsule } from './Capsule.js';
import { isRound, nextVertex, STRIDE, type Convex } from './Convex.js';
import { EPSILON } from './tolerances.js';

/** How a capsule centred on (x, y) stands to one shape. */
export class Separation {
  /** NaN until measured. */
  x = NaN;
  y = 0;
  /** The distance between them; negative in overlap. */
  gap = 0;
  /** The way out, from the shape toward the capsule. */
  normalX = 0;
  normalY = 0;
  /** The nearest point of the shape. */
  pointX = 0;
  pointY = 0;
  /** Where in the shape's `points` the nearest edge starts, or the nearest corner is. */
  feature = 0;
  onCorner = false;
}

/** Measures `shape` against `capsule` as if that were centred on (`out.x`, `out.y`). */
export function separate(capsule: Capsule, shape: Convex, out: Separation): void {
  if (isRound(shape)) separateFromRound(capsule, shape, out);
  else separateFromPolygon(capsule, shape, out);
}

function separateFromPolygon(capsule: Capsule, shape: Convex, out: Separation): void {
  const { half, radius } = capsule;
  const { points, size } = shape;
  const { x, y } = out;

  // The separating axes are the polygon's normals and the two sides of the spine.
  let faceGap = -Infinity;
  let face = 0;
  let left = 0;
  let right = 0;
  for (let i = 0; i < size; i += STRIDE) {
    const normalY = points[i + 3];
    const gap = (x - points[i]) * points[i + 2] + (y - points[i + 1]) * normalY - half * Math.abs(normalY);
    if (gap > faceGap) {
      faceGap = gap;
      face = i;
    }
    if (points[i] < points[left]) left = i;
    if (points[i] > points[right]) right = i;
  }

  const isToTheRight = points[left] - x > x - points[right];
  const sideGap = isToTheRight ? points[left] - x : x - points[right];
  if (sideGap > faceGap + EPSILON) {
    setCorner(shape, isToTheRight ? left : right, out);
    out.gap = sideGap - radius;
    out.normalX = isToTheRight ? -1 : 1;
    out.normalY = 0;
    if (sideGap > EPSILON) measureToPoint(capsule, out);
    return;
  }

  const next = nextVertex(shape, face);
  const edgeX = points[next] - points[face];
  const edgeY = points[next + 1] - points[face + 1];
  // Against a face parallel to the spine, take the lower end.
  const endY = points[face + 3] < -EPSILON ? y + half : y - half;
  const share =
    ((x - points[face]) * edgeX + (endY - points[face + 1]) * edgeY) / (edgeX * edgeX + edgeY * edgeY);
  if (faceGap > EPSILON && (share < 0 || share > 1)) {
    setCorner(shape, share < 0 ? face : next, out);
    measureToPoint(capsule, out);
    return;
  }
  const along = Math.min(Math.max(share, 0), 1);
  out.gap = faceGap - radius;
  out.normalX = points[face + 2];
  out.normalY = points[face + 3];
  out.pointX = points[face] + edgeX * along;
  out.pointY = points[face + 1] + edgeY * along;
  out.feature = face;
  out.onCorner = false;
}

function setCorner(shape: Convex, corner: number, out: Separation): void {
  out.pointX = shape.points[corner];
  out.pointY = shape.points[corner + 1];
  out.feature = corner;
  out.onCorner = true;
}

/** Fills in the gap and normal for the point already in `out`. */
function measureToPoint({ half, radius }: Capsule, out: Separation): void {
  const awayX = out.x - out.pointX;
  const fromY = out.y - out.pointY;
  const awayY = fromY - Math.min(Math.max(fromY, -half), half);
  const distance = Math.sqrt(awayX * awayX + awayY * awayY);
  out.gap = distance - radius;
  // A point on the spine itself has no direction: leave sideways.
  out.normalX = distance > EPSILON ? awayX / distance : 1;
  out.normalY = distance > EPSILON ? awayY / distance : 0;
}

function separateFromRound(capsule: Capsule, shape: Convex, out: Separation): void {
  const { half } = capsule;
  const { points } = shape;
  const last = shape.size - STRIDE;
  const axisX = points[last] - points[0];
  const axisY = points[last + 1] - points[1];
  const lengthSquared = axisX * axisX + axisY * axisY;

  // The share of the way along the shape's own spine that is nearest to the capsule's.
  let share = 0;
  if (lengthSquared > EPSILON) {
    const fromX = out.x - points[0];
    const fromY = out.y - points[1];
    const crossing = Math.abs(axisX) > EPSILON ? (axisY * fromX) / axisX - fromY : 0;
    const nearestY = fromY + Math.min(Math.max(crossing, -half), half);
    share = Math.min(Math.max((fromX * axisX + nearestY * axisY) / lengthSquared, 0), 1);
  }
  out.pointX = points[0] + axisX * share;
  out.pointY = points[1] + axisY * share;
  out.feature = 0;
  out.onCorner = false;
  measureToPoint(capsule, out);
  out.gap -= shape.radius;
  out.pointX += out.normalX * shape.radius;
  out.pointY += out.normalY * shape.radius;
}
