// A second opinion on where a character is. It shares no code with the package, and reads
// Matter's world vertices where the package keeps shapes of its own.
import Matter from 'matter-js';
import { distance } from './shapes.js';

const { add, sub, mult, dot, cross, normalise, perp } = Matter.Vector;

function distanceToSegment(point, a, b) {
  const along = sub(b, a);
  const share = Math.min(1, Math.max(0, dot(sub(point, a), along) / (dot(along, along) || 1)));
  return distance(point, add(a, mult(along, share)));
}

const edgesOf = (vertices) => vertices.map((vertex, i) => [vertex, vertices[(i + 1) % vertices.length]]);

/** The outline of a compound body is its parts; `parts[0]` is only their hull. */
export const partsOf = (body) => (body.parts.length > 1 ? body.parts.slice(1) : body.parts);

/** Negative when the segment cuts the convex part: then it is the shortest way out. */
function gapToPart(a, b, part) {
  if (part.circleRadius) return distanceToSegment(part.position, a, b) - part.circleRadius;
  const edges = edgesOf(part.vertices);
  const separations = [...edges, [a, b]]
    .filter(([from, to]) => distance(from, to) > 1e-9)
    .map(([from, to]) => {
      const axis = perp(normalise(sub(to, from)));
      const ours = [0, dot(sub(b, a), axis)];
      const theirs = part.vertices.map((vertex) => dot(sub(vertex, a), axis));
      return Math.max(Math.min(...ours) - Math.max(...theirs), Math.min(...theirs) - Math.max(...ours));
    });
  if (Math.max(...separations) <= 0) return Math.max(...separations);
  return Math.min(
    ...edges.flatMap(([from, to]) => [
      distanceToSegment(a, from, to),
      distanceToSegment(b, from, to),
      distanceToSegment(from, a, b),
    ]),
  );
}

/** A controller's shape: all points within `radius` of the segment from `foot` to `head`. */
export function capsuleOf({ position, up, width, height, view }) {
  const half = view === 'top-down' ? 0 : (height - width) / 2;
  return { foot: sub(position, mult(up, half)), head: add(position, mult(up, half)), radius: width / 2 };
}

/** How deep the capsule is inside the deepest of `bodies`; 0 when it is clear of them all. */
export function penetration({ foot, head, radius }, bodies) {
  const beyond = (bounds, axis) =>
    bounds.min[axis] > Math.max(foot[axis], head[axis]) + 2 * radius ||
    bounds.max[axis] < Math.min(foot[axis], head[axis]) - 2 * radius;
  let deepest = 0;
  for (const part of bodies.flatMap(partsOf)) {
    if (!part.circleRadius && (beyond(part.bounds, 'x') || beyond(part.bounds, 'y'))) continue;
    deepest = Math.max(deepest, radius - gapToPart(foot, head, part));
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
