import { separate } from '../geometry/separation.js';
import { SKIN, TOUCH } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { descend } from './descend.js';
import type { Footing } from './Footing.js';
import { judge } from './ground.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { findTread, MIN_CORNER_RISE } from './tread.js';

/** Even at a creep, the foot must get this far over an edge to rest on it. */
const MIN_FOOTHOLD = TOUCH;

/** A climb that gets no further than this has slid back to where it began. */
const PROGRESS = 1e-4;

/** Tries to take the rest of the stride up, forward and down onto a step. On failure nothing has changed. */
export function climb(move: Move): boolean {
  const { at, build, ground, lastGround, judged, motion, path } = move;
  const { half, radius } = build.capsule;
  const { x, y } = at;
  const direction = move.stride > 0 ? 1 : -1;
  const left = move.stride * direction;
  lastGround.copy(ground);

  const step = findStep(move, direction);
  if (!step) return false;
  const canRest = judge(move, step);
  if (!canRest) findTread(move, step, true);
  // A long steep shoulder, as on a sunk rock, is no place to stop, so the foot must pass all of it at once.
  const steepest = Math.sqrt(1 - build.walkableRise * build.walkableRise);
  const shoulder =
    canRest || step.normalY < MIN_CORNER_RISE ? 0 : (judged.pointX - x) * direction - radius * steepest;
  if (!hasHeadroom(move)) return false;
  if (left < MIN_FOOTHOLD && move.strideLength > 2 * MIN_FOOTHOLD) {
    // Too little of a good stride is left to be worth it. The next one climbs.
    move.stride = 0;
    return true;
  }

  const gradient = Math.max((-judged.normalX * direction) / judged.normalY, 0);
  motion.x = 0;
  motion.y = Math.max(judged.pointY + SKIN - (y - half - radius), 0);
  advance(move);
  motion.x = direction * Math.max(left, Math.max(shoulder, 0) + MIN_FOOTHOLD);
  // A top that slopes up would stop a level move at once.
  motion.y = Math.abs(motion.x) * gradient;
  advance(move);
  const gained = motion.x * path.fraction * direction;
  move.reach = at.y - y + radius;
  if (descend(move) && (at.x - x) * direction > PROGRESS && (!ground.isStep || isWithinStep(move, ground))) {
    move.stride = direction * Math.max(left - gained, 0);
    return true;
  }
  at.x = x;
  at.y = y;
  ground.copy(lastGround);
  return false;
}

/** The highest step touched ahead: a riser may be several tiles, and on narrow treads it touches two. */
function findStep(move: Move, direction: number): Near | undefined {
  const { around, build, judged } = move;
  let step: Near | undefined;
  let highest = 0;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!near.isFirm || !around.touches(near) || near.normalX * direction >= 0) continue;
    const isRiser = near.role === Role.Solid && near.normalY < build.walkableRise;
    const hasTop = judge(move, near) ? judged.isStep : isRiser && findTread(move, near, true);
    if (!hasTop || !isWithinStep(move, judged) || (step && judged.pointY <= highest)) continue;
    step = near;
    highest = judged.pointY;
  }
  return step;
}

/** A step is as high as its edge stands above the ground that supports the character. */
function isWithinStep({ build, lastGround }: Move, step: Footing): boolean {
  const bySlope = ((lastGround.pointX - step.pointX) * lastGround.normalX) / lastGround.normalY;
  return step.pointY - lastGround.pointY - Math.max(bySlope, 0) <= build.stepHeight + TOUCH;
}

/** Without this, a character would ride half way up a step that it cannot fit on, and wedge there. */
function hasHeadroom(move: Move): boolean {
  const { around, judged, probe } = move;
  const { capsule } = around;
  probe.x = judged.pointX;
  probe.y = judged.pointY + capsule.half + capsule.radius * judged.normalY;
  move.coverProbe();
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Solid) continue;
    separate(capsule, near, probe);
    if (probe.gap < -TOUCH && probe.normalY < -Math.SQRT1_2) return false;
  }
  return true;
}
