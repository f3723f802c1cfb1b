import Constrainautor from '@kninnug/constrainautor';
import { Clipper64, ClipType, FillRule } from 'clipper2-ts';
import Delaunator from 'delaunator';
import type { Vector } from '../../geometry/Vector.js';
import { cornersOf, side } from '../shapes/plane.js';
import type { Steps } from '../steps.js';
import type { Shape } from './Obstacle.js';
import { untangle, type Edge } from './untangle.js';

/** About how many microseconds each stage takes for one edge. */
const STAGE = 1;

/** The zones that have one cost. */
export interface Layer {
  cost: Shape['cost'];
  zones: Vector[][];
}

/** Triangles in Delaunator's form: half-edge `e` belongs to triangle `floor(e / 3)`. */
export interface Triangulation {
  points: Vector[];
  /** The index of the point at which each half-edge starts. */
  starts: Uint32Array;
  /** The opposite of each half-edge, or -1 on the rim. */
  twins: Int32Array;
  /** For each triangle, the cost of the first layer that covers it; or else 1. */
  costs: Shape['cost'][];
}

/** Triangulates the square from 0 to `size` along the outline of each layer. All coordinates are integers. */
export function* triangulate(layers: readonly Layer[], size: number): Steps<Triangulation> {
  const tangled = layers.map(({ zones }) => outlineOf(zones, size));
  const work = STAGE * tangled.reduce((sum, { length }) => sum + length, 10);
  yield 2 * work;
  const outlines = untangle(tangled);
  const edges = outlines.flat();
  yield work;
  const points: Vector[] = [];
  const indices = new Map<number, number>();
  const indexOf = (point: Vector): number => {
    const key = point.x * (size + 1) + point.y;
    if (!indices.has(key)) indices.set(key, points.push(point) - 1);
    return indices.get(key)!;
  };
  cornersOf({ minX: 0, minY: 0, maxX: size, maxY: size }).forEach(indexOf);
  const constraints = edges.map(([a, b]): [number, number] => [indexOf(a), indexOf(b)]);

  const mesh = new Delaunator(points.flatMap(({ x, y }) => [x, y]));
  yield work;
  new Constrainautor(mesh, constraints);
  yield work;
  const { triangles: starts, halfedges: twins } = mesh;

  const costs: Shape['cost'][] = [];
  for (let e = 0; e < starts.length; e += 3) {
    const [a, b, c] = [points[starts[e]], points[starts[e + 1]], points[starts[e + 2]]];
    const middle = { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
    costs.push(layers.find((_, i) => winding(outlines[i], middle) > 0)?.cost ?? 1);
  }
  yield work;
  return { points, starts, twins, costs };
}

function outlineOf(zones: Vector[][], size: number): Edge[] {
  const clipper = new Clipper64();
  clipper.preserveCollinear = false;
  clipper.addSubject(zones);
  const union: Vector[][] = [];
  // Clipper reports a failure by its result alone. The zones as they are wind round the same area.
  const loops = clipper.execute(ClipType.Union, FillRule.NonZero, union) ? union : zones;

  // A vertex rounded off the rim would open a crack between the wall and the next tile.
  const toRim = (value: number): number => (value <= 1 ? 0 : value >= size - 1 ? size : value);
  return loops
    .map((loop) => loop.map(({ x, y }) => ({ x: toRim(x), y: toRim(y) })))
    .flatMap((loop) => loop.map((point, i): Edge => [point, loop[(i + 1) % loop.length]]))
    .filter(([a, b]) => a.x !== b.x || a.y !== b.y);
}

function winding(edges: readonly Edge[], point: Vector): number {
  let turns = 0;
  for (const edge of edges) {
    const startsBefore = edge[0].y <= point.y;
    if (startsBefore === edge[1].y <= point.y) continue;
    if (startsBefore === side(edge[0], edge[1], point) > 0) turns += startsBefore ? 1 : -1;
  }
  return turns;
}
