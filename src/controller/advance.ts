import { sweep } from '../geometry/sweep.js';
import { SKIN } from '../geometry/tolerances.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';
import { holds, isAbove } from './oneWay.js';

/** Moves the character by `move.motion`, or as far as it can. Returns what stopped it, measured at the contact. */
export function advance(move: Move): Near | undefined {
  const { at, around, motion, path } = move;
  path.x = at.x;
  path.y = at.y;
  path.dx = motion.x;
  path.dy = motion.y;
  path.fraction = 1;
  path.clearance = SKIN;
  around.cover(path);

  let hit: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role === Role.Solid ? sweep(around.capsule, path, near, near) : meetsOneWay(move, near))
      hit = near;
  }
  at.x = path.x + path.dx * path.fraction;
  at.y = path.y + path.dy * path.fraction;
  return hit;
}

function meetsOneWay(move: Move, near: Near): boolean {
  const { around, path } = move;
  if (near.role !== Role.OneWay) return false;
  around.measure(near);
  const { fraction } = path;
  if (isAbove(near) && sweep(around.capsule, path, near, near) && holds(move, near)) return true;
  path.fraction = fraction;
  return false;
}
