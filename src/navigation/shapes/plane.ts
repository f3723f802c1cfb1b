import { clamp } from '../../geometry/scalars.js';
import { lengthOf, type Vector } from '../../geometry/Vector.js';

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** Convex, and wound so that `side` is positive inside it. */
export type Polygon = readonly Vector[];

/** Meshes reach this many pixels from the origin each way. */
export const EXTENT = 2 ** 26;

/** Brings in a point so far out that distances to it would all be equal, or overflow. */
export function withinExtent({ x, y }: Vector): Vector {
  return { x: clamp(x, -EXTENT, EXTENT), y: clamp(y, -EXTENT, EXTENT) };
}

export function distance(a: Vector, b: Vector): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y;
}

/** The unit vector along (x, y), or zero. */
export function unit(x: number, y: number): Vector {
  const length = lengthOf(x, y) || 1;
  return { x: x / length, y: y / length };
}

export function toward(from: Vector, to: Vector): Vector {
  return unit(to.x - from.x, to.y - from.y);
}

export function moved(point: Vector, direction: Vector, length: number): Vector {
  return { x: point.x + direction.x * length, y: point.y + direction.y * length };
}

export function between(a: Vector, b: Vector, share: number): Vector {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function copy({ x, y }: Vector): Vector {
  return { x, y };
}

/** Which side of the line a → b a point is on. The positive side is called left; 0 is on the line. */
export function side(a: Vector, b: Vector, point: Vector): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function nearestOnSegment(a: Vector, b: Vector, point: Vector): Vector {
  const x = b.x - a.x;
  const y = b.y - a.y;
  return between(a, b, clamp(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1), 0, 1));
}

export function distanceToSegment(a: Vector, b: Vector, point: Vector): number {
  return distance(nearestOnSegment(a, b, point), point);
}

export function nearestOnRim(polygon: Polygon, point: Vector): Vector {
  let nearest = polygon[0];
  polygon.forEach((corner, i) => {
    const candidate = nearestOnSegment(corner, polygon[(i + 1) % polygon.length], point);
    if (distance(candidate, point) < distance(nearest, point)) nearest = candidate;
  });
  return nearest;
}

export function contains(polygon: Polygon, point: Vector): boolean {
  for (let i = 0, last = polygon.length - 1; i < polygon.length; last = i++) {
    if (side(polygon[last], polygon[i], point) < 0) return false;
  }
  return true;
}

export function lengthAlong(line: readonly Vector[]): number {
  let length = 0;
  for (let i = 1; i < line.length; i++) length += distance(line[i - 1], line[i]);
  return length;
}

/** The part of a polygon where `dot(normal, point) <= limit`. */
export function cut(polygon: Polygon, normal: Vector, limit: number): Polygon {
  if (polygon.every((corner) => dot(normal, corner) <= limit)) return polygon;
  const kept: Vector[] = [];
  polygon.forEach((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    const overA = dot(normal, a) - limit;
    const overB = dot(normal, b) - limit;
    if (overA <= 0) kept.push(a);
    if (overA * overB < 0) kept.push(between(a, b, overA / (overA - overB)));
  });
  return kept;
}

export function cutToBox(polygon: Polygon, box: Box): Polygon {
  const column = cut(cut(polygon, { x: -1, y: 0 }, -box.minX), { x: 1, y: 0 }, box.maxX);
  return cut(cut(column, { x: 0, y: -1 }, -box.minY), { x: 0, y: 1 }, box.maxY);
}

export function boxAround(points: readonly Vector[], margin = 0): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of points) {
    box.minX = Math.min(box.minX, x);
    box.minY = Math.min(box.minY, y);
    box.maxX = Math.max(box.maxX, x);
    box.maxY = Math.max(box.maxY, y);
  }
  return widened(box, margin);
}

export function widened({ minX, minY, maxX, maxY }: Box, margin: number): Box {
  return { minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin };
}

export function shifted({ minX, minY, maxX, maxY }: Box, { x, y }: Vector): Box {
  return { minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y };
}

export function cornersOf({ minX, minY, maxX, maxY }: Box): Vector[] {
  return [
    { x: minX, y: minY },
    { x: maxX, y: minY },
    { x: maxX, y: maxY },
    { x: minX, y: maxY },
  ];
}

/** Boxes that only touch overlap too. */
export function overlap(a: Box, b: Box): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.minX <= inner.minX &&
    outer.maxX >= inner.maxX &&
    outer.minY <= inner.minY &&
    outer.maxY >= inner.maxY
  );
}

export function distanceToBox(box: Box, point: Vector): number {
  return distance(point, { x: clamp(point.x, box.minX, box.maxX), y: clamp(point.y, box.minY, box.maxY) });
}
