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

  copy(other: Vec): void {
    this.x = other.x;
    this.y = other.y;
  }

  clear(): void {
    this.x = this.y = 0;
  }

  get isZero(): boolean {
    return this.x === 0 && this.y === 0;
  }

  /** Goes from the world's axes to those of someone upright along `up` (x right, y up), or back again. */
  swapFrame(up: Vec): void {
    const { x, y } = this;
    this.x = y * up.x - x * up.y;
    this.y = x * up.x + y * up.y;
  }
}

/** `Math.hypot` is slow, and its last bit may differ between JavaScript engines. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** A copy to hand to a user. Adding 0 turns -0, which fails equality checks, into 0. */
export function vector(x: number, y: number): Vector {
  return { x: x + 0, y: y + 0 };
}
