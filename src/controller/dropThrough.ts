import { advance } from './advance.js';
import { judge } from './ground.js';
import type { Move } from './Move.js';
import { Role } from './Near.js';

/** Sinking this far puts the feet inside every one-way shape under them, such as two tiles. */
const SINK = 0.25;

/** Lets go of the one-way ground underfoot. Does nothing, and returns false, if solid ground holds it too. */
export function dropThrough(move: Move): boolean {
  const { mover, around, ground, motion } = move;
  if (move.build.topDown || !ground.isTouched) return false;

  let underfoot;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!near.isFirm || !around.touches(near) || !judge(move, near)) continue;
    if (near.role === Role.Solid) return false;
    if (!underfoot || near.gap < underfoot.gap) underfoot = near;
  }
  if (!underfoot) return false;

  for (let i = 0; i < around.count; i++) {
    if (around.near[i].role === Role.OneWay) around.near[i].role = Role.Ignored;
  }
  motion.x = 0;
  motion.y = -SINK;
  advance(move);
  ground.clear();
  move.store();
  mover.droppingThrough = underfoot.shape.order;
  mover.collider.publish(move.world);
  mover.collider.updateBody();
  return true;
}
