import { isRound, STRIDE } from '../geometry/Convex.js';
import { sweep } from '../geometry/sweep.js';
import { OVERLAP, SKIN } from '../geometry/tolerances.js';
import { cos, sin } from '../geometry/trig.js';
import { lengthOf, type Vector } from '../geometry/Vector.js';
import type { Shape } from '../world/Shape.js';
import { isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

const COMPASS_POINTS = 16;
const REFINEMENTS = 10;
/** More faces than this, and a shape is as good as round. */
const MAX_FACES = 8;
/** Up is tried first, and wins unless another way is shorter by this much. */
const TIE = 1e-3;

interface Search {
  readonly move: Move;
  /** Which shapes it must get out of. */
  readonly counts: (near: Near) => boolean;
  /** If given, a way may pass through no other shapes. */
  readonly only?: readonly Shape[];
}

/**
 * Takes the character out of everything that it overlaps, by the shortest straight way. It searches, since
 * among tiles each one's own nearest face leads into the next.
 *
 * `inPlay` means that a body has appeared round a character who was free. It then avoids going through
 * anything else, and leaves characters and dynamic bodies to get out of its way.
 */
export function escape(move: Move, inPlay: boolean): void {
  const search: Search = { move, counts: inPlay ? isUnyielding : (near) => near.role === Role.Solid };
  const holding = overlapped(search);
  if (holding.length === 0) return;

  const directions = directionsOut(holding);
  const only = holding.map(({ shape }) => shape);
  const way = (inPlay && shortestWay({ ...search, only }, directions)) || shortestWay(search, directions);
  move.at.x += way?.x ?? 0;
  move.at.y += way?.y ?? 0;
  gatherAfresh(move);
}

/** Without this, a long way out would keep every shape between here and there. */
function gatherAfresh(move: Move): void {
  const { x, y } = move.at;
  move.around.begin(move.mover);
  move.at.x = x;
  move.at.y = y;
  move.coverPosition();
}

function overlapped({ move: { around }, counts }: Search): Near[] {
  return around.near
    .slice(0, around.count)
    .filter((near) => counts(near) && around.touches(near) && near.gap < -OVERLAP);
}

function directionsOut(holding: readonly Near[]): Vector[] {
  const up = { x: 0, y: 1 };
  const directions = [up, { x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: -1 }];
  for (const near of holding) {
    directions.push({ x: near.normalX, y: near.normalY });
    if (isRound(near) || near.size > MAX_FACES * STRIDE) continue;
    for (let i = 0; i < near.size; i += STRIDE)
      directions.push({ x: near.points[i + 2], y: near.points[i + 3] });
  }
  for (let i = 1; i < COMPASS_POINTS; i++) directions.push(turned(up, (2 * Math.PI * i) / COMPASS_POINTS));
  return directions.filter((a, i) => directions.findIndex((b) => a.x * b.x + a.y * b.y > 1 - 1e-12) === i);
}

function turned({ x, y }: Vector, angle: number): Vector {
  return { x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle) };
}

function shortestWay(search: Search, directions: readonly Vector[]): Vector | undefined {
  let best: Vector | undefined;
  let shortest = Infinity;
  const consider = (direction: Vector): void => {
    const distance = distanceOut(search, direction, shortest - TIE);
    if (distance >= shortest - TIE) return;
    shortest = distance;
    best = direction;
  };
  directions.forEach(consider);
  // Out of a nook, the best way lies between the directions tried.
  for (let i = 0, angle = Math.PI / COMPASS_POINTS; best && i < REFINEMENTS; i++, angle /= 2) {
    [turned(best, angle), turned(best, -angle)].forEach(consider);
  }
  return best && { x: best.x * shortest, y: best.y * shortest };
}

function distanceOut(search: Search, direction: Vector, limit: number): number {
  const { move } = search;
  const { at } = move;
  const { x, y } = at;
  let distance = 0;
  while (distance < limit) {
    gatherAfresh(move);
    const holding = overlapped(search);
    if (holding.length === 0) break;
    distance += Math.max(OVERLAP, ...holding.map((near) => distanceThrough(move, near, direction)));
    at.x = x + direction.x * distance;
    at.y = y + direction.y * distance;
  }
  at.x = x;
  at.y = y;
  return distance < limit && crossesOthers(search, direction, distance) ? Infinity : distance;
}

/** How far on the capsule is clear of one shape: found by sweeping back from beyond it. */
function distanceThrough({ at, around: { capsule }, path }: Move, near: Near, direction: Vector): number {
  const { minX, minY, maxX, maxY } = near.shape;
  const beyond = lengthOf(maxX - minX, maxY - minY) + 2 * (capsule.half + capsule.radius) + 1;
  path.x = at.x + direction.x * beyond;
  path.y = at.y + direction.y * beyond;
  path.dx = -direction.x * beyond;
  path.dy = -direction.y * beyond;
  path.fraction = 1;
  path.clearance = SKIN;
  return sweep(capsule, path, near, near) ? beyond * (1 - path.fraction) : capsule.radius / 8;
}

function crossesOthers({ move, counts, only }: Search, direction: Vector, distance: number): boolean {
  if (!only) return false;
  const { at, around, path } = move;
  path.x = at.x;
  path.y = at.y;
  path.dx = direction.x * distance;
  path.dy = direction.y * distance;
  path.fraction = 1;
  // Brushing past a neighbour of what holds it is no crossing.
  path.clearance = -around.capsule.radius / 2;
  around.cover(path);
  return around.near
    .slice(0, around.count)
    .some((near) => counts(near) && !only.includes(near.shape) && sweep(around.capsule, path, near, near));
}
