import type { Capsule } from './Capsule.js';
import { STRIDE, type Convex } from './Convex.js';
import { separate, type Separation } from './separation.js';
import { EPSILON, GRAZE, SKIN } from './tolerances.js';

/** A straight move of a capsule's centre. */
export class Path {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  /** How much of the move is free. Each hit lowers it. */
  fraction = 1;
  /** The gap at which the move stops. */
  clearance = SKIN;
}

const ARRIVED = 1e-6;
const MAX_ADVANCES = 32;

/**
 * Finds whether the capsule meets `shape` within `path.fraction`. If so, lowers that and leaves the
 * contact in `at`. The gap to a convex shape is convex along a line, so advancing to the plane of
 * each measurement never overshoots: a face takes one advance, and a corner a few.
 */
export function sweep(capsule: Capsule, path: Path, shape: Convex, at: Separation): boolean {
  if (staysBehindPlane(path, at) || passesBy(capsule, path, shape)) return false;

  let fraction = 0;
  for (let advances = 0; ; advances++) {
    const x = path.x + path.dx * fraction;
    const y = path.y + path.dy * fraction;
    if (at.x !== x || at.y !== y) {
      at.x = x;
      at.y = y;
      separate(capsule, shape, at);
    }
    const closing = -(at.normalX * path.dx + at.normalY * path.dy);
    if (closing <= EPSILON) return false;
    const room = at.gap - path.clearance;
    if (room <= ARRIVED || advances === MAX_ADVANCES) break;
    fraction += room / closing;
    if (fraction >= path.fraction) return false;
  }
  if (fraction >= path.fraction) return false;
  path.fraction = fraction;
  return true;
}

/** Any earlier measurement is a plane that the whole shape lies behind. */
function staysBehindPlane(path: Path, at: Separation): boolean {
  const start = at.gap + at.normalX * (path.x - at.x) + at.normalY * (path.y - at.y);
  const end = start + (at.normalX * path.dx + at.normalY * path.dy) * path.fraction;
  return Math.min(start, end) >= path.clearance - EPSILON;
}

/** Whether the shape lies wholly to one side of the band that the capsule sweeps. */
function passesBy(capsule: Capsule, path: Path, shape: Convex): boolean {
  const length = Math.sqrt(path.dx * path.dx + path.dy * path.dy);
  if (length === 0) return true;
  const acrossX = -path.dy / length;
  const acrossY = path.dx / length;
  const spine = capsule.half * Math.abs(acrossY);
  const halfBand = spine + capsule.radius + shape.radius + Math.min(path.clearance, -GRAZE);

  const { points, size } = shape;
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < size; i += STRIDE) {
    const across = (points[i] - path.x) * acrossX + (points[i + 1] - path.y) * acrossY;
    if (across < min) min = across;
    if (across > max) max = across;
  }
  return min >= halfBand || max <= -halfBand;
}
