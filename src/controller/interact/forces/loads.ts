// Loose bodies on a character's head. Matter's solver holds them up, and they go where it goes.
import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import { HEAD_ON } from '../../../geometry/tolerances.js';
import { lengthOf, Vec } from '../../../geometry/Vector.js';
import { applyForce, gravityOf, keptInAir } from '../../../world/matter/dynamicBodies.js';
import { Role, type NearbyShape } from '../../collide/NearbyShape.js';
import type { Mover } from '../../Mover.js';

/** Where Matter saw the character. */
const START = /* @__PURE__ */ new Vec();

/** Before the move: finds what rests on the head. That has sunk in a little, and must not stop a walk. */
export function shoulderLoads(mover: Mover): readonly NearbyShape[] {
  const { around, settings, world } = mover;
  let loads: readonly NearbyShape[] = none;
  // In the air, a pushable character and what is on its head only trade blows.
  if (settings.pushable && !mover.isStanding) return loads;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (!shape.isDynamic || shape.role !== Role.Solid || !settings.rules.isUpright) continue;
    const contact = around.touch(shape, START);
    if (!contact || contact.normalY > -HEAD_ON) continue;
    if (shape.collider.body.mass * gravityOf(world.engine) >= settings.pushForce) continue;
    loads = [...loads, shape];
    shape.recordHit(contact);
    if (mover.isStanding) shape.role = Role.Ignored;
  }
  return loads;
}

/**
 * After the move: passes on the change in the character's velocity, which is now `whole`. Matter's friction
 * keeps a load up to pace, but is too weak to get it there before it slips off.
 */
export function bearLoads(mover: Mover, loads: readonly NearbyShape[], whole: Vec): void {
  const { data, around, settings, isStanding } = mover;
  const before = data.swapFrame(data.worldSpeedX, data.worldSpeedY);
  for (const shape of loads) shape.role = Role.Solid;
  for (const body of new Set<Matter.Body>(loads.map(({ collider }) => collider.body))) {
    const kept = keptInAir(body, around.dt);
    const x = (body.mass * (whole.x - before.x * kept)) / around.dt;
    const y = isStanding ? (body.mass * (whole.y - before.y * kept)) / around.dt : 0;
    const share = Math.min(settings.pushForce / lengthOf(x, y), 1);
    applyForce(body, body.position, around.swapFrame({ x: x * share, y: y * share }), data.forces);
  }
}

/** A loose body on the head only slows a rise, as the two go on together. */
export function slowUnderLoad({ settings, velocity, carry, around: { dt } }: Mover, load: NearbyShape): void {
  const { mass, pushForce } = settings;
  if (velocity.y <= 0) return;
  const closing = Math.max(velocity.y + carry.y - load.motion.y / dt, 0);
  const loss = Math.min(closing / (1 + mass / load.collider.body.mass), (pushForce / mass) * dt);
  velocity.y = mass > 0 && pushForce > 0 ? Math.max(velocity.y - loss, 0) : 0;
}
