import { EPSILON, OVERLAP, TOUCH } from '../geometry/tolerances.js';
import { aim } from './accelerate.js';
import { advance } from './advance.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

const MAX_SLIDES = 8;

/** The character's own move in top-down view: a slide in the plane, and a rise or fall above it. */
export function moveInTopDown(move: Move): void {
  const { mover, ground } = move;
  const clamped = mover.clamping && ground.found && !move.isRising;
  slide(move);
  mover.elevation += move.lift;
  findFloor(move);
  if (ground.distance <= 0 || (ground.found && !move.isRising && (clamped || ground.distance <= TOUCH))) {
    mover.elevation = ground.collider ? ground.collider.surface.height : 0;
    mover.elevationSpeed = Math.max(mover.elevationSpeed, 0);
    ground.distance = 0;
  }
}

/** Moves by `move.wish`, along any walls. */
function slide(move: Move): void {
  const { wish, motion, path } = move;
  let wall: Near | undefined;
  motion.copy(wish);
  for (let i = 0; i < MAX_SLIDES && Math.abs(motion.x) + Math.abs(motion.y) > EPSILON; i++) {
    const hit = advance(move);
    move.trail.mark(move.at);
    if (!hit) return;
    hit.strike();

    // Each slide starts again from the wish, or two walls could pass the character back and forth.
    wish.x *= 1 - path.fraction;
    wish.y *= 1 - path.fraction;
    const into = Math.min(wish.x * hit.normalX + wish.y * hit.normalY, 0);
    motion.x = wish.x - hit.normalX * into;
    motion.y = wish.y - hit.normalY * into;
    if (wall && (leadsBackInto(move, wall) || isAgainstCommand(move, hit))) return move.velocity.clear();
    yieldTo(move, hit);
    wall = hit;
  }
}

function leadsBackInto({ around, motion }: Move, wall: Near): boolean {
  return (
    around.touches(wall) &&
    wall.gap < TOUCH / 2 &&
    motion.x * wall.normalX + motion.y * wall.normalY < -EPSILON
  );
}

/** In a wide corner, momentum from one wall would run up the other and back, for ever. */
function isAgainstCommand(move: Move, wall: Near): boolean {
  const { mover, motion, point: wanted } = move;
  if (mover.commands.acceleration === 0) return false;
  aim(move);
  return (
    wanted.x * wall.normalX + wanted.y * wall.normalY < 0 && wanted.x * motion.x + wanted.y * motion.y < 0
  );
}

/** Slows the approach to the pace at which the wall gives way. */
function yieldTo({ velocity, carry, dt }: Move, wall: Near): void {
  const { normalX, normalY } = wall;
  const retreat = wall.hasMoved
    ? (wall.moveX / dt - carry.x) * normalX + (wall.moveY / dt - carry.y) * normalY
    : 0;
  const excess = Math.min(velocity.x * normalX + velocity.y * normalY - Math.min(retreat, 0), 0);
  velocity.x -= normalX * excess;
  velocity.y -= normalY * excess;
}

/** The ground is the highest body under any part of the character, or else the bare floor. */
export function findFloor({ mover, build, around, at, ground }: Move): void {
  let top: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Floor || !around.touches(near) || near.gap >= -OVERLAP) continue;
    const above = top ? near.collider.surface.height - top.collider.surface.height : 1;
    if (above > 0 || (above === 0 && near.gap < top!.gap)) top = near;
  }
  ground.collider = top?.collider;
  ground.distance = mover.elevation - (top ? top.collider.surface.height : 0);
  ground.found = ground.distance <= build.stepHeight + TOUCH;
  ground.pointX = at.x;
  ground.pointY = at.y;
  ground.normalX = 0;
  ground.normalY = 1;
}
