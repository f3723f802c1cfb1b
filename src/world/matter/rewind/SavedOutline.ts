import type Matter from 'matter-js';
import { blankNumbers } from '../../../core/blankNumbers.js';
import type { Vector } from '../../../geometry/Vector.js';

/** The very vertices and axes that a body had: Matter knows a contact by its vertex, and we an outline by its axes. */
export class SavedOutline {
  private readonly vertices: Vector[];
  private readonly axes: Vector[];
  /** The x and y of each vertex, and then of each axis. */
  private readonly numbers: number[];

  constructor({ vertices, axes }: Matter.Body) {
    this.vertices = vertices;
    this.axes = axes!;
    this.numbers = blankNumbers(2 * (vertices.length + this.axes.length));
    copyPoints(vertices, this.numbers, 0);
    copyPoints(this.axes, this.numbers, 2 * vertices.length);
  }

  restore(body: Matter.Body): void {
    const { vertices, axes, numbers } = this;
    body.vertices = vertices;
    body.axes = axes;
    setPoints(vertices, numbers, 0);
    setPoints(axes, numbers, 2 * vertices.length);
  }
}

function copyPoints(points: readonly Vector[], numbers: number[], start: number): void {
  for (let i = 0; i < points.length; i++) {
    numbers[start + 2 * i] = points[i].x;
    numbers[start + 2 * i + 1] = points[i].y;
  }
}

function setPoints(points: readonly Vector[], numbers: readonly number[], start: number): void {
  for (let i = 0; i < points.length; i++) {
    points[i].x = numbers[start + 2 * i];
    points[i].y = numbers[start + 2 * i + 1];
  }
}
