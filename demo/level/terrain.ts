import Matter from 'matter-js';
import { setSurface, type Vector } from 'matter-character';

export const TILE = 32;

/** A rectangle, by its top left corner. */
export interface Box extends Vector {
  width: number;
  height: number;
}

/** Ground under a line of points that runs from left to right. */
export interface Hill {
  surface: Vector[];
  bottom: number;
  /** The x of each end that stands exposed, for the picture. */
  cliffs?: number[];
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function points(...pairs: [x: number, y: number][]): Vector[] {
  return pairs.map(([x, y]) => ({ x, y }));
}

/** `count` points from `from` to `to`, bowed upward by `rise` in the middle. */
export function arc(from: [number, number], to: [number, number], count: number, rise = 0): Vector[] {
  return Array.from({ length: count }, (_, index) => {
    const share = index / (count - 1);
    return {
      x: from[0] + (to[0] - from[0]) * share,
      y: from[1] + (to[1] - from[1]) * share - rise * 4 * share * (1 - share),
    };
  });
}

/** A smooth line through crests and hollows, made of short segments. */
export function curve(...stops: [x: number, y: number][]): Vector[] {
  const line = points(stops[0]);
  for (let stop = 1; stop < stops.length; stop++) {
    const [[x0, y0], [x1, y1]] = [stops[stop - 1], stops[stop]];
    const segments = Math.ceil((x1 - x0) / 16);
    for (let index = 1; index <= segments; index++) {
      const share = index / segments;
      line.push({ x: x0 + (x1 - x0) * share, y: y0 + ((y1 - y0) * (1 - Math.cos(share * Math.PI))) / 2 });
    }
  }
  return line;
}

export function tiles(x: number, y: number, columns: number, rows: number): Box[] {
  return Array.from({ length: columns * rows }, (_, index) =>
    box(x + (index % columns) * TILE, y + Math.floor(index / columns) * TILE, TILE, TILE),
  );
}

/** Steps of 24 × 12 that rise from (x, y), to the right or, with a `direction` of −1, to the left. */
export function stairs(x: number, y: number, steps: number, direction: 1 | -1 = 1): Box[] {
  return Array.from({ length: steps }, (_, step) =>
    box(direction > 0 ? x + step * 24 : x - steps * 24, y - (step + 1) * 12, (steps - step) * 24, 12),
  );
}

export function boxBody(
  { x, y, width, height }: Box,
  options: Matter.IChamferableBodyDefinition = {},
): Matter.Body {
  return Matter.Bodies.rectangle(x + width / 2, y + height / 2, width, height, {
    isStatic: true,
    ...options,
  });
}

/** A box with a surface: one-way, a conveyor, ice, or a height. */
export function surfaceBody(area: Box, surface: Parameters<typeof setSurface>[1]): Matter.Body {
  const body = boxBody(area);
  setSurface(body, surface);
  return body;
}

/** A static body with exactly these corners, which must be convex. */
export function polygonBody(corners: Vector[]): Matter.Body {
  const { x, y } = Matter.Vertices.centre(corners);
  return Matter.Bodies.fromVertices(x, y, [corners], { isStatic: true });
}

/** One convex body under each segment. */
export function hillBodies({ surface, bottom }: Hill): Matter.Body[] {
  return surface.slice(1).map((right, index) => {
    const left = surface[index];
    return polygonBody([left, right, { x: right.x, y: bottom }, { x: left.x, y: bottom }]);
  });
}

/** The height of a hill's surface at `x`. */
export function heightAt({ surface }: Hill, x: number): number {
  const index = Math.max(
    1,
    surface.findIndex((point) => point.x >= x),
  );
  const [left, right] = [surface[index - 1], surface[index]];
  return left.y + ((right.y - left.y) * (x - left.x)) / (right.x - left.x);
}

export function contains({ x, y, width, height }: Box, point: Vector): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Puts a dynamic body at a point, upright and at rest. */
export function putAt(body: Matter.Body, point: Vector): void {
  Matter.Body.setPosition(body, point);
  Matter.Body.setAngle(body, 0);
  Matter.Body.setVelocity(body, { x: 0, y: 0 });
  Matter.Body.setAngularVelocity(body, 0);
}
