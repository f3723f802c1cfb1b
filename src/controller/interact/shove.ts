// The world's turn: it carries and shoves the character, who turns to a new up and gets out of any overlap.
import { CRUSH_DEPTH, OVERLAP, SEAM } from '../../geometry/tolerances.js';
import { lengthOf, Vec } from '../../geometry/Vector.js';
import { depenetrateFromLevel } from '../collide/depenetrate.js';
import { Role, type Contact } from '../collide/NearbyShape.js';
import { Outcome, Response, slide, type SlideRule } from '../collide/slide.js';
import { Footing, GroundKind } from '../ground/Footing.js';
import { findStep, liftTo, Step } from '../ground/stepUp.js';
import type { Mover } from '../Mover.js';
import { loseBlockedCarry } from './carry/carry.js';
import { barsWayOut, findDeepest } from './crush.js';

const wish = /* @__PURE__ */ new Vec();
const push = /* @__PURE__ */ new Vec();
const underfoot = /* @__PURE__ */ new Footing();
const step = /* @__PURE__ */ new Step();

const SHOVED: SlideRule = {
  isPushed: true,
  meet(mover: Mover, contact: Contact): Response {
    if (barsWayOut(mover, contact)) return Response.Stop;
    if (mountStep(mover, contact)) return Response.Retry;
    contact.shape.recordHit(contact);
    return Response.Slide;
  },
};

/** Fits the character into the world as it now is. If there is no room, returns the contact that presses on it. */
export function fitIntoWorld(mover: Mover, carried: Vec): Contact | undefined {
  const { data, at, trail } = mover;
  data.wasHeldBack = false;
  if (data.hasTurned && !data.isCrushed && sweptByTurn(mover) > SEAM) return turnInParts(mover, carried);
  if (data.hasTurned) addPivot(mover, carried);
  if (!isDisturbed(mover, carried)) return undefined;

  if (!data.isCrushed && isBuried(mover)) {
    depenetrateFromLevel(mover);
    trail.clear();
    return undefined;
  }
  const press = shove(mover, carried);
  if (press) return press;

  push.set(at.x - carried.x, at.y - carried.y);
  data.wasHeldBack = push.x * carried.x + push.y * carried.y < -(carried.length * carried.length) / 2;
  if (!mover.ground.isTouched || data.isRising) loseBlockedCarry(mover, push);
  return undefined;
}

/** The first crush leaves the character against what is behind it. After that it stays put until it can get out. */
function shove(mover: Mover, carried: Vec): Contact | undefined {
  const { data, at, contacts } = mover;
  const { x, y } = at;
  wish.copy(carried);
  const outcome = slide(mover, wish, SHOVED);
  let press: Contact | undefined;
  for (let i = contacts.count - 1; i >= 0; i--) {
    const contact = contacts.all[i];
    if (contact.shape.isUnyielding && (contact.conceded ?? 0) > CRUSH_DEPTH) press = contact;
  }
  press ??= findDeepest(mover);
  if (!data.isCrushed || (!press && outcome !== Outcome.Stopped)) return press;
  at.set(x, y);
  return findDeepest(mover) ?? press;
}

function isDisturbed({ data, around, at }: Mover, carried: Vec): boolean {
  if (!carried.isZero || data.isCrushed) return true;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.isFirm && !shape.motion.isZero) return true;
    if (shape.role === Role.Solid && around.overlaps(shape, at)) return true;
  }
  return false;
}

/** Whether something has appeared, grown or teleported into the character, rather than moved there. */
function isBuried({ around, at }: Mover): boolean {
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.isUnyielding && shape.motion.isZero && around.overlaps(shape, at) && shape.latest.gap < -SEAM)
      return true;
  }
  return false;
}

/** A character who is moved along the ground goes up a step as if it walked. */
function mountStep(mover: Mover, contact: Contact): boolean {
  const { at, ground, settings } = mover;
  const isRiser =
    contact.shape.motion.isZero && contact.gap >= -OVERLAP && contact.normalY < settings.walkableRise;
  if (!isRiser || !mover.isStanding) return false;
  // The ground is as it was at the start, and has come along.
  underfoot.copy(ground);
  underfoot.pointX += at.x;
  underfoot.pointY += at.y;
  return findStep(mover, underfoot, -Math.sign(contact.normalX), step) && liftTo(mover, step);
}

/** On the ground a character turns about its foot, which stays where it is. */
function addPivot(mover: Mover, carried: Vec): void {
  const { data, around } = mover;
  if (!mover.ground.isTouched || mover.ground.kind === GroundKind.Floor) return;
  push.set(data.upX - data.fittedUpX, data.upY - data.fittedUpY);
  push.swapFrame(around.up);
  carried.addScaled(push, around.box.coreY);
}

/** 1, or -1 if up has turned by more than a right angle: the shape is the same upside down. */
function signOfTurn({ data }: Mover): number {
  return data.upX * data.fittedUpX + data.upY * data.fittedUpY < 0 ? -1 : 1;
}

/** How far the turn to the new up takes the corners of the character's core. */
function sweptByTurn(mover: Mover): number {
  const { data, around } = mover;
  const sign = signOfTurn(mover);
  const chord = lengthOf(data.upX - data.fittedUpX * sign, data.upY - data.fittedUpY * sign);
  return chord * lengthOf(around.box.coreX, around.box.coreY);
}

/** Turns a little at a time, so that the character's ends cannot jump through a thin wall. */
function turnInParts(mover: Mover, carried: Vec): Contact | undefined {
  const { data, around, at, trail } = mover;
  const { dt, box } = around;
  const parts = Math.ceil((2 * sweptByTurn(mover)) / box.inradius);
  const sign = signOfTurn(mover);
  addPivot(mover, carried);

  let isPressed = false;
  let press: Contact | undefined;
  for (let left = parts - 1; left >= 0; left--) {
    const x = data.upX - ((data.upX - data.fittedUpX * sign) * left) / parts;
    const y = data.upY - ((data.upY - data.fittedUpY * sign) * left) / parts;
    const length = left === 0 ? 1 : lengthOf(x, y);
    // Each part's frame has its origin where the last one ended.
    const origin = around.toWorld(at);
    around.origin.set(origin.x, origin.y);
    carried.swapFrame(around.up);
    around.up.set(x / length, y / length);
    carried.swapFrame(around.up);
    at.clear();
    around.restart(box);
    around.cover(at);
    press = isPressed ? findDeepest(mover) : shove(mover, carried);
    isPressed ||= press !== undefined;
    // The world's own motion is taken once, in the first part.
    carried.clear();
    around.dt = 0;
  }
  around.dt = dt;
  trail.clear();
  return press;
}
