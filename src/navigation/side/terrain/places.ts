import { lengthOf, type Vector } from '../../../geometry/Vector.js';
import { distance } from '../../shapes/plane.js';
import { Span } from './Span.js';
import type { Terrain } from './Terrain.js';

export interface Place {
  span: Span;
  point: Vector;
}

/** The safe place to be that is nearest to a point. */
export function placeNear(terrain: Terrain, point: Vector, mustStand = false): Place | undefined {
  const { height } = terrain.settings;
  const measure = (span: Span): number =>
    span.isHazard || (mustStand && span.gait === 'crawl')
      ? Infinity
      : remoteness(span.nearest(point), point, height);
  const span = terrain.spanNear(point, measure, height / 2);
  return span && placeOn(span, point, height);
}

/** On a slope, the place straight above or below the point, if that is as good as the perpendicular. */
export function placeOn(span: Span, point: Vector, height: number): Place {
  const [plumb, nearest] = [span.safeAt(point.x), span.safeAt(span.nearest(point).x)];
  const isPlumb = remoteness(plumb, point, 2 * height) <= remoteness(nearest, point, 2 * height);
  return { span, point: isPlumb ? plumb : nearest };
}

/** Where a character at a point is, or will come down. */
export function placeUnder(terrain: Terrain, point: Vector, standsOnTheLevel: boolean): Place | undefined {
  const awayFrom = (span: Span): number => distance(span.nearest(point), point);
  const near = terrain.spanNear(point, awayFrom);
  if (!near) return undefined;
  const isOnIt = awayFrom(near) <= terrain.settings.width / 4;
  if (!isOnIt && terrain.isInWater(point)) return { span: Span.at(point, 'dive'), point };
  // Held up by something that is not ground, such as a V of steep slopes: it can only jump from there.
  if (!isOnIt && standsOnTheLevel) return { span: Span.at(point, 'walk'), point };
  const span = isOnIt ? near : (terrain.spanBelow(point) ?? near);
  return { span, point: span.at(point.x) };
}

/** How far a point is from a standing character. Its feet and its head are almost as near as its centre. */
export function remoteness(centre: Vector, point: Vector, height: number): number {
  const above = Math.abs(point.y - centre.y);
  const within = Math.min(above, height / 2);
  return lengthOf(point.x - centre.x, above - within) + within / 8;
}
