// With no room, what presses passes into the character. It may still move across the pressure, and so get
// out, but not along it, which would take it through a body.
import { CRUSH_DEPTH, DIAGONAL, SQUEEZE } from '../../geometry/tolerances.js';
import { Vec, vector, type Vector } from '../../geometry/Vector.js';
import { NO_SHAPE } from '../../world/Shape.js';
import { Role, type Contact, type NearbyShape } from '../collide/NearbyShape.js';
import type { Mover } from '../Mover.js';
import { isCarriedBy } from './carry/attachment.js';
import type { Outbox } from './events/reports.js';

const axis = /* @__PURE__ */ new Vec();

/** Begins a crush or goes on with it, and takes from `wish` what it forbids. */
export function crush(mover: Mover, press: Contact, wish: Vec, outbox: Outbox): void {
  const { data, around, at } = mover;
  if (!data.isCrushed) {
    const pressure = around.swapFrame({ x: press.normalX, y: press.normalY });
    data.crushedBy = press.shape.order;
    data.pressureX = pressure.x;
    data.pressureY = pressure.y;
  }
  report(mover, press.shape, vector(data.pressureX, data.pressureY), outbox);
  // What has never moved stays solid, so that no crush takes a character out of the level.
  for (const shape of around.toArray()) {
    if (shape.isUnyielding && shape.collider.mobile && around.overlaps(shape, at)) shape.role = Role.Ignored;
  }
  holdAgainstPressure(mover, wish);
}

/** Ends any crush. Characters and dynamic ground give way rather than crush, but far enough in they are reported too. */
export function relieve(mover: Mover, outbox: Outbox): void {
  const { data, around, at } = mover;
  data.crushedBy = NO_SHAPE;
  if (!data.onCrush) return;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.role !== Role.Solid || (shape.isDynamic && !isCarriedBy(data, shape.collider))) continue;
    const contact = around.touch(shape, at);
    if (contact && contact.gap <= -SQUEEZE * around.box.inradius)
      return report(mover, shape, around.swapFrame({ x: contact.normalX, y: contact.normalY }), outbox);
  }
}

/** The part of the level that is furthest into the character, if that is far enough to crush it. */
export function findDeepest({ around, at }: Mover): Contact | undefined {
  let deepest: Contact | undefined;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    const contact = shape.isUnyielding && around.touch(shape, at);
    if (contact && contact.gap < (deepest?.gap ?? -CRUSH_DEPTH)) deepest = contact;
  }
  return deepest;
}

/** A crushed character may be pushed free along the pressure, or a short way aside; never back through the press. */
export function barsWayOut({ data, around }: Mover, contact: Contact): boolean {
  if (!data.isCrushed || !contact.shape.isUnyielding) return false;
  axis.set(data.pressureX, data.pressureY);
  axis.swapFrame(around.up);
  const along = contact.normalX * axis.x + contact.normalY * axis.y;
  if (along < -DIAGONAL && contact.shape.order === data.crushedBy) return true;
  return along < DIAGONAL && contact.gap < -around.box.inradius / 2;
}

function holdAgainstPressure({ data, settings, around, velocity, carry }: Mover, wish: Vec): void {
  axis.set(data.pressureX, data.pressureY);
  axis.swapFrame(around.up);
  // Sliding across a slanted pressure would turn a walk into a jump.
  if (settings.rules.isUpright)
    axis.set(Math.abs(axis.x) > DIAGONAL ? 1 : 0, Math.abs(axis.x) > DIAGONAL ? 0 : 1);
  for (const motion of [velocity, wish]) motion.addScaled(axis, -(motion.x * axis.x + motion.y * axis.y));
  carry.clear();
}

function report({ data, around, at }: Mover, press: NearbyShape, normal: Vector, outbox: Outbox): void {
  const depth = Math.max(-around.measure(press, at).gap, 0);
  outbox.send(data.onCrush, { body: press.collider.body, normal, depth });
}
