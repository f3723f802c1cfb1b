import { Bounds } from '../geometry/Bounds.js';
import { checkVector } from '../core/checks.js';
import { List } from '../geometry/List.js';
import { castRay, containsPoint } from '../geometry/ray.js';
import { clamp } from '../geometry/scalars.js';
import { Separation } from '../geometry/separation.js';
import { Path } from '../geometry/sweep.js';
import { lengthOf, vector, type Vector } from '../geometry/Vector.js';
import { toTest, type BodyFilter } from './filters.js';
import { checkEngine } from './matter/copies.js';
import type { AnyEngine, Body } from './matter/types.js';
import { compareShapes, type Shape } from './Shape.js';
import { worldOf } from './World.js';

/** Where a ray meets a body. */
export interface RaycastHit {
  body: Body;
  point: Vector;
  normal: Vector;
  distance: number;
}

/** A ray asks the broad phase about one stretch at a time, so that a near hit ends the search. */
const STRETCH = 192;
const MAX_STRETCHES = 64;

/** The first body between two points. It skips sensors, and any part of a body that it starts inside. */
export function raycast(
  engine: AnyEngine,
  from: Readonly<Vector>,
  to: Readonly<Vector>,
  filter?: BodyFilter,
): RaycastHit | undefined {
  const doing = 'cast a ray';
  checkEngine(doing, engine);
  checkVector(doing, 'from', from);
  checkVector(doing, 'to', to);
  const accepts = toTest(doing, engine, filter);
  const world = worldOf(engine);
  world.refresh();

  const path = new Path();
  path.x = from.x;
  path.y = from.y;
  path.dx = to.x - from.x;
  path.dy = to.y - from.y;
  path.clearance = 0;
  const length = lengthOf(path.dx, path.dy);
  const pointAt = (share: number): Vector => vector(path.x + path.dx * share, path.y + path.dy * share);
  const stretches = clamp(Math.ceil(length / STRETCH), 1, MAX_STRETCHES);
  const bounds = new Bounds();
  const found = new List<Shape>();
  const at = new Separation();
  let hit: RaycastHit | undefined;

  for (let i = 0; i < stretches && i / stretches <= path.fraction; i++) {
    const start = pointAt(i / stretches);
    const end = pointAt((i + 1) / stretches);
    bounds.span(start.x, start.y, end.x, end.y);
    bounds.surround(bounds, 1);
    found.clear();
    world.query(bounds, found);
    for (const shape of found.toArray().sort((a, b) => compareShapes(b, a))) {
      const { body } = shape.collider;
      at.x = from.x;
      at.y = from.y;
      if (shape.isSensor || containsPoint(shape, at) || !accepts(body) || !castRay(path, shape, at)) continue;
      const normal = vector(at.normalX, at.normalY);
      hit = { body, point: pointAt(path.fraction), normal, distance: length * path.fraction };
    }
  }
  return hit;
}
