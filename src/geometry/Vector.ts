/** A point or a direction. In the world, y points down; on a stick, up. */
export interface Vector {
  x: number;
  y: number;
}
