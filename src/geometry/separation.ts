import type { Capsule } from './Capsule.js';
import { isRound, nextVertex, STRIDE, type Convex } from './Convex.js';
import { clamp } from './scalars.js';
import { EPSILON } from './tolerances.js';

/** How a capsule centred on (x, y) stands to one shape. */
export class Separation {
  x = 0;
  y = 0;
  /** The distance between them; negative in overlap. -Infinity until measured. */
  gap = -Infinity;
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
  const { upX, upY, half, radius } = capsule;
  const { points } = shape;
  const { x, y } = out;

  // The separating axes are the polygon's normals and the two sides of the spine.
  let faceGap = -Infinity;
  let face = 0;
  let leftmost = Infinity;
  let left = 0;
  let rightmost = -Infinity;
  let right = 0;
  for (let i = 0; i < points.length; i += STRIDE) {
    const toX = points[i] - x;
    const toY = points[i + 1] - y;
    const normalX = points[i + 2];
    const normalY = points[i + 3];
    const gap = -(toX * normalX + toY * normalY) - half * Math.abs(normalX * upX + normalY * upY);
    if (gap > faceGap) {
      faceGap = gap;
      face = i;
    }
    const across = toY * upX - toX * upY;
    if (across < leftmost) {
      leftmost = across;
      left = i;
    }
    if (across > rightmost) {
      rightmost = across;
      right = i;
    }
  }

  const sideGap = Math.max(leftmost, -rightmost);
  if (sideGap > faceGap + EPSILON) {
    const side = leftmost > -rightmost ? -1 : 1;
    setCorner(shape, side < 0 ? left : right, out);
    out.gap = sideGap - radius;
    out.normalX = -upY * side;
    out.normalY = upX * side;
    if (sideGap > EPSILON) measureToPoint(capsule, out);
    return;
  }

  const normalX = points[face + 2];
  const normalY = points[face + 3];
  const next = nextVertex(shape, face);
  // Against a face parallel to the spine, take the end by the feet.
  const end = normalX * upX + normalY * upY < -EPSILON ? half : -half;
  const along = (y + upY * end - points[face + 1]) * normalX - (x + upX * end - points[face]) * normalY;
  const length = (points[next + 1] - points[face + 1]) * normalX - (points[next] - points[face]) * normalY;
  if (faceGap > EPSILON && (along < 0 || along > length)) {
    setCorner(shape, along < 0 ? face : next, out);
    measureToPoint(capsule, out);
    return;
  }
  out.gap = faceGap - radius;
  out.normalX = normalX;
  out.normalY = normalY;
  out.pointX = points[face] - normalY * clamp(along, 0, length);
  out.pointY = points[face + 1] + normalX * clamp(along, 0, length);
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
function measureToPoint(capsule: Capsule, out: Separation): void {
  const { upX, upY, half } = capsule;
  const fromX = out.x - out.pointX;
  const fromY = out.y - out.pointY;
  const along = clamp(fromX * upX + fromY * upY, -half, half);
  const awayX = fromX - upX * along;
  const awayY = fromY - upY * along;
  const distance = Math.sqrt(awayX * awayX + awayY * awayY);
  out.gap = distance - capsule.radius;
  // A point on the spine itself has no direction: leave sideways.
  out.normalX = distance > EPSILON ? awayX / distance : -upY;
  out.normalY = distance > EPSILON ? awayY / distance : upX;
}

function separateFromRound(capsule: Capsule, shape: Convex, out: Separation): void {
  const { upX, upY, half } = capsule;
  const { points } = shape;
  const last = points.length - STRIDE;
  const axisX = points[last] - points[0];
  const axisY = points[last + 1] - points[1];
  const lengthSquared = axisX * axisX + axisY * axisY;

  // The share of the way along the shape's own spine that is nearest to the capsule's.
  let share = 0;
  if (lengthSquared > EPSILON) {
    const fromX = out.x - points[0];
    const fromY = out.y - points[1];
    const cross = upX * axisY - upY * axisX;
    const crossing = Math.abs(cross) > EPSILON ? (axisX * fromY - axisY * fromX) / cross : 0;
    const along = clamp(crossing, -half, half);
    share = clamp(((fromX + upX * along) * axisX + (fromY + upY * along) * axisY) / lengthSquared, 0, 1);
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
