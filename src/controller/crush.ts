import { separate } from '../geometry/separation.js';
import { OVERLAP } from '../geometry/tolerances.js';
import { vector } from '../geometry/Vector.js';
import { isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

/**
 * There is no room: the character stays where it is, and what presses on it passes into it. It may still
 * move across the pressure, and so get out, but not along it, which would take it through a body.
 */
export function crush(move: Move): void {
  const { mover, around, probe, wish } = move;
  let press: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (!isUnyielding(near)) continue;
    around.measure(near);
    if (near.gap >= -OVERLAP) continue;
    near.role = Role.Ignored;
    if (!press || near.gap < press.gap) press = near;
  }
  if (!press) return;

  if (!mover.isCrushed) {
    probe.x = mover.x + press.moveX;
    probe.y = mover.y + press.moveY;
    separate(mover, press.shape, probe);
    mover.crushX = probe.normalX;
    mover.crushY = probe.normalY;
  }
  const right = mover.rightOf(mover.crushX, mover.crushY);
  const up = mover.upOf(mover.crushX, mover.crushY);
  if (Math.abs(right) > Math.abs(up)) mover.speedRight = wish.x = 0;
  else mover.speedUp = wish.y = 0;
  mover.carryX = mover.carryY = 0;

  if (!mover.crushListeners.any) return;
  const normal = vector(mover.crushX, mover.crushY);
  move.outbox.send(mover.crushListeners, { body: press.collider.body, normal, depth: -press.gap });
}
