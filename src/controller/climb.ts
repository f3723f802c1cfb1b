import { separate } from '../geometry/separation.js';
import { SKIN, TOUCH } from '../geometry/tolerances.js';
import { advance } from './advance.js';
import { gradientOf } from './clamp.js';
import { descend } from './descend.js';
import type { Footing } from './Footing.js';
import { judge } from './ground.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { findTread } from './tread.js';

/** Even at a creep, the foot must get this far over an edge to rest on it. */
const MIN_FOOTHOLD = TOUCH;

/** A climb that gets no further than this has slid back to where it began. */
const PROGRESS = 1e-4;

/** Tries to take the rest of the stride up, forward and down onto a step. On failure nothing has changed. */
export function climb(move: Move): boolean {
  const { mover, motion, path, judged, lastGround } = move;
  const { ground, x, y } = mover;
  const direction = move.stride > 0 ? 1 : -1;
  const step = findStep(move, direction);
  if (!step) return false;
  // A riser that leans is no place to stop, so the foot must pass all of it at once.
  const lean =
    judge(move, step) || !findTread(move, step, true)
      ? 0
      : Math.abs(mover.rightOf(judged.pointX - step.pointX, judged.pointY - step.pointY));
  if (!hasHeadroom(move)) return false;
  if (move.stride * direction < MIN_FOOTHOLD && move.reach > 2 * MIN_FOOTHOLD) {
    // Too little of a good stride is left to be worth it. The next one climbs.
    move.stride = 0;
    return true;
  }

  const soleAboveTread = mover.upOf(x - judged.pointX, y - judged.pointY) - mover.half - mover.radius;
  motion.set(0, Math.max(SKIN - soleAboveTread, 0));
  advance(move);
  const lifted = motion.y * path.fraction;
  motion.set(direction * Math.max(move.stride * direction, lean + MIN_FOOTHOLD), 0);
  advance(move);
  const gained = motion.x * path.fraction * direction;

  const { reach } = move;
  move.reach = lifted + mover.radius;
  const landed =
    descend(move) &&
    mover.rightOf(mover.x - x, mover.y - y) * direction > PROGRESS &&
    (!ground.isStep || isWithinStep(move, ground));
  move.reach = reach;
  if (landed) {
    move.stride = direction * Math.max(move.stride * direction - gained, 0);
    return true;
  }
  mover.x = x;
  mover.y = y;
  ground.copy(lastGround);
  return false;
}

/** Looks through everything touched ahead, since a riser may be several tiles. */
function findStep(move: Move, direction: number): Near | undefined {
  const { mover, around, judged } = move;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!near.isFirm || !around.touches(near)) continue;
    if (mover.rightOf(near.normalX, near.normalY) * direction >= 0) continue;
    const isRiser = near.role === Role.Solid && mover.upOf(near.normalX, near.normalY) < mover.walkableRise;
    const hasTop = judge(move, near) ? judged.isStep : isRiser && findTread(move, near, true);
    if (hasTop && isWithinStep(move, judged)) return near;
  }
  return undefined;
}

/** A step is as high as its edge stands above the ground that supports the character. */
function isWithinStep({ mover, lastGround }: Move, step: Footing): boolean {
  const run = mover.rightOf(step.pointX - lastGround.pointX, step.pointY - lastGround.pointY);
  const rise = mover.upOf(step.pointX - lastGround.pointX, step.pointY - lastGround.pointY);
  return rise - Math.max(0, run * gradientOf(mover, lastGround)) <= mover.settings.stepHeight + TOUCH;
}

/** Without this, a character would ride half way up a step that it cannot fit on, and wedge there. */
function hasHeadroom({ mover, around, judged, probe, box }: Move): boolean {
  probe.x =
    judged.pointX + mover.upX * (mover.half + mover.radius * mover.upOf(judged.normalX, judged.normalY));
  probe.y =
    judged.pointY + mover.upY * (mover.half + mover.radius * mover.upOf(judged.normalX, judged.normalY));
  box.span(probe.x, probe.y, probe.x, probe.y);
  around.cover(box);
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Solid) continue;
    separate(mover, near.shape, probe);
    if (probe.gap < -TOUCH && mover.upOf(probe.normalX, probe.normalY) < -Math.SQRT1_2) return false;
  }
  return true;
}
