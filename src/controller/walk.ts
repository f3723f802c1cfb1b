import { slowTo } from '../geometry/scalars.js';
import { EPSILON } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { clampToGround } from './clamp.js';
import { climb } from './climb.js';
import { judge } from './ground.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

/** Beyond this many strides in a step, they grow longer instead. */
const MAX_STRIDES = 64;

/** How many times one stride may be turned by new ground. */
const MAX_TURNS = 8;

/**
 * Follows the ground for the distance in `move.wish.x`, and returns the wall that stopped it, if one did.
 * If the ground ends, the rest of the distance is left in `wish.x`.
 */
export function walk(move: Move): Near | undefined {
  const { mover, wish } = move;
  // Short enough to touch every stair, so that the path is the same at any speed.
  const usual = Math.min(mover.radius, Math.max(mover.settings.stepHeight, mover.radius / 8));
  const longest = Math.max(usual, Math.abs(wish.x) / MAX_STRIDES);
  let wall: Near | undefined;
  while (!wall && mover.ground.found && Math.abs(wish.x) > EPSILON) {
    move.stride = wish.x > 0 ? Math.min(wish.x, longest) : Math.max(wish.x, -longest);
    wish.x -= move.stride;
    wall = stride(move);
    move.trail.mark(mover);
  }
  if (wall) stopAt(move, wall);
  return wall;
}

function stride(move: Move): Near | undefined {
  const { mover, motion, path, judged, lastGround } = move;
  const { ground } = mover;
  const direction = move.stride > 0 ? 1 : -1;
  let wall: Near | undefined;
  move.reach = Math.abs(move.stride);

  for (let turns = 0; !wall && turns < MAX_TURNS && move.stride * direction > EPSILON; turns++) {
    lastGround.copy(ground);
    const side = mover.rightOf(ground.normalX, ground.normalY);
    const rise = mover.upOf(ground.normalX, ground.normalY);
    // Off an edge, the face that falls away beyond it would lead into the edge itself.
    const followsDescent = move.sticks && !ground.isStep;
    if (followsDescent || side * direction < 0) motion.set(move.stride * rise, -move.stride * side);
    else motion.set(move.stride, 0);

    const hit = advance(move);
    move.stride *= 1 - path.fraction;
    if (!hit) break;
    hit.strike();
    if (judge(move, hit) && !judged.isStep) ground.copy(judged);
    else if (climb(move)) continue;
    else if (hit.role === Role.OneWay) hit.role = Role.Ignored;
    else wall = hit;
  }
  lastGround.copy(ground);
  clampToGround(move);
  return wall;
}

/** Slows to the pace at which the wall gives way: a crate being pushed, or none. */
function stopAt({ mover, around, wish }: Move, wall: Near): void {
  wish.x = 0;
  around.measure(wall);
  if (mover.speedRight * mover.rightOf(wall.normalX, wall.normalY) >= 0) return;
  const retreat = wall.hasMoved
    ? mover.rightOf(wall.moveX / around.dt - mover.carryX, wall.moveY / around.dt - mover.carryY)
    : 0;
  mover.speedRight = slowTo(mover.speedRight, retreat);
}
