import type { Graphics } from 'pixi.js';
import type { Vector } from '../geometry/Vector.js';

export const LINE_WIDTH = 1.5;

/** Adds an open line through `points` to the path. */
export function traceLine(graphics: Graphics, points: readonly Readonly<Vector>[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? graphics.moveTo(x, y) : graphics.lineTo(x, y)));
}
