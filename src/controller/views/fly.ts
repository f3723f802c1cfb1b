import { Vec } from '../../geometry/Vector.js';
import { slipIntoOpening, slipPastCorner } from '../collide/cornerSlip.js';
import type { Contact } from '../collide/NearbyShape.js';
import { Outcome, pushAside, Response, slide, slowAgainst, type SlideRule } from '../collide/slide.js';
import { Footing } from '../ground/Footing.js';
import { findFooting, findGround } from '../ground/support.js';
import { slowUnderLoad } from '../interact/forces/loads.js';
import type { Mover } from '../Mover.js';

export const DOWN = /* @__PURE__ */ new Vec(0, -1);
const UP = /* @__PURE__ */ new Vec(0, 1);
const RIGHT = /* @__PURE__ */ new Vec(1, 0);
const LEFT = /* @__PURE__ */ new Vec(-1, 0);

const met = /* @__PURE__ */ new Footing();

const FLYING: SlideRule = {
  isPushed: false,
  orient: pushAside,
  meet(mover: Mover, contact: Contact, wish: Vec): Response {
    mover.trail.mark(mover.at);
    if (slipPast(mover, contact, wish)) return Response.Retry;
    contact.shape.recordHit(contact);
    if (land(mover, contact, wish)) return Response.Stop;
    if (contact.pushY < 0 && contact.shape.isDynamic) slowUnderLoad(mover, contact.shape);
    else slowAgainst(mover, contact.shape, contact);
    return Response.Slide;
  },
};

/** Moves by `wish` through the air. Returns true on a landing, with the distance still to walk in `wish.x`. */
export function fly(mover: Mover, wish: Vec): boolean {
  const { velocity } = mover;
  const outcome = slide(mover, wish, FLYING);
  if (outcome === Outcome.Arrived) return false;
  const hasLanded = outcome === Outcome.Stopped || (wish.y <= 0 && findGround(mover, mover.ground));
  if (hasLanded) velocity.y = wish.y = 0;
  else velocity.y = Math.min(velocity.y, 0);
  return hasLanded;
}

function slipPast(mover: Mover, contact: Contact, wish: Vec): boolean {
  if (mover.isAscending) return contact.pushY < 0 && slipPastCorner(mover, contact, UP);
  if (wish.y < 0 && contact.normalY > 0 && slipIntoOpening(mover, contact, DOWN, wish.x)) return true;
  const isInTheWay = contact.normalX * wish.x < 0 && contact.normalY < mover.settings.walkableRise;
  return isInTheWay && slipIntoOpening(mover, contact, wish.x > 0 ? RIGHT : LEFT, 0);
}

/** Rising past a ledge's corner is no landing, though the corner is ground. Running into a slope is. */
function land(mover: Mover, contact: Contact, wish: Vec): boolean {
  if (wish.y > 0 && mover.isAscending && contact.normalY < mover.settings.walkableRise) return false;
  return findFooting(mover, contact, met) && findGround(mover, mover.ground);
}
