import { EPSILON } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { clampToGround } from './clamp.js';
import { climb } from './climb.js';
import { slowAgainst } from './deflect.js';
import { findGround, judge } from './ground.js';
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
  const { build, ground, wish } = move;
  const { radius } = build.capsule;
  // Short enough to touch every stair, so that the path is the same at any speed.
  const usual = Math.min(radius, Math.max(build.stepHeight, radius / 8));
  const longest = Math.max(usual, Math.abs(wish.x) / MAX_STRIDES);
  let wall: Near | undefined;
  move.velocity.y = 0;
  while (!wall && ground.found && Math.abs(wish.x) > EPSILON) {
    move.strideLength = Math.min(Math.abs(wish.x), longest);
    move.stride = Math.sign(wish.x) * move.strideLength;
    wish.x -= move.stride;
    wall = stride(move);
    move.trail.mark(move.at);
  }
  if (!wall) return undefined;
  wish.x = 0;
  move.around.measure(wall);
  slowAgainst(move, wall);
  return wall;
}

/** Sets `move.motion` to the rest of the stride. */
function aimAlongGround({ ground, motion, stride, sticks }: Move, direction: number): void {
  // The sine of the descent ahead. Off an edge, a face that falls faster than the foot rolls leads into the edge.
  let descent = ground.normalX * direction;
  if (descent > 0) descent = sticks ? Math.max(Math.min(descent, ground.contactX * direction), 0) : 0;
  const isFace = descent === ground.normalX * direction;
  motion.x = stride * (isFace ? ground.normalY : Math.sqrt(1 - descent * descent));
  motion.y = -stride * direction * descent;
}

function stride(move: Move): Near | undefined {
  const { at, ground, lastGround, judged, path } = move;
  const { x, y } = at;
  const direction = move.stride > 0 ? 1 : -1;
  let wall: Near | undefined;

  for (let turns = 0; !wall && turns < MAX_TURNS && move.stride * direction > EPSILON; turns++) {
    aimAlongGround(move, direction);

    const hit = advance(move);
    move.stride *= 1 - path.fraction;
    if (!hit) break;
    hit.strike();
    // An edge that it comes down on needs no climbing.
    if (judge(move, hit) && (!judged.isStep || hit.normalX * direction >= 0)) ground.copy(judged);
    else if (climb(move, hit)) continue;
    else if (hit.role === Role.OneWay) hit.role = Role.Ignored;
    else wall = hit;
  }
  lastGround.copy(ground);
  clampToGround(move);
  if ((at.x - x) * direction < -EPSILON) {
    // It slid back off a steep face to behind where it began, and would only climb and slide again.
    at.x = x;
    at.y = y;
    findGround(move);
  }
  return wall;
}
