import { travelOf } from '../geometry/Pose.js';
import type { RoundedBox } from '../geometry/RoundedBox.js';
import { separate, Separation } from '../geometry/separation.js';
import { OVERLAP } from '../geometry/tolerances.js';
import { lengthOf, type Vector } from '../geometry/Vector.js';
import { depenetrate } from './collide/depenetrate.js';
import { poseAtLastStep } from './collide/motion.js';
import { Role, type NearbyShape } from './collide/NearbyShape.js';
import { carrierOf } from './interact/carry/attachment.js';
import type { Mover } from './Mover.js';

/** Whether a character with this shape, centred on `position`, would be clear of everything solid. */
export function fitsAt({ data, around, at }: Mover, box: RoundedBox, position: Readonly<Vector>): boolean {
  const { x, y } = around.swapFrame({ x: position.x - data.x, y: position.y - data.y });
  around.restart(box);
  at.set(x, y);
  around.cover(at);
  return !around.toArray().some((shape) => shape.role === Role.Solid && around.overlaps(shape, at));
}

/** The same, on its soles. A crate sinks a little into a character, and a tilting plank into its feet. */
export function fitsInPlace(mover: Mover, box: RoundedBox): boolean {
  const { data, around, at } = mover;
  return findRoom(mover, box, 0, (shape) => {
    const isLeanedOn = !data.isCrushed && (shape.isDynamic || shape.collider === data.groundCollider);
    return shape.role === Role.Solid && (isLeanedOn ? goesDeeper(mover, shape) : around.overlaps(shape, at));
  });
}

/** Changes the character's size, if there is room with its soles in place or a little to one side. */
export function resize(mover: Mover, width: number, height: number): boolean {
  const { data, around, at, settings } = mover;
  const box = settings.boxOfSize(width, height);
  const growth = Math.max(box.halfWidth - data.box.halfWidth, 0);
  const growsUnderPress = data.isCrushed && (growth > 0 || box.halfHeight > data.box.halfHeight);
  const hasRoom = findRoom(mover, box, growth, (shape) => {
    // It must not come to be inside the one-way that it stands on, or it would fall through.
    if (shape.role !== Role.Solid && !(shape.isFirm && shape.order === data.groundOrder)) return false;
    return growsUnderPress ? around.overlaps(shape, at) : goesDeeper(mover, shape);
  });
  if (!hasRoom) return false;

  // The ground stays as it is until the next step.
  const { x, y } = around.toWorld(at);
  data.x = x;
  data.y = y;
  data.groundX -= at.x;
  data.groundY -= at.y;
  data.width = width;
  data.height = height;
  data.box = box;
  data.sleep = undefined;
  data.collider.reshape();
  return true;
}

/** Gives the working copy another shape on the same soles, and moves it by up to `slack` across to get clear. */
function findRoom(
  mover: Mover,
  box: RoundedBox,
  slack: number,
  counts: (shape: NearbyShape) => boolean,
): boolean {
  const { data, around, at, settings } = mover;
  const { isUpright } = settings.rules;
  // Blunter corners stand higher on a slope, even when nothing has grown.
  const blunting = Math.max(data.box.radius - box.radius, 0);
  const slackX = slack + OVERLAP;
  const slackY = (isUpright ? blunting : slack) + OVERLAP;

  awaitCarry(mover);
  around.restart(box);
  at.set(0, isUpright ? box.halfHeight - data.box.halfHeight : 0);
  around.cover(at);
  return depenetrate(mover, {
    counts,
    accepts: (way) => Math.abs(way.x) <= slackX && Math.abs(way.y) <= slackY,
    longest: lengthOf(slackX, slackY),
  });
}

/** A game moves its lifts ahead of the step. What has moved is judged from where the ground is about to carry the character. */
function awaitCarry({ data, around }: Mover): void {
  const carrier = data.touchesGround ? carrierOf(data) : data.riding?.attachedTo;
  const before = carrier && poseAtLastStep(data, carrier);
  if (!before) return;
  around.awaitedCarry.set(data.x, data.y);
  travelOf(around.awaitedCarry, before, carrier.pose);
  around.awaitedCarry.swapFrame(around.up);
}

/** Whether the working copy is further into a shape than the character is now. */
function goesDeeper({ data, around, at }: Mover, shape: NearbyShape): boolean {
  const now = new Separation();
  now.x = now.y = 0;
  separate(data.box, shape, now);
  return around.measure(shape, at).gap < Math.min(now.gap, 0) - OVERLAP;
}
