/** A point or a direction. In the world, y points down; on a stick, up. */
export interface Vector {
  x: number;
  y: number;
}

/**
 * A reusable vector for hot code. It has a class of its own because V8 boxes the numbers of every
 * `{ x, y }` literal in the program once any one of them holds something else.
 */
export class Vec implements Vector {
  x = 0;
  y = 0;

  set(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }
}

/** `Math.hypot` is slow, and its last bit differs between JavaScript engines. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** A copy to hand to a user. Adding 0 turns -0, which fails equality checks, into 0. */
export function vector(x: number, y: number): Vector {
  return { x: x + 0, y: y + 0 };
}
