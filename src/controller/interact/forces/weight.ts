// What a character weighs on a dynamic body underfoot. Matter acts on it in its next step.
import * as dynamics from '../../../world/matter/dynamicBodies.js';
import { clamp } from '../../../geometry/scalars.js';
import { GroundKind } from '../../ground/Footing.js';
import type { Mover } from '../../Mover.js';

/** Matter's solver lets a body sink or shake under more than about this many times its own weight. */
const MAX_LOAD = 6;

/**
 * After the move. `sinking` is how fast the ground has accelerated downward. Ground that gives way bears less,
 * and nothing once it falls freely: more would drive the two down faster than gravity.
 */
export function weigh({ data, around, settings, ground, world: { engine } }: Mover, sinking: number): void {
  const body = ground.isTouched && ground.kind !== GroundKind.Floor ? data.groundCollider?.body : undefined;
  if (!body || body.isStatic) return void (data.weight = 0);

  const gravity = dynamics.gravityOf(engine);
  const down = around.swapFrame({ x: 0, y: -1 });
  const underfoot = around.toWorld({ x: ground.pointX, y: ground.pointY });
  const most = Math.min(settings.mass, MAX_LOAD * body.mass) * gravity;
  const spare = (gravity - sinking) / dynamics.mobilityAt(body, underfoot, down);
  const weight = (data.weight = spare < most ? clamp(data.weight + spare, 0, most) : most);
  // A torque between the body's supports would only set it creeping.
  const point = dynamics.isSupportedUnder(engine, body, down, underfoot) ? body.position : underfoot;
  dynamics.applyForce(body, point, { x: down.x * weight, y: down.y * weight }, data.forces);
}
