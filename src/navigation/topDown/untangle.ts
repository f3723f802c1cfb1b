import type { Vector } from '../../geometry/Vector.js';
import { between, distance, side } from '../shapes/plane.js';

export type Edge = [Vector, Vector];

/** Each round moves edges by under a unit, so new tangles are rare and die out at once. */
const MOST_ROUNDS = 32;

/**
 * Splits the edges of some layers, on the integer grid, until all meet only at their ends. Clipper's rounding can leave
 * edges that cross or pass through a vertex, and Constrainautor refuses both.
 */
export function untangle(layers: Edge[][]): Edge[][] {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const splits = findSplits(layers.flat());
    if (splits.size === 0) break;
    const split = (edge: Edge): Edge[] => {
      const point = splits.get(edge);
      if (!point) return [edge];
      return [
        [edge[0], point],
        [point, edge[1]],
      ];
    };
    layers = layers.map((edges) => edges.flatMap(split));
  }
  return layers;
}

function findSplits(edges: readonly Edge[]): Map<Edge, Vector> {
  const splits = new Map<Edge, Vector>();
  const leftOf = ([a, b]: Edge): number => Math.min(a.x, b.x);
  const sorted = [...edges].sort((first, second) => leftOf(first) - leftOf(second));
  sorted.forEach((edge, i) => {
    const right = Math.max(edge[0].x, edge[1].x);
    for (let j = i + 1; j < sorted.length && leftOf(sorted[j]) <= right; j++) {
      const point = meeting(edge, sorted[j]);
      if (!point) continue;
      for (const tangled of [edge, sorted[j]]) if (!isEnd(tangled, point)) splits.set(tangled, point);
    }
  });
  return splits;
}

function meeting(first: Edge, second: Edge): Vector | undefined {
  const [a, b] = first;
  const [c, d] = second;
  const sideOfA = side(c, d, a);
  const sideOfB = side(c, d, b);
  const straddles = side(a, b, c) * side(a, b, d);
  if (sideOfA * sideOfB > 0 || straddles > 0) return undefined;
  if (sideOfA * sideOfB === 0 || straddles === 0) {
    return first.find((end) => isWithin(second, end)) ?? second.find((end) => isWithin(first, end));
  }
  const crossing = between(a, b, sideOfA / (sideOfA - sideOfB));
  // An existing vertex is preferred, since a new one beside it could start another tangle.
  const near = [a, b, c, d].find((end) => distance(end, crossing) < 2);
  return near ?? { x: Math.round(crossing.x), y: Math.round(crossing.y) };
}

function isEnd(edge: Edge, { x, y }: Vector): boolean {
  return edge.some((end) => end.x === x && end.y === y);
}

function isWithin([a, b]: Edge, point: Vector): boolean {
  return side(a, b, point) === 0 && (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y) < 0;
}
