// A second opinion on where a character is. It shares no code with the package, and reads
// Matter's world vertices where the package keeps shapes of its own.
import Matter from 'matter-js';
import { distance } from './shapes.js';

const { add, sub, mult, cross } = Matter.Vector;

function distanceToSegment(point, a, b) {
  const [x, y, dx, dy] = [point.x - a.x, point.y - a.y, b.x - a.x, b.y - a.y];
  const share = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
  return Math.sqrt((x - dx * share) ** 2 + (y - dy * share) ** 2);
}

/** The gap between the segment and the vertices, measured across the line from `from` to `to`. */
function gapAcross(from, to, a, b, vertices) {
  const [x, y] = [to.y - from.y, from.x - to.x];
  const length = Math.sqrt(x * x + y * y);
  if (length < 1e-9) return -Infinity;
  let [least, most] = [Infinity, -Infinity];
  for (const vertex of vertices) {
    const offset = (vertex.x - a.x) * x + (vertex.y - a.y) * y;
    least = Math.min(least, offset);
    most = Math.max(most, offset);
  }
  const end = (b.x - a.x) * x + (b.y - a.y) * y;
  return Math.max(Math.min(0, end) - most, least - Math.max(0, end)) / length;
}

const edgesOf = (vertices) => vertices.map((vertex, i) => [vertex, vertices[(i + 1) % vertices.length]]);

/** The outline of a compound body is its parts; `parts[0]` is only their hull. */
export const partsOf = (body) => (body.parts.length > 1 ? body.parts.slice(1) : body.parts);

/** Negative when the segment cuts the convex part: then it is the shortest way out. Exact below `radius`. */
function gapToPart(a, b, radius, { vertices, position, circleRadius }) {
  if (circleRadius) return distanceToSegment(position, a, b) - circleRadius;
  let widest = gapAcross(a, b, a, b, vertices);
  for (let i = 0; i < vertices.length && widest < radius; i++) {
    widest = Math.max(widest, gapAcross(vertices[i], vertices[(i + 1) % vertices.length], a, b, vertices));
  }
  if (widest <= 0 || widest >= radius) return widest;
  return edgesOf(vertices).reduce(
    (gap, [from, to]) =>
      Math.min(
        gap,
        distanceToSegment(a, from, to),
        distanceToSegment(b, from, to),
        distanceToSegment(from, a, b),
      ),
    Infinity,
  );
}

/** A controller's shape: all points within `radius` of the segment from `foot` to `head`. */
export function capsuleOf({ position, up, width, height, view }) {
  const half = view === 'top-down' ? 0 : (height - width) / 2;
  return { foot: sub(position, mult(up, half)), head: add(position, mult(up, half)), radius: width / 2 };
}

/** How deep the capsule is inside the deepest of `bodies`; 0 when it is clear of them all. */
export function penetration({ foot, head, radius }, bodies) {
  let deepest = 0;
  for (const body of bodies) {
    for (const part of partsOf(body))
      deepest = Math.max(deepest, radius - gapToPart(foot, head, radius, part));
  }
  return deepest;
}

/**
 * Whether a centre that went from `from` to `to` must have passed through `body`: the straight line
 * cuts an edge, and the way round either end of that edge is longer than `longestWay`.
 */
export function crosses(from, to, body, longestWay) {
  const splits = (a, b, p, q) => cross(sub(b, a), sub(p, a)) * cross(sub(b, a), sub(q, a)) < 0;
  const tooFar = (corner) => distance(from, corner) + distance(corner, to) > longestWay;
  return partsOf(body)
    .flatMap((part) => edgesOf(part.vertices))
    .some(([a, b]) => splits(from, to, a, b) && splits(a, b, from, to) && tooFar(a) && tooFar(b));
}
