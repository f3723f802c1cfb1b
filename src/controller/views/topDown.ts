import { EPSILON, TOUCH } from '../../geometry/tolerances.js';
import { cos, sin, toUnit } from '../../geometry/trig.js';
import { Vec, vector } from '../../geometry/Vector.js';
import type { Collider } from '../../world/Collider.js';
import { NO_SHAPE } from '../../world/Shape.js';
import { accelerate, gripOf, isClamped } from '../accelerate.js';
import { advance } from '../collide/cast.js';
import { slipIntoOpening } from '../collide/cornerSlip.js';
import { Role, type Contact, type NearbyShape } from '../collide/NearbyShape.js';
import { Outcome, Response, slide, slowAgainst, type SlideRule } from '../collide/slide.js';
import { GroundKind } from '../ground/Footing.js';
import type { Mover } from '../Mover.js';
import type { Outlook, ViewRules } from './ViewRules.js';

export const topDownView: ViewRules = {
  isUpright: false,
  forwardOf: ({ heading }) => vector(cos(heading), sin(heading)),
  rightOf: ({ heading }) => vector(-sin(heading), cos(heading)),
  verticalSpeedOf: (data) => data.elevationSpeed,
  setVerticalSpeed: (data, speed) => (data.elevationSpeed = speed),
  // One that has just been put somewhere arrives as if walking, so a rug is stood on and not escaped from.
  isFloor: (data, { height }) =>
    height <= data.elevation + (data.groundDistance <= TOUCH ? data.settings.stepHeight : 0),
  findBeltDirection,
  findWantedVelocity,
  accelerate(mover, wish) {
    findWantedVelocity(mover, target);
    accelerate(mover, mover.velocity, target, gripOf(mover, target), wish);
  },
  move,
  settle,
  rehearse,
  chooseWall: (_mover, contacts) => contacts.sort((a, b) => a.gap - b.gap)[0],
};

const speed = /* @__PURE__ */ new Vec();
const target = /* @__PURE__ */ new Vec();
const travel = /* @__PURE__ */ new Vec();
const ahead = /* @__PURE__ */ new Vec();

const GLIDING: SlideRule = {
  isPushed: false,
  meet(mover: Mover, contact: Contact, wish: Vec): Response {
    mover.trail.mark(mover.at);
    ahead.set(-contact.normalX, -contact.normalY);
    if (headsAlong(mover, ahead, wish) && slipIntoOpening(mover, contact, ahead, 0)) return Response.Retry;
    contact.shape.recordHit(contact);
    if (mover.contacts.count > 1 && leadsAgainstCommand(mover, contact, wish)) return Response.Stop;
    slowAgainst(mover, contact.shape, contact);
    return Response.Slide;
  },
};

function findBeltDirection({ around }: Mover, belt: Collider, out: Vec): void {
  out.x = belt.body.angle;
  toUnit(out);
  out.swapFrame(around.up);
}

function findWantedVelocity({ data, around }: Mover, out: Vec): void {
  const { wantedRight, wantedForward } = data;
  out.x = data.ignoresHeading ? 0 : data.heading;
  toUnit(out);
  out.set(wantedForward * out.x - wantedRight * out.y, wantedForward * out.y + wantedRight * out.x);
  out.swapFrame(around.up);
}

/** Whether it means to go more along `direction` than across it, and so is not just brushing past. */
function headsAlong(mover: Mover, direction: Vec, wish: Vec): boolean {
  findWantedVelocity(mover, target);
  const { x, y } = target.isZero ? wish : target;
  return x * direction.x + y * direction.y > Math.abs(x * direction.y - y * direction.x) + EPSILON;
}

/** In a wide corner, momentum from one wall would run up the other and back, for ever. */
function leadsAgainstCommand(mover: Mover, { normalX, normalY }: Contact, wish: Vec): boolean {
  if (mover.data.acceleration === 0) return false;
  findWantedVelocity(mover, target);
  const wantedInto = target.x * normalX + target.y * normalY < 0;
  return wantedInto && (target.y * normalX - target.x * normalY) * (wish.y * normalX - wish.x * normalY) < 0;
}

/** A slide in the plane, and a rise or fall above it. */
function move(mover: Mover, wish: Vec): void {
  const { data, ground } = mover;
  if (slide(mover, wish, GLIDING) !== Outcome.Arrived) mover.velocity.clear();

  const wasClamped = isClamped(mover);
  speed.set(0, wasClamped ? 0 : data.elevationSpeed);
  target.set(0, data.wantedVertical);
  accelerate(mover, speed, target, wasClamped ? 0 : data.verticalAcceleration, travel);
  data.elevationSpeed = speed.y;
  data.elevation += travel.y;

  const floor = findFloor(mover);
  const staysDown = ground.isFound && !data.isRising && (wasClamped || ground.distance <= TOUCH);
  if (ground.distance > 0 && !staysDown) return;
  data.elevation = floor;
  data.elevationSpeed = Math.max(data.elevationSpeed, 0);
  ground.distance = 0;
}

function settle(mover: Mover): void {
  const { data, ground } = mover;
  data.elevation = Math.max(data.elevation, findFloor(mover));
  ground.distance = Math.max(ground.distance, 0);
}

function rehearse(mover: Mover, motion: Vec): Outlook {
  if (advance(mover, motion)) return 'wall';
  if (!mover.ground.isTouched) return 'clear';
  findFloor(mover);
  return mover.ground.isFound ? 'clear' : 'ledge';
}

/** Sets the ground to the highest body under any part of the character, or else the bare floor. Returns its height. */
function findFloor({ data, settings, around, at, ground }: Mover): number {
  let top: NearbyShape | undefined;
  let height = 0;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.role !== Role.Floor || !around.overlaps(shape, at)) continue;
    const own = shape.collider.surface.height;
    if (top && (own < height || (own === height && shape.latest.gap >= top.latest.gap))) continue;
    top = shape;
    height = own;
  }
  ground.clear();
  ground.distance = data.elevation - height;
  if (ground.distance > settings.stepHeight + TOUCH) return height;
  ground.kind = GroundKind.Floor;
  ground.order = top?.order ?? NO_SHAPE;
  ground.pointX = at.x;
  ground.pointY = at.y;
  ground.normalY = 1;
  return height;
}
