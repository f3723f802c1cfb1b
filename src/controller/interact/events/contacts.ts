// What a character touches, as the game is told of it.
import type Matter from 'matter-js';
import { SEAM, TOUCH } from '../../../geometry/tolerances.js';
import type { Vec, Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { characterOf } from '../../CharacterCollider.js';
import { Role, type Contact, type NearbyShape } from '../../collide/NearbyShape.js';
import { Footing, GroundKind } from '../../ground/Footing.js';
import { isSolidAt } from '../../ground/oneWay.js';
import { findStep, Step } from '../../ground/stepUp.js';
import { findFooting, isHidden } from '../../ground/support.js';
import type { Mover } from '../../Mover.js';
import type { ContactEvent, Contact as ContactReport, Outbox } from './reports.js';
import { noteRemoved } from './removedBodies.js';
import { findStrike, hitOn, type Impact, type Strike } from './firstHit.js';

/** A body that the character touches. */
export type Touch = Collider;

/** Whose contacts or visits they are. */
export type Visitor = Pick<Mover, 'data' | 'world'>;

const step = /* @__PURE__ */ new Step();

/** Notes which bodies the character touches after its move, and tells of those that are new or gone. */
export function updateContacts(
  mover: Mover,
  approach: Vec,
  impacts: readonly Impact[],
  outbox: Outbox,
): void {
  const { data, around } = mover;
  const { touching } = data;
  const older = touching.length;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    const { collider } = shape;
    const isKnown = touching.includes(collider);
    // A dynamic body is pushed where it is touched, so that is needed on every step.
    const contact = !shape.wasHit && (!isKnown || shape.isDynamic) && contactWith(mover, shape);
    if (contact) shape.recordHit(isStep(mover, contact, step) ? step : contact);
    if (isKnown || shape.role === Role.Ignored) continue;
    const strike = shape.isDynamic ? strikeBy(mover, shape, approach, impacts) : undefined;
    if (!strike && !shape.wasHit) continue;

    touching.push(collider);
    const other = characterOf(collider);
    const isNewToOther = other !== undefined && !other.touching.includes(data.collider);
    if (data.onContact || other?.onContact)
      announce(
        mover,
        strike ?? hitOn(mover, shape, impactBy(shape, impacts)),
        isNewToOther,
        approach,
        outbox,
      );
    if (isNewToOther) {
      other.touching.push(data.collider);
      other.sleep = undefined;
    }
  }
  for (let i = older - 1; i >= 0; i--) if (hasParted(mover, touching.at(i))) endContact(mover, i, outbox);
}

export function endContacts(visitor: Visitor, outbox: Outbox): void {
  while (visitor.data.touching.length > 0) endContact(visitor, 0, outbox);
}

/** Everything that the character touches. A step that it could walk up has the normal of its top. */
export function listContacts(mover: Mover): ContactReport[] {
  return touchedContacts(mover).map((contact) => {
    const { normalX, normalY } = isStep(mover, contact, step) ? step : contact;
    return reportOf(mover, contact, { x: normalX, y: normalY });
  });
}

/** The contact beside the character that it can neither stand on nor step up. */
export function findWall(mover: Mover): ContactReport | undefined {
  const { settings, ground } = mover;
  const footing = new Footing();
  const isGround = (contact: Contact): boolean =>
    settings.rules.isUpright &&
    findFooting(mover, contact, footing) &&
    (footing.kind !== GroundKind.Edge || !mover.isStanding || contact.shape.order === ground.order);
  const others = touchedContacts(mover).filter(
    (contact) => !isGround(contact) && !isStep(mover, contact, step),
  );
  const wall = settings.rules.chooseWall(mover, others);
  return wall && reportOf(mover, wall, { x: wall.normalX, y: wall.normalY });
}

function touchedContacts(mover: Mover): Contact[] {
  return mover.around.toArray().flatMap((shape) => contactWith(mover, shape) ?? []);
}

export function contactWith(mover: Mover, shape: NearbyShape): Contact | undefined {
  const contact = shape.isFirm ? mover.around.touch(shape, mover.at) : undefined;
  return contact && isSolidAt(mover, contact) && !isHidden(mover, contact) ? contact : undefined;
}

/** Whether a contact is on the riser or the edge of a step that the character could walk up. If so, writes that. */
function isStep(mover: Mover, { normalX, normalY, pointY, isSharp }: Contact, out: Step): boolean {
  if (!mover.isStanding || (normalY >= mover.settings.walkableRise && !isSharp)) return false;
  return findStep(mover, mover.ground, -Math.sign(normalX), out) && pointY <= out.pointY + TOUCH;
}

/** A contact outlasts the touch a little, so that a crate that trembles does not begin it again. */
export function staysInContact({ around, at }: Mover, shape: NearbyShape): boolean {
  if (shape.role === Role.Floor || shape.source.isSensor) return false;
  return shape.wasHit || around.measure(shape, at).gap <= SEAM;
}

function hasParted(mover: Mover, collider: Collider): boolean {
  const { shapes, count } = mover.around;
  for (let i = 0; i < count; i++)
    if (shapes[i].collider === collider && staysInContact(mover, shapes[i])) return false;
  return true;
}

function endContact({ data, world }: Visitor, index: number, outbox: Outbox): void {
  const collider = data.touching.at(index);
  data.touching.removeAt(index);
  noteRemoved(world, collider);
  if (data.onContactEnd) outbox.send(data.onContactEnd, { body: collider.body });
}

/** Matter looks before the character moves, so it also finds a body that the character is outrunning. */
function strikeBy(
  mover: Mover,
  shape: NearbyShape,
  approach: Vec,
  impacts: readonly Impact[],
): Strike | undefined {
  const strike = findStrike(mover, shape.collider, impactBy(shape, impacts));
  return strike && closingSpeed(strike, approach) > 0 ? strike : undefined;
}

function impactBy({ collider }: NearbyShape, impacts: readonly Impact[]): Impact | undefined {
  for (let i = 0; i < impacts.length; i++) if (impacts[i].body === collider.body) return impacts[i];
  return undefined;
}

function closingSpeed({ velocity, normal }: Strike, approach: Vec): number {
  return Math.max((velocity.x - approach.x) * normal.x + (velocity.y - approach.y) * normal.y, 0);
}

function announce(
  { data, around }: Mover,
  strike: Strike,
  tellsOther: boolean,
  approach: Vec,
  outbox: Outbox,
): void {
  const { shape, point, normal } = strike;
  const eventFor = (body: Matter.Body, sign: number): ContactEvent => ({
    body,
    point: around.toWorld(point),
    normal: around.swapFrame({ x: sign * normal.x, y: sign * normal.y }),
    impactSpeed: closingSpeed(strike, approach),
  });
  outbox.send(data.onContact, eventFor(shape.collider.body, 1));
  if (tellsOther) outbox.send(characterOf(shape.collider)!.onContact, eventFor(data.collider.body, -1));
}

function reportOf({ around }: Mover, { shape, pointX, pointY }: Contact, normal: Vector): ContactReport {
  return {
    body: shape.collider.body,
    point: around.toWorld({ x: pointX, y: pointY }),
    normal: around.swapFrame(normal),
  };
}
