// What a character touches, as the game is told of it.
import type Matter from 'matter-js';
import { SEAM, TOUCH } from '../../geometry/tolerances.js';
import type { Vec, Vector } from '../../geometry/Vector.js';
import type { Collider } from '../../world/Collider.js';
import { characterOf } from '../CharacterCollider.js';
import { Role, type Contact, type NearbyShape } from '../collide/NearbyShape.js';
import { Footing, GroundKind } from '../ground/Footing.js';
import { isSolidAt } from '../ground/oneWay.js';
import { findStep, Step } from '../ground/stepUp.js';
import { findFooting, isHidden } from '../ground/support.js';
import type { Mover } from '../Mover.js';
import type { ContactEvent, Contact as ContactReport, Outbox } from './events.js';

/** The velocities, in the world, of dynamic bodies that Matter's solver has just stopped against a character. */
export type Impacts = ReadonlyMap<Matter.Body, Vector>;

/** A body that the character touches. */
export type Touch = Collider;

const step = /* @__PURE__ */ new Step();

/** Notes which bodies the character touches after its move, and tells of those that are new. */
export function updateContacts(mover: Mover, approach: Vec, impacts: Impacts, outbox: Outbox): void {
  const { data, around } = mover;
  const { touching } = data;
  for (let i = touching.length - 1; i >= 0; i--) if (hasParted(mover, touching.at(i))) touching.removeAt(i);

  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    const { collider } = shape;
    const isKnown = touching.includes(collider);
    // A dynamic body is pushed where it is touched, so that is needed on every step.
    const contact = !shape.wasHit && (!isKnown || shape.isDynamic) && contactWith(mover, shape);
    if (contact) shape.recordHit(isStep(mover, contact, step) ? step : contact);
    if (isKnown || !shape.wasHit || shape.role === Role.Ignored) continue;

    touching.push(collider);
    const other = characterOf(collider);
    const isNewToOther = other !== undefined && !other.touching.includes(data.collider);
    if (data.onContact || other?.onContact) announce(mover, shape, isNewToOther, approach, impacts, outbox);
    if (isNewToOther) {
      other.touching.push(data.collider);
      other.sleep = undefined;
    }
  }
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

function contactWith(mover: Mover, shape: NearbyShape): Contact | undefined {
  const contact = shape.isFirm ? mover.around.touch(shape, mover.at) : undefined;
  return contact && isSolidAt(mover, contact) && !isHidden(mover, contact) ? contact : undefined;
}

/** Whether a contact is on the riser or the edge of a step that the character could walk up. If so, writes that. */
function isStep(mover: Mover, { normalX, normalY, pointY, isSharp }: Contact, out: Step): boolean {
  if (!mover.isStanding || (normalY >= mover.settings.walkableRise && !isSharp)) return false;
  return findStep(mover, mover.ground, -Math.sign(normalX), out) && pointY <= out.pointY + TOUCH;
}

/** A contact outlasts the touch a little, so that a crate that trembles does not begin it again. */
function hasParted({ around, at }: Mover, collider: Collider): boolean {
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.collider !== collider || shape.role === Role.Floor) continue;
    if (shape.wasHit || around.measure(shape, at).gap <= SEAM) return false;
  }
  return true;
}

function announce(
  { data, around }: Mover,
  { collider, hitPoint, hitNormal, motion }: NearbyShape,
  tellsOther: boolean,
  approach: Vec,
  impacts: Impacts,
  outbox: Outbox,
): void {
  const struckAt = impacts.get(collider.body);
  const theirs = struckAt ? around.swapFrame(struckAt) : { x: motion.x / around.dt, y: motion.y / around.dt };
  const impactSpeed = Math.max(
    (theirs.x - approach.x) * hitNormal.x + (theirs.y - approach.y) * hitNormal.y,
    0,
  );
  const eventFor = (body: Matter.Body, sign: number): ContactEvent => ({
    body,
    point: around.toWorld(hitPoint),
    normal: around.swapFrame({ x: sign * hitNormal.x, y: sign * hitNormal.y }),
    impactSpeed,
  });
  outbox.send(data.onContact, eventFor(collider.body, 1));
  if (tellsOther) outbox.send(characterOf(collider)!.onContact, eventFor(data.collider.body, -1));
}

function reportOf({ around }: Mover, { shape, pointX, pointY }: Contact, normal: Vector): ContactReport {
  return {
    body: shape.collider.body,
    point: around.toWorld({ x: pointX, y: pointY }),
    normal: around.swapFrame(normal),
  };
}
