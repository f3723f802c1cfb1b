import { Bounds } from '../geometry/Bounds.js';
import { checkKeys, checkNotNegative, checkRate, checkVector } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { List } from '../geometry/List.js';
import { POINT } from '../geometry/RoundedBox.js';
import { separate, Separation } from '../geometry/separation.js';
import { TOUCH } from '../geometry/tolerances.js';
import { cos } from '../geometry/trig.js';
import { lengthOf, type Vector } from '../geometry/Vector.js';
import { toTest, type BodyFilter } from './filters.js';
import { checkEngine, isCharacterBody } from './matter/copies.js';
import type { AnyBody, AnyEngine, Bodies, Body } from './matter/types.js';
import { raycast } from './raycast.js';
import { compareShapes, type Shape } from './Shape.js';
import { worldOf } from './World.js';

/** The limits of what `canSee` sees. With none, only line of sight counts. */
export interface Sight {
  range?: number;
  /** The way the eye looks, such as `controller.GetForward()`. */
  direction?: Readonly<Vector>;
  /** The full angle of the cone round `direction`, in radians. */
  coneAngle?: number;
  /** Which bodies block the view. By default all but sensors do. */
  filter?: BodyFilter;
}

/** Whether a point, or a body's centre, is within range, within the cone and in line of sight. */
export function canSee(
  engine: AnyEngine,
  from: Readonly<Vector>,
  target: Readonly<Vector> | AnyBody,
  sight: Sight = {},
): boolean {
  const doing = 'check sight';
  checkEngine(doing, engine);
  checkKeys(doing, 'sight', sight, ['range', 'direction', 'coneAngle', 'filter']);
  const { range = Infinity, direction, coneAngle = 2 * Math.PI } = sight;
  const body = target && 'position' in Object(target) ? (target as Body) : undefined;
  const to = body ? body.position : (target as Vector);
  checkVector(doing, 'from', from);
  checkVector(doing, 'target', to);
  checkRate(doing, 'range', range);
  if (!(coneAngle >= 0 && coneAngle <= 2 * Math.PI))
    refuse(doing, 'coneAngle', 'in radians, from 0 to 2π', coneAngle);
  const blocks = toTest(doing, engine, sight.filter);

  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const distance = lengthOf(dx, dy);
  if (coneAngle < 2 * Math.PI) {
    if (!direction || !(lengthOf(direction.x, direction.y) > 0)) {
      refuse(doing, 'direction', 'a vector that is not zero when there is a coneAngle', direction);
    }
    const ahead = (dx * direction.x + dy * direction.y) / lengthOf(direction.x, direction.y);
    if (ahead < distance * cos(coneAngle / 2)) return false;
  }
  if (distance > range) return false;

  const hit = raycast(engine, from, to, (other) => other === body || blocks(other));
  if (!hit || hit.body === body || hit.distance > distance - TOUCH) return true;
  // A point is not hidden by the character who stands on it.
  return (
    !body &&
    lengthOf(hit.body.position.x - to.x, hit.body.position.y - to.y) < TOUCH &&
    isCharacterBody(hit.body)
  );
}

/** The bodies, sensors too, with any part within `radius` of `centre`. The nearest comes first. */
export function bodiesInRadius(
  engine: AnyEngine,
  centre: Readonly<Vector>,
  radius: number,
  filter?: BodyFilter,
): Bodies {
  const doing = 'find bodies';
  checkEngine(doing, engine);
  checkVector(doing, 'centre', centre);
  checkNotNegative(doing, 'radius', radius);
  const accepts = toTest(doing, engine, filter);
  const world = worldOf(engine);
  world.refresh();

  const bounds = new Bounds();
  bounds.span(centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius);
  const found = new List<Shape>();
  world.query(bounds, found);
  const at = new Separation();
  at.x = centre.x;
  at.y = centre.y;
  const nearestFirst = found
    .toArray()
    .map((shape) => {
      separate(POINT, shape, at);
      return { shape, gap: at.gap };
    })
    .filter(({ gap }) => gap <= radius)
    .sort((a, b) => a.gap - b.gap || compareShapes(a.shape, b.shape));
  return [...new Set(nearestFirst.map(({ shape }) => shape.collider.body))].filter((body) => accepts(body));
}
