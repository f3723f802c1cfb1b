// What can be stood on.
import { EPSILON, GRAZE, NEGLIGIBLE, SKIN, TOUCH, UPRIGHT, WALL } from '../../geometry/tolerances.js';
import { Role, type Contact } from '../collide/NearbyShape.js';
import type { Mover } from '../Mover.js';
import { Footing, GroundKind } from './Footing.js';
import { isSolidAt } from './oneWay.js';
import { findTread, isCrest, isOpen, liesOn, Tread } from './tread.js';

const candidate = /* @__PURE__ */ new Footing();
const tread = /* @__PURE__ */ new Tread();

/** Writes to `out` the best footing that the character touches, and returns whether there is any. */
export function findGround(mover: Mover, out: Footing): boolean {
  const { around, at } = mover;
  let touched = 0;
  out.clear();
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    const contact = shape.isFirm && around.touch(shape, at);
    if (!contact) continue;
    touched++;
    // A corner beside a face that is underfoot is the usual case, at every seam, and cannot be better.
    if (out.kind === GroundKind.Face && contact.onCorner && contact.gap - SKIN > out.distance + NEGLIGIBLE)
      continue;
    if (
      findFooting(mover, contact, candidate) &&
      isBetter(mover, candidate, out) &&
      !isHidden(mover, contact)
    )
      out.copy(candidate);
  }
  return (
    (out.isFound && out.kind !== GroundKind.Steep) || (touched > 1 && findWedge(mover, out)) || out.isFound
  );
}

/** Writes to `out` the footing that one contact gives, and returns whether it gives any. */
export function findFooting(mover: Mover, contact: Contact, out: Footing): boolean {
  const { settings, around } = mover;
  const { shape, normalY } = contact;
  if (!isUnderfoot(mover, contact) || !isSolidAt(mover, contact)) return false;

  const isWalkable = normalY >= settings.walkableRise;
  const isEdge = contact.isSharp && !(isWalkable && isCrest(mover, contact));
  if ((isEdge || !isWalkable) && findRestingTread(mover, contact)) {
    standOnTread(contact, tread, out);
    return true;
  }
  if (!isWalkable && !(mover.holdsSteep && normalY >= WALL)) return false;

  // A large round foot meets even a high spike or pebble at a gentle angle.
  const isPebble = contact.onCorner && shape.radius > 0 && shape.radius < around.box.radius;
  out.kind = !isWalkable ? GroundKind.Steep : isEdge || isPebble ? GroundKind.Edge : GroundKind.Face;
  out.order = shape.order;
  out.pointX = contact.pointX;
  out.pointY = contact.pointY;
  out.normalX = out.lean = contact.normalX;
  out.normalY = normalY;
  out.distance = Math.max(contact.gap - SKIN, 0);
  return true;
}

/** Writes to `out` the footing at the edge of a tread, for a character who meets it at `contact`. */
export function standOnTread(contact: Contact, { x, y, normalX, normalY }: Tread, out: Footing): void {
  out.kind = GroundKind.Edge;
  out.order = contact.shape.order;
  out.pointX = x;
  out.pointY = y;
  out.normalX = normalX;
  out.normalY = normalY;
  // Off an edge, a face that falls faster than the foot rolls would lead into the edge.
  const gentler = Math.abs(normalX) < Math.abs(contact.normalX) ? normalX : contact.normalX;
  out.lean = normalX * contact.normalX > 0 ? gentler : 0;
  out.distance = Math.max(contact.gap - SKIN, 0);
}

/**
 * Whether a touched corner lies on another shape that is nearer still. Then it is a seam in that surface, and
 * its normal, which is a little off the surface's, means nothing.
 */
export function isHidden({ around, at }: Mover, corner: Contact): boolean {
  // Against a flat side of the character, the normal is that side's own.
  if (!corner.isSharp || Math.abs(corner.normalX * corner.normalY) < EPSILON) return false;
  for (let i = 0; i < around.count; i++) {
    const other = around.shapes[i];
    if (other === corner.shape || other.role !== Role.Solid || !around.touch(other, at)) continue;
    if (other.latest.gap < corner.gap - NEGLIGIBLE && liesOn(corner, other)) return true;
  }
  return false;
}

/** Whether it would stop a straight drop. A corner that the character would only graze does not. */
function isUnderfoot({ around }: Mover, { shape, onCorner, normalX, normalY, gap }: Contact): boolean {
  if (normalY < UPRIGHT) return false;
  return !onCorner || (1 - Math.abs(normalX)) * (around.box.radius + shape.radius + gap) - gap > GRAZE;
}

/** A chamfer or the side of a pebble is part of the edge above it, if it is no taller than a step. */
function findRestingTread(mover: Mover, contact: Contact): boolean {
  return (
    findTread(mover, contact, tread) &&
    tread.shoulder <= mover.settings.stepHeight + TOUCH &&
    isOpen(mover, contact.shape, tread)
  );
}

/** Of two edges the lower wins. Otherwise the nearer does, and then the one nearer to the character's middle. */
function isBetter({ at }: Mover, footing: Footing, other: Footing): boolean {
  if (footing.kind !== other.kind) return !other.isFound || footing.kind < other.kind;
  if (footing.kind === GroundKind.Edge && Math.abs(footing.pointY - other.pointY) > TOUCH)
    return footing.pointY < other.pointY;
  if (Math.abs(footing.distance - other.distance) > NEGLIGIBLE) return footing.distance < other.distance;
  return Math.abs(footing.pointX - at.x) < Math.abs(other.pointX - at.x);
}

/** Steep contacts on both sides that together stop a descent are level ground. A shaft's walls do not. */
function findWedge(mover: Mover, out: Footing): boolean {
  const { around, at } = mover;
  let left: Contact | undefined;
  let right: Contact | undefined;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    const contact = shape.isFirm && around.touch(shape, at);
    if (!contact || !isSolidAt(mover, contact) || isHidden(mover, contact)) continue;
    if (contact.normalX > 0) left = left && left.normalY >= contact.normalY ? left : contact;
    else right = right && right.normalY >= contact.normalY ? right : contact;
  }
  if (!left || !right || left.normalX * right.normalY - left.normalY * right.normalX < UPRIGHT / 4)
    return false;
  const support = left.normalY >= right.normalY ? left : right;
  if (support.onCorner && !isUnderfoot(mover, support)) return false;

  out.clear();
  out.kind = GroundKind.Face;
  out.order = support.shape.order;
  out.pointX = support.pointX;
  out.pointY = support.pointY;
  out.normalY = 1;
  return true;
}
