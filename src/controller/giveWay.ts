import { solvePlanes } from '../geometry/planes.js';
import { separate } from '../geometry/separation.js';
import { sweep } from '../geometry/sweep.js';
import { EPSILON, OVERLAP, SKIN } from '../geometry/tolerances.js';
import { CharacterCollider } from './CharacterCollider.js';
import { MAX_PLANES, type Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';

/** A closing wedge may move a character this many times as far as it moved itself. More is a crush. */
const MAX_LEVERAGE = 4;

/** A plane that is broken by less than this has been met: it is what solving leaves over. */
const SOLVED = 10 * EPSILON;

/** Which shapes count, beside the unyielding ones. */
type Heeds = (move: Move, near: Near) => boolean;

/** Ever looser terms for fitting in. */
const TERMS: readonly { heeds: Heeds; clearance: number }[] = [
  { heeds: mayShove, clearance: SKIN },
  // A shove is passed down a row of characters.
  { heeds: isShoving, clearance: SKIN },
  // Characters, one-ways and dynamic ground give way rather than crush.
  { heeds: none, clearance: SKIN },
  // A gap of exactly its size leaves no room for the skin.
  { heeds: none, clearance: -SKIN },
  // It may be squeezed this much before that is a crush.
  { heeds: none, clearance: -0.2 },
];

/** Whether a shape moves whatever is in its way: static or kinematic, and neither one-way nor a character. */
export function isUnyielding(near: Near): boolean {
  return (
    near.role === Role.Solid && near.collider.body.isStatic && !(near.collider instanceof CharacterCollider)
  );
}

/**
 * Moves the character to the free place nearest to where it is carried, and leaves the difference in
 * `move.push`. Returns false, and does not move it, if there is none within reach.
 */
export function fit(move: Move): boolean {
  for (let i = 0; i < TERMS.length; i++) {
    move.path.clearance = TERMS[i].clearance;
    if (giveWay(move, TERMS[i].heeds)) return true;
  }
  return false;
}

/**
 * Had the character been fixed to a shape, it would still be clear of it. So a place is free if the way to
 * it from there misses the shape, and otherwise the hit gives a plane to stay behind. One rule thus covers
 * still walls, moving ones, and thin ones that passed right over the character.
 */
function giveWay(move: Move, heeds: Heeds): boolean {
  const { mover, around, at, carried, push, planes, path } = move;
  let cause = Math.sqrt(carried.x * carried.x + carried.y * carried.y);
  push.clear();

  for (let count = 0; count < MAX_PLANES; count++) {
    path.x = at.x;
    path.y = at.y;
    path.dx = carried.x + push.x;
    path.dy = carried.y + push.y;
    around.cover(path);
    const obstacle = findObstacle(move, heeds);
    if (!obstacle) {
      at.x += carried.x + push.x;
      at.y += carried.y + push.y;
      return true;
    }
    if (hasPassed(move, obstacle)) return false;

    obstacle.strike();
    const plane = planes[count];

    const toX = obstacle.x - at.x - carried.x;
    const toY = obstacle.y - at.y - carried.y;
    plane.normalX = obstacle.normalX;
    plane.normalY = obstacle.normalY;
    plane.push = toX * plane.normalX + toY * plane.normalY + Math.max(path.clearance - obstacle.gap, 0);
    cause = Math.max(cause, plane.push);
    const limit = mover.isCrushed ? around.capsule.radius / 2 : MAX_LEVERAGE * cause + SKIN;
    if (!solvePlanes(planes, count + 1, push) || push.x * push.x + push.y * push.y > limit * limit)
      return false;
  }
  return false;
}

/** Whether a crushing body has gone past the middle of the character, whose way out would then be through it. */
function hasPassed({ mover, around, point: pressure }: Move, near: Near): boolean {
  if (near.shape.order !== mover.crushedBy) return false;
  pressure.copy(mover.pressure);
  pressure.swapFrame(around.up);
  return near.normalX * pressure.x + near.normalY * pressure.y < -Math.SQRT1_2;
}

/** The shape that is first, or deepest, in the way. Taking one at a time keeps buried corners out of it. */
function findObstacle(move: Move, heeds: Heeds): Near | undefined {
  const { around, path } = move;
  let obstacle: Near | undefined;
  let earliest = Infinity;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!(isUnyielding(near) || heeds(move, near)) || !isInTheWay(move, near)) continue;
    const when = path.fraction + Math.min(near.gap - path.clearance, 0);
    if (when < earliest) {
      earliest = when;
      obstacle = near;
    }
  }
  return obstacle;
}

/** Matter itself keeps loose dynamic bodies out of the character. */
function mayShove({ ground }: Move, { isFirm, collider }: Near): boolean {
  return isFirm && (collider.body.isStatic || collider === ground.collider);
}

/** Whether it is another character, who has been pushed into this one. */
function isShoving({ at, around, carried, probe }: Move, near: Near): boolean {
  if (near.role !== Role.Solid || !(near.collider instanceof CharacterCollider)) return false;
  probe.x = at.x + carried.x;
  probe.y = at.y + carried.y;
  separate(around.capsule, near, probe);
  return probe.gap < -OVERLAP;
}

function none(): boolean {
  return false;
}

/** If true, `near` is measured at the contact, and `move.path.fraction` says how soon it comes. */
function isInTheWay(move: Move, near: Near): boolean {
  const { at, ground, carried, push, path } = move;
  const { capsule } = move.around;

  near.x = path.x = at.x + near.moveX;
  near.y = path.y = at.y + near.moveY;
  path.dx = push.x + carried.x - near.moveX;
  path.dy = push.y + carried.y - near.moveY;
  path.fraction = 1;
  separate(capsule, near, near);

  const isOneWay = near.role === Role.OneWay;
  const wasUnderfoot =
    near.collider === ground.collider && ground.isTouched && near.gap > -capsule.radius / 8;
  if (isOneWay && !isAbove(near) && !wasUnderfoot) return false;

  const overlaps = near.gap < Math.min(path.clearance, -OVERLAP);
  if (overlaps) path.fraction = 0;
  else if (!sweep(capsule, path, near, near)) return false;
  const further = (near.normalX * path.dx + near.normalY * path.dy) * (1 - path.fraction);
  return further + (overlaps ? near.gap - path.clearance : 0) < -SOLVED && (!isOneWay || holds(move, near));
}
