import type Matter from 'matter-js';
import { Path, sweep } from '../../geometry/sweep.js';
import type { Collider } from '../../world/Collider.js';
import { firePair, pairWithSensor } from '../../world/matter/pairs.js';
import type { CharacterData } from '../CharacterData.js';
import { Role, type NearbyShape } from '../collide/NearbyShape.js';
import type { Mover } from '../Mover.js';
import type { Outbox } from './events.js';

/** A sensor that the character is in. */
export interface Visit {
  readonly collider: Collider;
  /** Present if we, not Matter, fired `collisionStart` for it. */
  readonly pair: Matter.Pair | undefined;
}

const path = /* @__PURE__ */ new Path();

/** Tells of the sensors that the character has entered or left. One crossed within the step is both. */
export function updateSensors(mover: Mover, outbox: Outbox): void {
  const { data, around, world } = mover;
  const { visits } = data;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.role !== Role.Sensor || isVisiting(data, shape.collider)) continue;
    if (isInside(mover, shape) || wasCrossed(mover, shape)) enter(mover, shape, outbox);
  }
  for (let i = visits.length - 1; i >= 0; i--) {
    const visit = visits.at(i);
    if (isInsideAnyPart(mover, visit.collider)) continue;
    visits.removeAt(i);
    endVisit(world.engine, visit, outbox);
  }
}

export function listSensors({ visits }: CharacterData): Matter.Body[] {
  return visits.map(({ collider }) => collider.body);
}

export function endVisit(engine: Matter.Engine, { pair }: Visit, outbox: Outbox): void {
  if (pair) outbox.post(() => firePair(engine, 'collisionEnd', pair));
}

function enter({ data, world: { engine } }: Mover, { collider, source }: NearbyShape, outbox: Outbox): void {
  const pair = pairWithSensor(engine, data.collider.body, source.part);
  data.visits.push({ collider, pair });
  if (pair) outbox.post(() => firePair(engine, 'collisionStart', pair));
  outbox.send(data.onTrigger, { body: collider.body });
}

function isVisiting({ visits }: CharacterData, collider: Collider): boolean {
  for (let i = 0; i < visits.length; i++) if (visits.at(i).collider === collider) return true;
  return false;
}

function isInside({ around, at }: Mover, shape: NearbyShape): boolean {
  return (around.touch(shape, at)?.gap ?? 0) < 0;
}

function isInsideAnyPart(mover: Mover, collider: Collider): boolean {
  const { around } = mover;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.collider === collider && shape.role === Role.Sensor && isInside(mover, shape)) return true;
  }
  return false;
}

function wasCrossed({ around, trail }: Mover, shape: NearbyShape): boolean {
  const { points } = trail;
  path.clearance = 0;
  for (let i = 2; i < trail.length; i += 2) {
    // The first leg starts where the character would be had it moved with the sensor.
    path.x = points[i - 2] + (i === 2 ? shape.motion.x : 0);
    path.y = points[i - 1] + (i === 2 ? shape.motion.y : 0);
    path.dx = points[i] - path.x;
    path.dy = points[i + 1] - path.y;
    path.fraction = 1;
    if (sweep(around.box, path, shape, shape.latest)) return true;
  }
  return false;
}
