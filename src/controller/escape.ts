import { isRound, STRIDE } from '../geometry/Convex.js';
import { sweep } from '../geometry/sweep.js';
import { OVERLAP, SKIN } from '../geometry/tolerances.js';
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

/**
 * Takes the character out of everything that it overlaps, by the shortest straight way. It searches, since
 * among tiles each one's own nearest face leads into the next.
 *
 * `inPlay` means that a body has appeared round a character who was free. It then avoids going through
 * anything else, and leaves characters and dynamic bodies to get out of its way.
 */
export function escape(move: Move, inPlay: boolean): void {
  const { mover } = move;
  const counts = inPlay ? isUnyielding : (near: Near): boolean => near.role === Role.Solid;
  const holding = overlapped(move, counts);
  if (holding.length === 0) return;

  const directions = directionsOut(move, holding);
  const shapes = holding.map(({ shape }) => shape);
  const way =
    (inPlay ? shortestWay(move, directions, counts, shapes) : undefined) ??
    shortestWay(move, directions, counts);
  mover.x += way?.x ?? 0;
  mover.y += way?.y ?? 0;
  move.coverPosition();
}

type Counts = (near: Near) => boolean;

function overlapped(move: Move, counts: Counts): Near[] {
  const { around } = move;
  move.coverPosition();
  return around.near
    .slice(0, around.count)
    .filter((near) => counts(near) && around.touches(near) && near.gap < -OVERLAP);
}

function directionsOut({ mover }: Move, holding: readonly Near[]): Vector[] {
  const up = { x: mover.upX, y: mover.upY };
  const directions = [up, { x: -up.y, y: up.x }, { x: up.y, y: -up.x }, { x: -up.x, y: -up.y }];
  for (const { normalX, normalY, shape } of holding) {
    directions.push({ x: normalX, y: normalY });
    if (isRound(shape) || shape.points.length > MAX_FACES * STRIDE) continue;
    for (let i = 0; i < shape.points.length; i += STRIDE)
      directions.push({ x: shape.points[i + 2], y: shape.points[i + 3] });
  }
  for (let i = 1; i < COMPASS_POINTS; i++)
    directions.push(turned(up, Math.tan((Math.PI / COMPASS_POINTS) * i)));
  return directions.filter((a, i) => directions.findIndex((b) => a.x * b.x + a.y * b.y > 1 - 1e-12) === i);
}

/** Turns a unit vector by the angle whose half has this tangent. */
function turned({ x, y }: Vector, tangent: number): Vector {
  const cos = (1 - tangent * tangent) / (1 + tangent * tangent);
  const sin = (2 * tangent) / (1 + tangent * tangent);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** With `only`, a way may pass through no other shapes. */
function shortestWay(
  move: Move,
  directions: Vector[],
  counts: Counts,
  only?: readonly Shape[],
): Vector | undefined {
  let best: Vector | undefined;
  let shortest = Infinity;
  const consider = (direction: Vector): void => {
    const distance = distanceOut(move, direction, shortest - TIE, counts, only);
    if (distance >= shortest - TIE) return;
    shortest = distance;
    best = direction;
  };
  directions.forEach(consider);
  // Out of a nook, the best way lies between the directions tried.
  for (let i = 1; best && i <= REFINEMENTS; i++) {
    const tangent = Math.PI / COMPASS_POINTS / 2 ** i;
    [turned(best, tangent), turned(best, -tangent)].forEach(consider);
  }
  return best && { x: best.x * shortest, y: best.y * shortest };
}

function distanceOut(
  move: Move,
  direction: Vector,
  limit: number,
  counts: Counts,
  only?: readonly Shape[],
): number {
  const { mover, around } = move;
  const { x, y } = mover;
  let distance = 0;
  while (distance < limit) {
    // Start afresh, or a long way out would gather every shape between here and there.
    around.begin(mover);
    const holding = overlapped(move, counts);
    if (holding.length === 0) break;
    distance += Math.max(OVERLAP, ...holding.map((near) => distanceThrough(move, near, direction)));
    mover.x = x + direction.x * distance;
    mover.y = y + direction.y * distance;
  }
  mover.x = x;
  mover.y = y;
  around.begin(mover);
  return distance < limit && only && crossesOthers(move, direction, distance, counts, only)
    ? Infinity
    : distance;
}

/** How far on the capsule is clear of one shape: found by sweeping back from beyond it. */
function distanceThrough({ mover, path }: Move, near: Near, direction: Vector): number {
  const { shape } = near;
  const beyond =
    lengthOf(shape.maxX - shape.minX, shape.maxY - shape.minY) + 2 * (mover.half + mover.radius) + 1;
  path.x = mover.x + direction.x * beyond;
  path.y = mover.y + direction.y * beyond;
  path.dx = -direction.x * beyond;
  path.dy = -direction.y * beyond;
  path.fraction = 1;
  path.clearance = SKIN;
  return sweep(mover, path, shape, near) ? beyond * (1 - path.fraction) : mover.radius / 8;
}

function crossesOthers(
  move: Move,
  direction: Vector,
  distance: number,
  counts: Counts,
  only: readonly Shape[],
): boolean {
  const { mover, around, path, box } = move;
  path.x = mover.x;
  path.y = mover.y;
  path.dx = direction.x * distance;
  path.dy = direction.y * distance;
  path.fraction = 1;
  // Brushing past a neighbour of what holds it is no crossing.
  path.clearance = -mover.radius / 2;
  box.span(path.x, path.y, path.x + path.dx, path.y + path.dy);
  around.cover(box);
  return around.near
    .slice(0, around.count)
    .some((near) => counts(near) && !only.includes(near.shape) && sweep(mover, path, near.shape, near));
}
