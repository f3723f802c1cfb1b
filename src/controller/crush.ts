import { separate } from '../geometry/separation.js';
import { OVERLAP } from '../geometry/tolerances.js';
import { vector } from '../geometry/Vector.js';
import { advance } from './advance.js';
import { isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

/**
 * There is no room: the character stays against what is behind it, and what presses passes into it. It may
 * still move across the pressure, and so get out, but not along it, which would take it through a body.
 */
export function crush(move: Move): void {
  const { mover, around } = move;
  const press = findDeepest(move);
  if (!press) return;
  if (!mover.isCrushed) beginCrush(move, press);
  for (let i = 0; i < around.count; i++)
    if (isInside(move, around.near[i])) around.near[i].role = Role.Ignored;

  holdAgainstPressure(move);

  if (!mover.crushListeners.any) return;
  around.measure(press);
  const normal = vector(mover.crushX, mover.crushY);
  move.outbox.send(mover.crushListeners, {
    body: press.collider.body,
    normal,
    depth: Math.max(-press.gap, 0),
  });
}

function holdAgainstPressure({ mover, wish }: Move): void {
  let right = mover.rightOf(mover.crushX, mover.crushY);
  let up = mover.upOf(mover.crushX, mover.crushY);
  // In side view, sliding across a slanted pressure would turn a walk into a jump.
  if (!mover.topDown) [right, up] = Math.abs(right) > Math.abs(up) ? [1, 0] : [0, 1];
  const speed = mover.speedRight * right + mover.speedUp * up;
  const distance = wish.x * right + wish.y * up;
  mover.speedRight -= speed * right;
  mover.speedUp -= speed * up;
  wish.set(wish.x - distance * right, wish.y - distance * up);
  mover.carryX = mover.carryY = 0;
}

function isInside({ around }: Move, near: Near): boolean {
  return isUnyielding(near) && around.touches(near) && near.gap < -OVERLAP;
}

function findDeepest(move: Move): Near | undefined {
  const { around } = move;
  let deepest: Near | undefined;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (isInside(move, near) && (!deepest || near.gap < deepest.gap)) deepest = near;
  }
  return deepest;
}

/** Notes the side that the pressure comes from, and gives what ground there is to give. */
function beginCrush(move: Move, press: Near): void {
  const { mover, probe, motion } = move;
  probe.x = mover.x + press.moveX;
  probe.y = mover.y + press.moveY;
  separate(mover, press.shape, probe);
  mover.crushX = probe.normalX;
  mover.crushY = probe.normalY;
  mover.crushedBy = press.shape.order;

  motion.set(
    mover.rightOf(probe.normalX, probe.normalY) * -press.gap,
    mover.upOf(probe.normalX, probe.normalY) * -press.gap,
  );
  press.role = Role.Ignored;
  advance(move);
}
