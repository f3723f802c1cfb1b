import type Matter from 'matter-js';
import type { Vector } from '../../geometry/Vector.js';

/** A static convex body. `corners` are offsets from `anchor`, since Matter's centroid loses digits far from the origin. */
export function staticPolygon(
  matter: typeof Matter,
  anchor: Vector,
  corners: Vector[],
  label = 'Body',
): Matter.Body {
  const centre = matter.Vertices.centre(corners);
  const position = { x: anchor.x + centre.x, y: anchor.y + centre.y };
  return matter.Body.create({ label, isStatic: true, position, vertices: corners });
}

/** One body of several convex parts, or the part itself if there is only one. */
export function staticCompound(matter: typeof Matter, parts: Matter.Body[], label: string): Matter.Body {
  return parts.length === 1 ? parts[0] : matter.Body.create({ label, isStatic: true, parts });
}

export function staticCircle(matter: typeof Matter, { x, y }: Vector, radius: number): Matter.Body {
  return matter.Bodies.circle(x, y, radius, { isStatic: true });
}
