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

/** Tries to take the rest of the stride over what it has hit. On failure nothing has changed. */
export function climb(move: Move, hit: Near): boolean {
  const { at, build, judged, hop } = move;
  const { half, radius } = build.capsule;
  const direction = move.stride > 0 ? 1 : -1;
  const left = move.stride * direction;
  move.lastGround.copy(move.ground);
  const leans = hit.role === Role.Solid && hit.normalY >= MIN_CORNER_RISE;

  const step = findStep(move, direction);
  if (!step) {
    // In rubble, one stone's top is inside the next, so there is no edge to find. Feel for one.
    hop.rise = build.stepHeight;
    hop.run = Math.max(left, radius / 2);
    hop.gradient = 0;
    return leans && hopOver(move, direction);
  }

  const canRest = judge(move, step);
  if (!canRest) findTread(move, step, true);
  if (!hasHeadroom(move)) return false;
  if (left < MIN_FOOTHOLD && move.strideLength > 2 * MIN_FOOTHOLD) {
    // Too little of a good stride is left to be worth it. The next one climbs.
    move.stride = 0;
    return true;
  }

  // A long steep shoulder, as on a sunk rock, is no place to stop, so the foot must pass all of it at once.
  const shoulder =
    canRest || step.normalY < MIN_CORNER_RISE
      ? 0
      : (judged.pointX - at.x) * direction - radius * build.walkableSide;
  hop.rise = Math.max(judged.pointY + SKIN - (at.y - half - radius), 0);
  hop.run = Math.max(left, Math.max(shoulder, 0) + MIN_FOOTHOLD);
  // A top that slopes up would stop a level move at once.
  hop.gradient = Math.max((-judged.normalX * direction) / judged.normalY, 0);
  return hopOver(move, direction);
}

/** Goes up, forward and down by `move.hop`, and stays there if that is ground within a step. */
function hopOver(move: Move, direction: number): boolean {
  const { at, ground, hop, motion, path } = move;
  const { x, y } = at;
  motion.x = 0;
  motion.y = hop.rise;
  advance(move);
  motion.x = hop.run * direction;
  motion.y = hop.run * hop.gradient;
  advance(move);
  const gained = hop.run * path.fraction;
  move.reach = at.y - y + move.build.capsule.radius;
  if (descend(move) && (at.x - x) * direction > PROGRESS && (!ground.isStep || isWithinStep(move, ground))) {
    move.stride = direction * Math.max(move.stride * direction - gained, 0);
    return true;
  }
  at.x = x;
  at.y = y;
  ground.copy(move.lastGround);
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
