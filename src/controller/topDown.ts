import { EPSILON, OVERLAP, TOUCH } from '../geometry/tolerances.js';
import { aim } from './accelerate.js';
import { advance } from './advance.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

const MAX_SLIDES = 8;

/** The character's own move in top-down view: a slide in the plane, and a rise or fall above it. */
export function moveInTopDown(move: Move): void {
  const { mover } = move;
  const { ground } = mover;
  const clamped = mover.clamping && ground.found && !mover.isRising;
  slide(move);
  mover.elevation += move.lift;
  findFloor(move);
  if (ground.distance <= 0 || (ground.found && !mover.isRising && (clamped || ground.distance <= TOUCH))) {
    mover.elevation = ground.collider?.surface.height ?? 0;
    mover.elevationSpeed = Math.max(mover.elevationSpeed, 0);
    ground.distance = 0;
  }
}

/** Moves by `move.wish`, along any walls. Returns the last one met. */
export function slide(move: Move): Near | undefined {
  const { mover, around, wish, motion, path } = move;
  let wall: Near | undefined;
  motion.set(wish.x, wish.y);
  for (let i = 0; i < MAX_SLIDES && Math.abs(motion.x) + Math.abs(motion.y) > EPSILON; i++) {
    const hit = advance(move);
    move.trail.mark(mover);
    if (!hit) break;
    hit.strike();
    const right = mover.rightOf(hit.normalX, hit.normalY);
    const up = mover.upOf(hit.normalX, hit.normalY);

    // Each slide starts again from the wish, or two walls could pass the character back and forth.
    wish.set(wish.x * (1 - path.fraction), wish.y * (1 - path.fraction));
    const into = Math.min(wish.x * right + wish.y * up, 0);
    motion.set(wish.x - right * into, wish.y - up * into);
    const backInto = wall && around.touches(wall) && wall.gap < TOUCH / 2 ? wall : undefined;
    const turned = wall !== undefined;
    wall = hit;
    if ((backInto && isInto(move, backInto)) || (turned && isAgainstCommand(move, hit))) {
      mover.speedRight = mover.speedUp = 0;
      break;
    }
    yieldTo(move, hit);
  }
  return wall;
}

function isInto({ mover, motion }: Move, { normalX, normalY }: Near): boolean {
  return motion.x * mover.rightOf(normalX, normalY) + motion.y * mover.upOf(normalX, normalY) < -EPSILON;
}

/** In a wide corner, momentum from one wall would run up the other and back, for ever. */
function isAgainstCommand(move: Move, wall: Near): boolean {
  const { mover, motion, point: wanted } = move;
  if (mover.commands.acceleration === 0) return false;
  aim(move);
  const intoWall =
    wanted.x * mover.rightOf(wall.normalX, wall.normalY) + wanted.y * mover.upOf(wall.normalX, wall.normalY) <
    0;
  return intoWall && wanted.x * motion.x + wanted.y * motion.y < 0;
}

/** Slows the approach to the pace at which the wall gives way. */
function yieldTo({ mover, around }: Move, wall: Near): void {
  const { normalX, normalY } = wall;
  const right = mover.rightOf(normalX, normalY);
  const up = mover.upOf(normalX, normalY);
  const wallSpeed = wall.hasMoved
    ? (wall.moveX / around.dt - mover.carryX) * normalX + (wall.moveY / around.dt - mover.carryY) * normalY
    : 0;
  const excess = Math.min(mover.speedRight * right + mover.speedUp * up - Math.min(wallSpeed, 0), 0);
  mover.speedRight -= right * excess;
  mover.speedUp -= up * excess;
}

/** The ground is the highest body under any part of the character, or else the bare floor. */
export function findFloor({ mover, around }: Move): void {
  const { ground } = mover;
  let top: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Floor || !around.touches(near) || near.gap >= -OVERLAP) continue;
    const above = top ? near.collider.surface.height - top.collider.surface.height : 1;
    if (above > 0 || (above === 0 && near.gap < top!.gap)) top = near;
  }
  ground.collider = top?.collider;
  ground.distance = mover.elevation - (top ? top.collider.surface.height : 0);
  ground.found = ground.distance <= mover.settings.stepHeight + TOUCH;
  ground.pointX = mover.x;
  ground.pointY = mover.y;
  ground.normalX = mover.upX;
  ground.normalY = mover.upY;
}
