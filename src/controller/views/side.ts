import { clamp } from '../../geometry/scalars.js';
import { CORNER_SLIP, SKIN } from '../../geometry/tolerances.js';
import { Vec } from '../../geometry/Vector.js';
import { accelerate, gripOf, isClamped } from '../accelerate.js';
import type { CharacterData } from '../CharacterData.js';
import { advance } from '../collide/cast.js';
import { slipIntoOpening } from '../collide/cornerSlip.js';
import { Footing, GroundKind } from '../ground/Footing.js';
import { descend, probeGround } from '../ground/snapDown.js';
import { findFooting, findGround } from '../ground/support.js';
import type { Mover } from '../Mover.js';
import { DOWN, fly } from './fly.js';
import type { Outlook, ViewRules } from './ViewRules.js';
import { walk } from './walk.js';

export const sideView: ViewRules = {
  isUpright: true,
  forwardOf: (data) => data.swapFrame(facingOf(data), 0),
  rightOf: (data) => data.swapFrame(1, 0),
  verticalSpeedOf: (data) => data.speedUp,
  setVerticalSpeed: (data, speed) => (data.speedUp = speed),
  isFloor: () => false,
  findBeltDirection: ({ ground }, _belt, out) => out.set(ground.normalY, -ground.normalX),
  findWantedVelocity,
  accelerate: accelerateOnEachAxis,
  move,
  settle: probeGround,
  rehearse,
  chooseWall: ({ settings }, contacts) =>
    contacts
      .filter(({ normalY }) => Math.abs(normalY) < settings.walkableRise)
      .sort((a, b) => Math.abs(a.normalY) - Math.abs(b.normalY))[0],
};

const speed = /* @__PURE__ */ new Vec();
const target = /* @__PURE__ */ new Vec();
const travel = /* @__PURE__ */ new Vec();

/** 1 if it faces right, and -1 if left. */
function facingOf({ heading }: CharacterData): number {
  return Math.abs(heading) <= Math.PI / 2 ? 1 : -1;
}

function findWantedVelocity({ data }: Mover, out: Vec): void {
  const { wantedRight, wantedForward } = data;
  const most = Math.sqrt(wantedRight * wantedRight + wantedForward * wantedForward);
  out.set(clamp(wantedRight + wantedForward * facingOf(data), -most, most), 0);
}

function accelerateOnEachAxis(mover: Mover, wish: Vec): void {
  const { data, velocity, carry, ground } = mover;
  findWantedVelocity(mover, target);
  speed.set(velocity.x, 0);
  accelerate(mover, speed, target, gripOf(mover, target), wish);
  velocity.x = speed.x;

  if (isClamped(mover)) {
    velocity.y = 0;
    return;
  }
  // At full fall speed, gravity goes on to slow what a lift gave, or a fast one would never let it down.
  if (velocity.y < 0 && velocity.y === data.wantedVertical && carry.y > 0 && !ground.isTouched) {
    carry.y = Math.max(carry.y - data.verticalAcceleration * mover.around.dt, 0);
  }
  speed.set(0, velocity.y);
  target.set(0, data.wantedVertical);
  accelerate(mover, speed, target, data.verticalAcceleration, travel);
  velocity.y = speed.y;
  wish.y = travel.y;
}

/** A walk while there is ground, and a flight while there is none. */
function move(mover: Mover, wish: Vec): void {
  const { data, around, ground, velocity } = mover;
  // A landing sticks for the rest of its step, and being carried onto the ground is one too.
  const sticks = data.clamping || !ground.isTouched;
  const stood = stand(mover, wish);
  if (stood) {
    // A belt is walked along, so that it follows the ground and stops at walls as walking does.
    wish.x += around.find(ground.order)!.collider.surface.conveyorSpeed * around.dt;
    const direction = Math.sign(wish.x);
    const { lastGround } = walk(mover, wish, sticks);
    if (ground.isFound) return slipOffEdge(mover, direction);
    leaveGround(mover, lastGround, wish);
  }

  mover.holdsSteep = false;
  if (fly(mover, wish)) {
    walk(mover, wish, true);
    if (ground.isFound) return;
    fly(mover, wish);
  }
  // Ground that a clamped walk has just refused as too far down is not there to be maintained.
  if (stood && data.clamping) findGround(mover, ground);
  else probeGround(mover);
  if (ground.isTouched && velocity.y < 0) velocity.y = 0;
}

/** Puts the character on the ground, as the world is now. Returns false if its move begins in the air. */
function stand(mover: Mover, wish: Vec): boolean {
  const { data, ground, settings } = mover;
  if (mover.isAscending || wish.y > 0) return false;
  mover.holdsSteep = !data.slopeLimited && ground.isTouched;
  if ((keepsFace(mover) || findGround(mover, ground)) && (!data.clamping || ground.distance < SKIN))
    return true;
  return data.clamping && (descend(mover, settings.stepHeight + SKIN) || findGround(mover, ground));
}

/** The face that it stood on is nearly always still underfoot, and then there is no need to look at the others. */
function keepsFace(mover: Mover): boolean {
  const { around, at, ground } = mover;
  const shape = ground.kind === GroundKind.Face && around.find(ground.order);
  const contact = shape && shape.isFirm && around.touch(shape, at);
  return (
    !!contact && !contact.onCorner && findFooting(mover, contact, ground) && ground.kind === GroundKind.Face
  );
}

/** A character who has stopped in the mouth of a shaft goes down it, unless it was walking the other way. */
function slipOffEdge(mover: Mover, direction: number): void {
  const { around, at, ground, velocity } = mover;
  if (ground.kind !== GroundKind.Edge || velocity.x !== 0) return;
  // With half as much on the ledge as a fall would slip past, it stands.
  if (around.box.halfWidth - Math.abs(ground.pointX - at.x) > CORNER_SLIP * around.box.inradius) return;
  if (slipIntoOpening(mover, around.measure(around.find(ground.order)!, at), DOWN, direction))
    probeGround(mover);
}

/** The fall starts from rest. Unclamped, a character leaves a rising slope in the direction that it was going. */
function leaveGround({ data, velocity }: Mover, { kind, normalX, normalY }: Footing, wish: Vec): void {
  wish.y = 0;
  if (data.clamping || kind === GroundKind.Edge || velocity.x * normalX >= 0) return;
  velocity.set(velocity.x * normalY, -velocity.x * normalX);
  wish.set(wish.x * normalY, -wish.x * normalX);
}

function rehearse(mover: Mover, motion: Vec): Outlook {
  const { ground } = mover;
  if (!ground.isTouched) {
    const hit = advance(mover, motion);
    return hit && !findFooting(mover, hit, new Footing()) ? 'wall' : 'clear';
  }
  findGround(mover, ground);
  if (walk(mover, motion, true).isBlocked) return 'wall';
  return ground.isFound ? 'clear' : 'ledge';
}
