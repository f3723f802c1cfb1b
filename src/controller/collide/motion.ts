// How far other bodies move in a character's step, in its frame.
import { travelOf, type Pose } from '../../geometry/Pose.js';
import { clamp } from '../../geometry/scalars.js';
import { Vec } from '../../geometry/Vector.js';
import type { Collider } from '../../world/Collider.js';
import type { BodyCollider } from '../../world/matter/BodyCollider.js';
import { characterOf } from '../CharacterCollider.js';
import type { CharacterData } from '../CharacterData.js';
import { carrierOf } from '../interact/attachment.js';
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
  const { data, box, origin, up, dt } = around;
  const other = characterOf(collider);
  out.clear();
  if (dt === 0) return;

  const { riding } = data;
  const isAttached = collider === riding?.attachedTo;
  if (other && isAttached) {
    // Two who carried each other would keep each other going.
    if (!carries(data, other))
      out.set(other.odometerX - riding.odometerX, other.odometerY - riding.odometerY);
  } else if (other) {
    if (movesAlongside(data, other)) out.set(other.travelX, other.travelY);
    else if (collider === data.groundCollider)
      out.set(other.odometerX - data.mountOdometerX, other.odometerY - data.mountOdometerY);
  } else if (collider.lastPose && collider.movedAt > data.placedAt) {
    // By its centre if attached. Else by the part of the core over the ground, since a box on a tilting plank rests on one corner.
    if (isAttached) out.copy(at);
    else out.set(at.x + clamp(data.groundX, -box.coreX, box.coreX), at.y - box.coreY);
    out.swapFrame(up);
    out.set(out.x + origin.x, out.y + origin.y);
    travelOf(out, collider.lastPose, collider.pose);
  } else {
    return;
  }
  out.swapFrame(up);
  if (!(out.length <= data.settings.maxCarrySpeed * dt)) out.clear();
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
