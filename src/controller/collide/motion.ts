// How far other bodies move in a character's step, in its frame.
import { travelOf, type Pose } from '../../geometry/Pose.js';
import { clamp } from '../../geometry/scalars.js';
import { Vec } from '../../geometry/Vector.js';
import type { Collider } from '../../world/Collider.js';
import type { BodyCollider } from '../../world/matter/BodyCollider.js';
import { characterOf } from '../CharacterCollider.js';
import type { CharacterData } from '../CharacterData.js';
import { carrierOf } from '../interact/carry/attachment.js';
import { trackOf } from '../interact/carry/tracking.js';
import type { NearbyShape } from './NearbyShape.js';
import type { Surroundings } from './Surroundings.js';

/** Characters could carry each other in a ring. */
const MAX_STACK = 16;

const START = /* @__PURE__ */ new Vec();

/** Sets a shape's `motion`. A character whose turn is still to come is drawn where it will be carried. */
export function findMotion(around: Surroundings, shape: NearbyShape): void {
  const other = characterOf(shape.collider);
  if (other && around.dt > 0 && movesAlongside(around.data, other) && other.steppedAt !== around.step) {
    foresee(around, other, shape.motion);
    shape.shift(shape.motion, 1);
  } else {
    findTravel(around, shape.collider, START, shape.motion);
    if (!around.awaitedCarry.isZero && poseAtLastStep(around.data, shape.collider))
      shape.shift(around.awaitedCarry, -1);
  }
}

/** Where a body was at the character's last step, if it has moved since. */
export function poseAtLastStep({ history, placedAt }: CharacterData, collider: Collider): Pose | undefined {
  const before = collider.movedAt > placedAt ? history.poses.get(collider as BodyCollider) : undefined;
  return before?.equals(collider.pose) ? undefined : before;
}

/** Writes how far a body carried a character centred on `at`: nowhere, if it teleported. */
export function findTravel(around: Surroundings, collider: Collider, at: Vec, out: Vec): void {
  const { data, up, dt } = around;
  const other = characterOf(collider);
  out.clear();
  if (dt === 0) return;

  const { riding } = data;
  if (other && collider === riding?.attachedTo) {
    // Two who carried each other would keep each other going.
    if (!carries(data, other))
      out.set(other.odometerX - riding.odometerX, other.odometerY - riding.odometerY);
  } else if (other) {
    if (movesAlongside(data, other)) out.set(other.travelX, other.travelY);
    else if (collider === data.groundCollider)
      out.set(other.odometerX - data.mountOdometerX, other.odometerY - data.mountOdometerY);
  } else if (collider.lastPose && collider.movedAt > data.placedAt) {
    findAnchor(around, collider, at, out);
    travelOf(out, collider.lastPose, collider.pose);
  } else {
    return;
  }
  out.swapFrame(up);
  const { length } = out;
  const { maxCarrySpeed } = data.settings;
  if (length <= maxCarrySpeed * dt) return;
  if (!(length <= maxCarrySpeed * spanOf(around, collider))) out.clear();
}

/** The seconds of motion that a body's move in this step stands for. A tween's may be a whole frame's. */
export function spanOf({ data, dt }: Surroundings, collider: Collider): number {
  return trackOf(data, collider)?.span ?? dt;
}

/** Writes the velocity of a body, where it would carry a character centred on `at`. */
export function findVelocity(around: Surroundings, collider: Collider, at: Vec, out: Vec): void {
  const { data, up, dt } = around;
  if (dt === 0) return out.clear();
  const track = trackOf(data, collider);
  if (track?.isUneven) {
    findAnchor(around, collider, at, out);
    track.estimateVelocity(out);
    out.swapFrame(up);
  } else {
    findTravel(around, collider, at, out);
    out.set(out.x / dt, out.y / dt);
  }
}

/** Writes the velocity of a nearby shape. A tween's is not its `motion` in this one step. */
export function findVelocityOfShape(around: Surroundings, { collider, motion }: NearbyShape, out: Vec): void {
  if (trackOf(around.data, collider)?.isUneven) findVelocity(around, collider, START, out);
  else if (motion.isZero) out.clear();
  else out.set(motion.x / around.dt, motion.y / around.dt);
}

/** Writes the point of the world by which a body carries a character centred on `at`. */
function findAnchor({ data, box, origin, up }: Surroundings, collider: Collider, at: Vec, out: Vec): void {
  if (collider === data.riding?.attachedTo) out.copy(at);
  // The part of the core that is over the ground, since a box on a tilting plank rests on one corner.
  else out.set(at.x + clamp(data.groundX, -box.coreX, box.coreX), at.y - box.coreY);
  out.swapFrame(up);
  out.set(out.x + origin.x, out.y + origin.y);
}

/** Whether the engine moves both, and so each step of one has its step of the other. */
function movesAlongside(data: CharacterData, other: CharacterData): boolean {
  return data.settings.autoStep && other.settings.autoStep;
}

function carries(data: CharacterData, other: CharacterData): boolean {
  let below: CharacterData | undefined = other;
  for (let i = 0; i < MAX_STACK && below && below !== data; i++) below = characterOf(carrierOf(below));
  return below === data;
}

function foresee(around: Surroundings, other: CharacterData, out: Vec): void {
  // A stack goes with the one at its bottom.
  let bottom = other;
  for (let i = 0; i < MAX_STACK; i++) bottom = characterOf(carrierOf(bottom)) ?? bottom;

  if (bottom.wasHeldBack) {
    out.clear();
  } else if (bottom.riding?.attachedTo) {
    findTravel(around, bottom.riding.attachedTo, START, out);
  } else if (bottom.groundCollider && bottom.touchesGround && !bottom.isRising) {
    findTravel(around, bottom.groundCollider, START, out);
  } else {
    out.set(bottom.carryX * around.dt, bottom.carryY * around.dt);
    out.swapFrame(around.up);
  }
}
