import type { Vector } from '../../geometry/Vector.js';
import { between, boxAround, distance, dot } from '../shapes/plane.js';
import { canReach } from './findRoute.js';
import type { SideMesh } from './SideMesh.js';
import { placeUnder } from './terrain/places.js';
import type { Span } from './terrain/Span.js';

interface Leg {
  span: Span;
  a: Vector;
  b: Vector;
}

/** Draws by length among the ground in a circle. A span that cannot be reached is struck out, and it draws again. */
export function randomPoint(
  mesh: SideMesh,
  from: Vector,
  radius: number,
  random: () => number,
): Vector | undefined {
  const start = placeUnder(mesh.terrain, from, false);
  if (!start) return undefined;
  const spans = mesh.terrain.spansIn(boxAround([from], radius)).filter(({ isHazard }) => !isHazard);
  let legs = spans.flatMap((span) => legsWithin(span, from, radius));
  while (legs.length > 0) {
    let along = random() * legs.reduce((sum, { a, b }) => sum + distance(a, b), 0);
    const { span, a, b } = legs.find((leg) => (along -= distance(leg.a, leg.b)) < 0) ?? legs[0];
    const point = between(a, b, random());
    if (canReach(mesh, start, { span, point })) return point;
    legs = legs.filter((leg) => leg.span !== span);
  }
  return undefined;
}

function legsWithin(span: Span, centre: Vector, radius: number): Leg[] {
  const line = [span.at(span.left), ...span.bendsBetween(span.left, span.right), span.at(span.right)];
  return line.slice(1).flatMap((b, i) => {
    const a = line[i];
    const along = { x: b.x - a.x, y: b.y - a.y };
    const squared = dot(along, along);
    if (squared === 0) return distance(a, centre) <= radius ? { span, a, b } : [];
    const nearest = dot({ x: centre.x - a.x, y: centre.y - a.y }, along) / squared;
    const away = distance(between(a, b, nearest), centre);
    const half = Math.sqrt((radius * radius - away * away) / squared);
    const [from, to] = [Math.max(0, nearest - half), Math.min(1, nearest + half)];
    return from <= to ? { span, a: between(a, b, from), b: between(a, b, to) } : [];
  });
}
