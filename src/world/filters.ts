import type Matter from 'matter-js';
import { checkFinite, checkKeys } from '../core/checks.js';
import { filterTestOf } from './matter/engine.js';
import type { Body } from './matter/types.js';

/** Which bodies a query sees: those that a body with this `collisionFilter` would hit, or that pass this test. */
export type BodyFilter = Matter.ICollisionFilter | ((body: Body) => boolean);

/** Checks a filter, and fills in Matter's defaults. */
export function completeFilter(
  doing: string,
  name: string,
  filter: Matter.ICollisionFilter,
): Required<Matter.ICollisionFilter> {
  checkKeys(doing, name, filter, ['category', 'mask', 'group']);
  const { category = 1, mask = 0xffffffff, group = 0 } = filter;
  checkFinite(doing, `${name}.category`, category);
  checkFinite(doing, `${name}.mask`, mask);
  checkFinite(doing, `${name}.group`, group);
  return { category, mask, group };
}

export function toTest(
  doing: string,
  engine: Matter.Engine,
  filter: BodyFilter | undefined,
): (body: Matter.Body) => boolean {
  if (filter === undefined) return () => true;
  if (typeof filter === 'function') return filter;
  const complete = completeFilter(doing, 'filter', filter);
  const canCollide = filterTestOf(engine);
  return (body) => canCollide(complete, body.collisionFilter);
}

/** Whether a body is solid to something with this filter. */
export function blocks(engine: Matter.Engine, body: Matter.Body, filter: Matter.ICollisionFilter): boolean {
  return !body.isSensor && filterTestOf(engine)(body.collisionFilter, filter);
}
