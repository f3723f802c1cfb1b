import { solvePlanes } from '../geometry/planes.js';
import { separate } from '../geometry/separation.js';
import { sweep } from '../geometry/sweep.js';
import { EPSILON, OVERLAP, SKIN } from '../geometry/tolerances.js';
import { CharacterCollider } from './CharacterCollider.js';
import { MAX_PLANES, type Move } from './Move.js';
import type { Mover } from './Mover.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';

/** A closing wedge may move a character this many times as far as it moved itself. More is a crush. */
const MAX_LEVERAGE = 4;

/** A plane that is broken by less than this has been met: it is what solving leaves over. */
const SOLVED = 10 * EPSILON;

/** Whether a shape moves whatever is in its way: static or kinematic, and neither one-way nor a character. */
export function isUnyielding(near: Near): boolean {
  return (
    near.role === Role.Solid && near.collider.body.isStatic && !(near.collider instanceof CharacterCollider)
  );
}

/**
 * Moves the character to the free place nearest to where it is carried, and leaves the difference in
 * `move.push`. Returns false, and does not move it, if there is none within reach.
 *
 * Had the character been fixed to a shape, it would still be clear of it. So a place is free if the way to
 * it from there misses the shape, and otherwise the hit gives a plane to stay behind. One rule thus covers
 * still walls, moving ones, and thin ones that passed right over the character.
 */
export function giveWay(move: Move, toAll: boolean, slack: number): boolean {
  const { mover, around, carried, push, planes, path, box } = move;
  let cause = Math.sqrt(carried.x * carried.x + carried.y * carried.y);
  push.set(0, 0);
  path.clearance = SKIN - slack;

  for (let count = 0; count < MAX_PLANES; count++) {
    const x = mover.x + carried.x + push.x;
    const y = mover.y + carried.y + push.y;
    box.span(mover.x, mover.y, x, y);
    around.cover(box);
    const obstacle = findObstacle(move, toAll);
    if (!obstacle) {
      mover.x = x;
      mover.y = y;
      return true;
    }

    if (hasPassed(mover, obstacle)) return false;
    obstacle.strike();
    const plane = planes[count];
    plane.normalX = obstacle.normalX;
    plane.normalY = obstacle.normalY;
    const waits = isWaiting(move, obstacle);
    const toX = obstacle.x - mover.x - (waits ? 0 : carried.x);
    const toY = obstacle.y - mover.y - (waits ? 0 : carried.y);
    plane.push = toX * plane.normalX + toY * plane.normalY + Math.max(path.clearance - obstacle.gap, 0);
    cause = Math.max(cause, plane.push);
    const limit = mover.isCrushed ? mover.radius / 2 : MAX_LEVERAGE * cause + SKIN;
    if (!solvePlanes(planes, count + 1, push) || push.x * push.x + push.y * push.y > limit * limit)
      return false;
  }
  return false;
}

/** Whether a crushing body has gone past the middle of the character, whose way out would then be through it. */
function hasPassed(mover: Mover, { shape, normalX, normalY }: Near): boolean {
  return (
    mover.isCrushed &&
    shape.order === mover.crushedBy &&
    normalX * mover.crushX + normalY * mover.crushY < -Math.SQRT1_2
  );
}

/** The shape that is first, or deepest, in the way. Taking one at a time keeps buried corners out of it. */
function findObstacle(move: Move, toAll: boolean): Near | undefined {
  const { around, path } = move;
  let obstacle: Near | undefined;
  let earliest = Infinity;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!(isUnyielding(near) || (toAll && mayShove(move, near))) || !isInTheWay(move, near)) continue;
    const when = path.fraction + Math.min(near.gap - path.clearance, 0);
    if (when < earliest) {
      earliest = when;
      obstacle = near;
    }
  }
  return obstacle;
}

/** Matter itself keeps loose dynamic bodies out of the character. */
function mayShove({ mover }: Move, { isFirm, collider }: Near): boolean {
  return isFirm && (collider.body.isStatic || collider === mover.ground.collider);
}

/** If true, `near` is measured at the contact, and `move.path.fraction` says how soon it comes. */
function isInTheWay(move: Move, near: Near): boolean {
  const { mover, carried, push, path } = move;
  const { collider } = near;
  const waits = isWaiting(move, near);
  near.x = path.x = mover.x + (waits ? 0 : near.moveX);
  near.y = path.y = mover.y + (waits ? 0 : near.moveY);
  path.dx = push.x + (waits ? 0 : carried.x - near.moveX);
  path.dy = push.y + (waits ? 0 : carried.y - near.moveY);
  path.fraction = 1;
  separate(mover, near.shape, near);

  const isOneWay = near.role === Role.OneWay;
  const wasUnderfoot =
    collider === mover.ground.collider && mover.touchesGround && near.gap > -mover.radius / 8;
  if (isOneWay && !isAbove(near) && !wasUnderfoot) return false;

  let blocks;
  if (near.gap < Math.min(path.clearance, -OVERLAP)) {
    path.fraction = 0;
    blocks = near.gap + near.normalX * path.dx + near.normalY * path.dy < path.clearance - SOLVED;
  } else {
    blocks = sweep(mover, path, near.shape, near) && endsInside(move, near);
  }
  return blocks && (!isOneWay || holds(move, near));
}

/** A character whose turn is still to come is taken to be carried as this one is. */
function isWaiting({ step }: Move, { collider }: Near): boolean {
  return collider instanceof CharacterCollider && collider.mover.steppedAt !== step;
}

function endsInside({ path }: Move, near: Near): boolean {
  return (near.normalX * path.dx + near.normalY * path.dy) * (1 - path.fraction) < -SOLVED;
}
