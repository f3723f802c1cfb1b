/** An axis-aligned bounding box. */
export class Box {
  minX = Infinity;
  minY = Infinity;
  maxX = -Infinity;
  maxY = -Infinity;

  clear(): void {
    this.minX = this.minY = Infinity;
    this.maxX = this.maxY = -Infinity;
  }

  copy(other: Box): void {
    this.minX = other.minX;
    this.minY = other.minY;
    this.maxX = other.maxX;
    this.maxY = other.maxY;
  }

  include(other: Box): void {
    this.minX = Math.min(this.minX, other.minX);
    this.minY = Math.min(this.minY, other.minY);
    this.maxX = Math.max(this.maxX, other.maxX);
    this.maxY = Math.max(this.maxY, other.maxY);
  }

  /** Becomes the box round two points. */
  span(x1: number, y1: number, x2: number, y2: number): void {
    this.minX = Math.min(x1, x2);
    this.minY = Math.min(y1, y2);
    this.maxX = Math.max(x1, x2);
    this.maxY = Math.max(y1, y2);
  }

  grow(x: number, y: number): void {
    this.minX -= x;
    this.minY -= y;
    this.maxX += x;
    this.maxY += y;
  }

  overlaps(other: Box): boolean {
    return (
      this.minX <= other.maxX && other.minX <= this.maxX && this.minY <= other.maxY && other.minY <= this.maxY
    );
  }

  contains(other: Box): boolean {
    return (
      this.minX <= other.minX && other.maxX <= this.maxX && this.minY <= other.minY && other.maxY <= this.maxY
    );
  }
}
