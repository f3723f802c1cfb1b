import type { Collider } from '../world/Collider.js';
import { CharacterCollider } from './CharacterCollider.js';
import type { Contact } from './events.js';
import type { Move } from './Move.js';
import type { Mover } from './Mover.js';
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
    const other = near.collider instanceof CharacterCollider ? near.collider.mover : undefined;
    if (mover.contactListeners || other?.contactListeners) announce(move, near);
    if (other && !other.touching.includes(mover.collider)) other.touching.push(mover.collider);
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

function announce(move: Move, near: Near): void {
  const { mover, approach, outbox, dt } = move;
  const { collider, struckNormalX: x, struckNormalY: y } = near;
  const impact = move.impacts.get(collider.body);
  const theirs = impact ? move.worldVector(impact.x, impact.y) : { x: near.moveX / dt, y: near.moveY / dt };
  const impactSpeed = Math.max((theirs.x - approach.x) * x + (theirs.y - approach.y) * y, 0);
  const tell = ({ contactListeners }: Mover, { body }: Collider, sign: number): void => {
    if (!contactListeners) return;
    const point = move.worldPoint(near.struckX, near.struckY);
    outbox.send(contactListeners, { body, point, normal: move.worldVector(x * sign, y * sign), impactSpeed });
  };
  tell(mover, collider, 1);
  if (collider instanceof CharacterCollider && !collider.mover.touching.includes(mover.collider)) {
    tell(collider.mover, mover.collider, -1);
  }
}

export function contactOf(move: Move, { collider, pointX, pointY, normalX, normalY }: Near): Contact {
  return {
    body: collider.body,
    point: move.worldPoint(pointX, pointY),
    normal: move.worldVector(normalX, normalY),
  };
}
