import { vector } from '../geometry/Vector.js';
import type { Collider } from '../world/Collider.js';
import { CharacterCollider } from './CharacterCollider.js';
import type { Contact } from './events.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';

/** A contact lasts until the gap is this wide, so that a crate that trembles does not begin it again. */
const PARTED = 0.5;

/** Whether the character is up against the shape now. If so, the measurement is up to date. */
export function isInContact(move: Move, near: Near): boolean {
  if (!near.isFirm || !move.around.touches(near)) return false;
  return near.role === Role.Solid || (isAbove(near) && holds(move, near));
}

/** Notes which bodies the character touches after its move, and tells of those that are new. */
export function updateContacts(move: Move): void {
  const { mover, around } = move;
  const { touching } = mover;
  for (let i = touching.length - 1; i >= 0; i--) if (hasParted(move, touching.at(i))) touching.removeAt(i);

  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!near.struck && isInContact(move, near)) near.strike();
    if (!near.struck || near.role === Role.Ignored || touching.includes(near.collider)) continue;
    touching.push(near.collider);
    if (mover.contactListeners.any || near.collider instanceof CharacterCollider) announce(move, near);
  }
}

function hasParted({ around }: Move, collider: Collider): boolean {
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.collider !== collider || near.role === Role.Floor) continue;
    around.measure(near);
    if (near.struck || near.gap <= PARTED) return false;
  }
  return true;
}

function announce({ mover, around, approach, outbox }: Move, near: Near): void {
  const { collider, struckX, struckY, struckNormalX: x, struckNormalY: y } = near;
  const closing = (near.moveX / around.dt - approach.x) * x + (near.moveY / around.dt - approach.y) * y;
  const impactSpeed = Math.max(closing, 0);
  if (mover.contactListeners.any) {
    const event = { body: collider.body, point: vector(struckX, struckY), normal: vector(x, y), impactSpeed };
    outbox.send(mover.contactListeners, event);
  }

  if (!(collider instanceof CharacterCollider) || collider.mover.touching.includes(mover.collider)) return;
  const other = collider.mover;
  other.touching.push(mover.collider);
  if (other.contactListeners.any) {
    const event = {
      body: mover.collider.body,
      point: vector(struckX, struckY),
      normal: vector(-x, -y),
      impactSpeed,
    };
    outbox.send(other.contactListeners, event);
  }
}

export function contactOf(near: Near): Contact {
  const { collider, pointX, pointY, normalX, normalY } = near;
  return { body: collider.body, point: vector(pointX, pointY), normal: vector(normalX, normalY) };
}
