// The one loop that moves a character. Walking, flying, gliding and being pushed differ only in their rule.
import { previousVertex } from '../../geometry/Convex.js';
import type { Plane } from '../../geometry/planes.js';
import { CORNER_SLIP, DIAGONAL, EPSILON, OVERLAP, SKIN, TOUCH } from '../../geometry/tolerances.js';
import { Vec } from '../../geometry/Vector.js';
import type { Mover } from '../Mover.js';
import { cast, castAmongMoving, impact } from './cast.js';
import { findVelocityOfShape } from './motion.js';
import type { Contact, NearbyShape } from './NearbyShape.js';

export enum Response {
  /** Go on along the surface. */
  Slide,
  /** The rule has moved the character or changed the wish, so start again from here. */
  Retry,
  Stop,
}

export enum Outcome {
  Arrived,
  /** By the rule, at the newest contact. */
  Stopped,
  /** Between contacts that leave no way on. */
  Wedged,
}

export interface SlideRule {
  /** Whether shapes make their own motion during the slide, and push the character out of any overlap. */
  readonly isPushed: boolean;
  /** Sets the way in which a contact pushes, if that is not along its normal. */
  orient?(mover: Mover, contact: Contact): void;
  /** Decides what to do about a hit. `wish` is what is left of the move. */
  meet(mover: Mover, contact: Contact, wish: Vec): Response;
}

const MAX_LEGS = 24;

const leg = /* @__PURE__ */ new Vec();
const theirs = /* @__PURE__ */ new Vec();
const seenFrom = /* @__PURE__ */ new Vec();

/** Moves the character by `wish`, along whatever it meets. What it did not get to is left in `wish`. */
export function slide(mover: Mover, wish: Vec, rule: SlideRule): Outcome {
  const { at, contacts } = mover;
  // The share of their motion that the shapes have still to make.
  let lag = rule.isPushed ? 1 : 0;
  contacts.clear();

  for (let legs = 0; legs < MAX_LEGS; legs++) {
    contacts.solve(wish, leg);
    if (!rule.isPushed && leg.length <= EPSILON)
      return contacts.count > 1 && wish.length > EPSILON ? Outcome.Wedged : Outcome.Arrived;

    const share = contacts.shareWithinExtents(leg);
    leg.scale(share);
    const hit = rule.isPushed ? castAmongMoving(mover, leg, lag) : cast(mover, leg);
    at.addScaled(leg, impact.fraction);
    wish.scale(1 - share * impact.fraction);
    lag *= 1 - share * impact.fraction;
    if (!hit && share === 1) return Outcome.Arrived;

    const response = hit ? rule.meet(mover, addContact(mover, hit, rule, lag), wish) : Response.Retry;
    if (response === Response.Stop) return Outcome.Stopped;
    if (response === Response.Retry) contacts.clear();
  }
  return Outcome.Wedged;
}

/** Adds a hit to the set, and brings the older contacts up to date or drops them. */
function addContact(mover: Mover, hit: Contact, rule: SlideRule, lag: number): Contact {
  const { at, around, contacts } = mover;
  for (let i = contacts.count - 1; i >= 0; i--) {
    const contact = contacts.all[i];
    if (contact.conceded !== undefined) continue;
    seenFrom.copy(at);
    seenFrom.addScaled(contact.shape.motion, lag);
    contact.copy(around.measure(contact.shape, seenFrom));
    if (contact.gap > TOUCH / 2 || contact.shape === hit.shape) contacts.removeAt(i);
  }
  contacts.add(hit);
  for (let i = 0; i < contacts.count; i++) {
    const contact = contacts.all[i];
    if (contact.conceded !== undefined) continue;
    if (contacts.count > 1 && contact.isSharp) straighten(mover, contact);
    setPlane(mover, contact, rule, lag);
  }
  return contacts.newest;
}

/** A corner that the character is all but past stands for the face beyond it. Else two would close an exact fit. */
function straighten({ around: { box } }: Mover, contact: Contact): void {
  const { shape, feature, x, y, pointX, pointY } = contact;
  for (const face of [feature, previousVertex(shape, feature)]) {
    const normalX = shape.points[face + 2];
    const normalY = shape.points[face + 3];
    if ((x - pointX) * normalX + (y - pointY) * normalY - box.reach(normalX, normalY) < -OVERLAP) continue;
    contact.normalX = normalX;
    contact.normalY = normalY;
  }
}

function setPlane(mover: Mover, contact: Contact, rule: SlideRule, lag: number): void {
  const { shape, normalX, normalY, gap } = contact;
  const depth = rule.isPushed && gap < -OVERLAP ? SKIN - gap : 0;
  contact.demand = (shape.motion.x * normalX + shape.motion.y * normalY) * lag + depth;
  // Characters, one-ways and dynamic ground give way rather than crush; and the one that pushes less, first.
  contact.pushLimit = shape.isUnyielding ? Infinity : Math.max(contact.demand, 0);
  contact.pushX = normalX;
  contact.pushY = normalY;
  contact.extent = Infinity;
  rule.orient?.(mover, contact);
}

/**
 * Slows the character to the pace at which a surface gives way: by its own motion, like a crate being
 * pushed, or by leaning back from a character who rises along it. It never speeds it up or turns it round.
 */
export function slowAgainst({ velocity, carry, around }: Mover, shape: NearbyShape, plane: Plane): void {
  const { normalX, normalY, pushX, pushY } = plane;
  findVelocityOfShape(around, shape, theirs);
  const retreat = theirs.isZero ? 0 : (theirs.x - carry.x) * normalX + (theirs.y - carry.y) * normalY;
  const lack = (retreat - velocity.x * normalX - velocity.y * normalY) / (pushX * normalX + pushY * normalY);
  const approach = -(velocity.x * pushX + velocity.y * pushY);
  const loss = Math.max(Math.min(lack, approach), 0);
  velocity.x += pushX * loss;
  velocity.y += pushY * loss;
}

/**
 * For a slide under gravity: a ceiling pushes only down and anything else only sideways, so steering into a steep face never adds
 * height or slows a fall.
 */
export function pushAside(mover: Mover, contact: Contact): void {
  const { normalX, shape } = contact;
  if (isCeiling(mover, contact) || Math.abs(normalX) < EPSILON) {
    contact.pushX = 0;
    contact.pushY = Math.sign(contact.normalY);
    return;
  }
  contact.pushX = Math.sign(normalX);
  contact.pushY = 0;
  // The tangent to a corner leads further out than is needed to get past it.
  if (contact.onCorner)
    contact.extent = (1 - Math.abs(normalX)) * (mover.around.box.radius + shape.radius) + SKIN;
}

/** A round head that is rising rolls past a corner that it only clips. */
function isCeiling(mover: Mover, { normalX, normalY, isSharp }: Contact): boolean {
  return normalY < 0 && Math.abs(normalX) < (isSharp && mover.isAscending ? 1 - 2 * CORNER_SLIP : DIAGONAL);
}
