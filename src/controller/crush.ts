import { separate } from '../geometry/separation.js';
import { OVERLAP } from '../geometry/tolerances.js';
import { vector, type Vector } from '../geometry/Vector.js';
import { advance } from './advance.js';
import { isUnyielding } from './giveWay.js';
import type { Move } from './Move.js';
import { Role, type Near } from './Near.js';

/** As a share of the radius. Less comes and goes as a crowd is jostled. */
const SQUEEZED = 0.75;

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

  report(move, press, vector(mover.pressure.x, mover.pressure.y));
}

/** Characters and dynamic ground pass into it sooner than hold it back. Far enough in, that is a crush too. */
export function reportSqueeze(move: Move): void {
  const { around, ground } = move;
  for (let i = 0; i < around.count; i++) {
    const near = around.near[i];
    if (near.role !== Role.Solid || !(near.collider.body.isStatic || near.collider === ground.collider))
      continue;
    if (!around.touches(near) || near.gap > -SQUEEZED * around.capsule.radius) continue;
    return report(move, near, move.worldVector(near.normalX, near.normalY));
  }
}

function report(move: Move, press: Near, normal: Vector): void {
  const { mover, around } = move;
  if (!mover.crushListeners) return;
  around.measure(press);
  move.outbox.send(mover.crushListeners, {
    body: press.collider.body,
    normal,
    depth: Math.max(-press.gap, 0),
  });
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
  const { mover, around, at, probe, motion } = move;
  probe.x = at.x + press.moveX;
  probe.y = at.y + press.moveY;
  separate(around.capsule, press, probe);
  mover.crushedBy = press.shape.order;
  mover.pressure.x = probe.normalX;
  mover.pressure.y = probe.normalY;
  mover.pressure.swapFrame(around.up);

  motion.x = probe.normalX * -press.gap;
  motion.y = probe.normalY * -press.gap;
  press.role = Role.Ignored;
  advance(move);
}

function holdAgainstPressure({ mover, build, around, velocity, carry, wish, point: axis }: Move): void {
  axis.copy(mover.pressure);
  axis.swapFrame(around.up);
  if (!build.topDown) {
    // Sliding across a slanted pressure would turn a walk into a jump.
    axis.x = Math.abs(axis.x) > Math.abs(axis.y) ? 1 : 0;
    axis.y = 1 - axis.x;
  }
  for (const vec of [velocity, wish]) {
    const along = vec.x * axis.x + vec.y * axis.y;
    vec.x -= along * axis.x;
    vec.y -= along * axis.y;
  }
  carry.clear();
}
