// The velocity that a character's body shows to Matter.
import type { Vec } from '../../../geometry/Vector.js';
import type { Mover } from '../../Mover.js';

/** After the world's turn: writes how far the character was put out of an overlap, and not moved by anything. */
export function findHop({ at, around }: Mover, carried: Vec, out: Vec): void {
  out.set(at.x - carried.x, at.y - carried.y);
  if (out.isZero) return;
  let shove = carried.length;
  for (let i = 0; i < around.count; i++) shove = Math.max(shove, around.shapes[i].motion.length);
  out.scale(Math.max(1 - (2 * shove) / out.length, 0));
}

/** How fast it has moved in this step. A hop is no velocity, nor is the rise of a step, the end of a fall or the jerk of a tween. */
export function findWholeVelocity(mover: Mover, hop: Vec, out: Vec): void {
  const { at, around, velocity, carry, ground } = mover;
  out.set((at.x - hop.x) / around.dt, (at.y - hop.y) / around.dt);
  if (!mover.data.wasHeldBack) out.addScaled(mover.surplus, -1 / around.dt);
  if (mover.isStanding) out.y = carry.y + ground.gradient * (out.x - carry.x);
  else if (mover.settings.rules.isUpright) out.y = velocity.y + carry.y;
}
