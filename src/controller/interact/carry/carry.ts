// How the ground carries a character, and the velocity that it keeps from that in the air.
import { Vec } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { findTravel, findVelocity, findVelocityOfShape } from '../../collide/motion.js';
import { GroundKind } from '../../ground/Footing.js';
import type { Mover } from '../../Mover.js';
import { detach, inheritanceOf, noteOdometer } from './attachment.js';
import { noteSource, reviseCarry } from './revision.js';
import { trackOf, trackPlatforms } from './tracking.js';

const theirs = /* @__PURE__ */ new Vec();
const belt = /* @__PURE__ */ new Vec();

/** Before the move: writes how far the character is carried, by the point underfoot or by the velocity kept from it. */
export function ride(mover: Mover, carried: Vec): void {
  const { data, around, at, ground, carry } = mover;
  trackPlatforms(mover.world, data, around.dt);
  mover.surplus.clear();
  const attachedTo = data.riding?.attachedTo;
  if (attachedTo?.present) {
    findVelocity(around, attachedTo, at, carry);
    noteSource(mover, attachedTo);
    return follow(mover, attachedTo, carried);
  }
  if (attachedTo) {
    detach(data);
    carry.scale(inheritanceOf(data));
  }

  const { groundCollider } = data;
  if (ground.isTouched) takeVelocityOf(mover, groundCollider);
  else reviseCarry(mover);
  if (mover.isStanding && groundCollider) return follow(mover, groundCollider, carried);
  if (ground.isTouched && groundCollider?.present && !data.isRising) {
    // From above, a belt carries too. In side view it is walked along.
    follow(mover, groundCollider, carried);
    carried.set(carried.x / around.dt, carried.y / around.dt);
    addBelt(mover, groundCollider, carried);
  } else {
    carried.copy(carry);
  }
  carried.scale(around.dt);
}

/** A jump keeps only its share of the ground's velocity. A lift has already risen into it, so it gives that back. */
export function takeOff(mover: Mover, carried: Vec, wish: Vec): void {
  if (mover.data.riding?.attachedTo) return;
  const share = inheritanceOf(mover.data);
  mover.carry.scale(share);
  carried.x *= share;
  if (carried.y > 0 && mover.ground.kind !== GroundKind.Floor) wish.y -= carried.y * (1 - share);
  else carried.y *= share;
}

/** After the move: takes on the velocity of the ground that it touches, or keeps its share of what it has left. */
export function board(mover: Mover, stood: boolean): void {
  const { around, at, ground, velocity, carry, data } = mover;
  if (data.riding?.attachedTo) return noteOdometer(data.riding);
  if (!ground.isTouched) {
    if (stood) carry.scale(inheritanceOf(data));
    return;
  }
  const collider = around.find(ground.order)?.collider;
  if (ground.kind === GroundKind.Floor) {
    if (data.isRising) return;
  } else if (mover.isAscending) {
    // A character who is rising lands all the same if the ground is rising faster.
    findVelocity(around, collider!, at, theirs);
    if (velocity.y + carry.y > theirs.y) return;
    velocity.y = 0;
  }
  takeVelocityOf(mover, collider);
}

/** In the air, a wall or ceiling that held the character back by `push` slows that part of the kept velocity to its own pace. */
export function loseBlockedCarry(mover: Mover, push: Vec): void {
  const { settings, carry } = mover;
  if (push.x * carry.x < 0 && Math.abs(push.x) >= Math.abs(push.y)) slowCarry(mover, 'x');
  else if (push.y * carry.y < 0 && (carry.y > 0 || !settings.rules.isUpright)) slowCarry(mover, 'y');
}

/** A tweened wall is in the way on the steps between its moves, though it keeps pace. */
function slowCarry({ around, carry }: Mover, axis: 'x' | 'y'): void {
  const sign = Math.sign(carry[axis]);
  let pace = Math.abs(carry[axis]);
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (!shape.wasHit || shape.hitNormal[axis] * sign >= 0) continue;
    findVelocityOfShape(around, shape, theirs);
    pace = Math.min(pace, Math.max(theirs[axis] * sign, 0));
  }
  carry[axis] = pace * sign + 0;
}

/** Writes how far a body that holds the character takes it. That is exact, however unevenly the body moves. */
function follow({ data, around, at, surplus }: Mover, carrier: Collider, carried: Vec): void {
  findTravel(around, carrier, at, carried);
  if (!trackOf(data, carrier)?.isUneven) return;
  findVelocity(around, carrier, at, theirs);
  surplus.copy(carried);
  surplus.addScaled(theirs, -around.dt);
}

function takeVelocityOf(mover: Mover, ground: Collider | undefined): void {
  const { around, at, carry } = mover;
  carry.clear();
  if (ground?.present) {
    findVelocity(around, ground, at, carry);
    addBelt(mover, ground, carry);
  }
  noteSource(mover, ground);
}

function addBelt(mover: Mover, ground: Collider, velocity: Vec): void {
  const { conveyorSpeed } = ground.surface;
  if (conveyorSpeed === 0) return;
  mover.settings.rules.findBeltDirection(mover, ground, belt);
  velocity.addScaled(belt, conveyorSpeed);
}
