import { cos, sin } from '../geometry/trig.js';
import { vector, type Vector } from '../geometry/Vector.js';

/** The vector (x, y), turned clockwise on the screen. */
export function rotate(x: number, y: number, angle: number): Vector {
  if (angle === 0) return vector(x, y);
  return vector(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle));
}
