import type Matter from 'matter-js';
import { hullPoints } from '../geometry/Convex.js';
import { lengthOf, type Vector } from '../geometry/Vector.js';
import type { Collider } from './Collider.js';
import { Shape } from './Shape.js';

/** Matter rounds a circle's vertices to three decimals, and scaling it multiplies that. */
const ROUNDNESS = 1e-3;

/** The convex parts of a collider's body, about its present pose. */
export function readShapes(collider: Collider): Shape[] {
  const { body, pose } = collider;
  // The first part of a compound body is its hull.
  const parts = body.parts.length > 1 ? body.parts.slice(1) : body.parts;
  return parts
    .filter(({ vertices }) => vertices.every(({ x, y }) => Number.isFinite(x + y)))
    .map((part, index) => {
      const circle = readCircle(part);
      const outline = circle ? [circle.centre] : part.vertices;
      const local = hullPoints(outline.map(({ x, y }) => ({ x: x - pose.x, y: y - pose.y })));
      return new Shape(collider, part, index, local, circle?.radius ?? 0);
    });
}

/** A true circle keeps ground normals smooth. `circleRadius` goes stale on scaled parts, so check it. */
function readCircle(part: Matter.Body): { centre: Vector; radius: number } | undefined {
  const { circleRadius, vertices, position } = part;
  if (!circleRadius) return undefined;
  const mean = {
    x: vertices.reduce((sum, { x }) => sum + x, 0) / vertices.length,
    y: vertices.reduce((sum, { y }) => sum + y, 0) / vertices.length,
  };
  const distances = vertices.map(({ x, y }) => lengthOf(x - mean.x, y - mean.y));
  const measured = Math.max(...distances);
  const tolerance = ROUNDNESS * Math.max(measured, 4);
  if (measured - Math.min(...distances) > tolerance) return undefined;
  return {
    centre: lengthOf(position.x - mean.x, position.y - mean.y) < tolerance ? position : mean,
    radius: Math.abs(circleRadius - measured) < tolerance ? circleRadius : measured,
  };
}
