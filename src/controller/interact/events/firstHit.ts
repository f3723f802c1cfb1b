// Where a dynamic body first hit a character. By the end of Matter's step a bullet has bounced off, or been put
// out on the far side, or gone clean through.
import type Matter from 'matter-js';
import { Path, sweep } from '../../../geometry/sweep.js';
import { SEAM } from '../../../geometry/tolerances.js';
import { Vec, type Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { speedAlong } from '../../../world/matter/dynamicBodies.js';
import { findVelocityOfShape } from '../../collide/motion.js';
import { Role, type NearbyShape } from '../../collide/NearbyShape.js';
import type { Mover } from '../../Mover.js';
import { findSweptTravel, timeOfCrossing } from './crossing.js';

/** The flight, in the world, of a body that Matter's solver was about to stop against a character. */
export interface Impact {
  readonly body: Matter.Body;
  readonly from: Vector;
  readonly travel: Vector;
  /** The length of Matter's step. */
  readonly dt: number;
}

/** In the character's frame. */
export interface Strike {
  readonly shape: NearbyShape;
  readonly point: Vector;
  readonly normal: Vector;
  /** The body's. */
  readonly velocity: Vector;
}

const path = /* @__PURE__ */ new Path();
const travel = /* @__PURE__ */ new Vec();

/** Before the solver, a body's velocity is how far it has come in this step. */
export function impactOf(body: Matter.Body, dt: number): Impact {
  const { position, velocity } = body;
  return {
    body,
    from: { x: position.x - velocity.x, y: position.y - velocity.y },
    travel: { ...velocity },
    dt,
  };
}

/** The first of a dynamic body's parts to have hit the character, if any did. */
export function findStrike(mover: Mover, collider: Collider, impact: Impact | undefined): Strike | undefined {
  const { around, at } = mover;
  let first: Strike | undefined;
  let earliest = Infinity;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.collider !== collider || shape.role !== Role.Solid) continue;
    const when = impact ? timeOfImpact(mover, shape, impact) : timeOfPassing(mover, shape);
    if (when >= earliest) continue;
    earliest = when;
    const { x, y, pointX, pointY, normalX, normalY } = shape.latest;
    const { dt } = impact ?? around;
    first = {
      shape,
      point: { x: at.x + pointX - x, y: at.y + pointY - y },
      normal: { x: normalX, y: normalY },
      velocity: { x: travel.x / dt, y: travel.y / dt },
    };
  }
  return first;
}

/** The hit that the character's own step recorded on a shape. */
export function hitOn(mover: Mover, shape: NearbyShape, impact: Impact | undefined): Strike {
  const { around } = mover;
  findSweptTravel(mover, shape, travel);
  // A bullet is too fast to carry anyone, and so has no `motion`.
  const isBullet = shape.isDynamic && shape.motion.isZero && hasFlown(mover, shape.collider.body);
  const flown = impact ? around.swapFrame(impact.travel) : isBullet ? travel : undefined;
  const { dt } = impact ?? around;
  const velocity = new Vec();
  if (flown) velocity.set(flown.x / dt, flown.y / dt);
  else findVelocityOfShape(around, shape, velocity);
  return { shape, point: shape.hitPoint, normal: shape.hitNormal, velocity };
}

/** Flies the body again as Matter did, at the character where Matter saw it. */
function timeOfImpact({ around }: Mover, shape: NearbyShape, impact: Impact): number {
  const { pose } = shape.collider;
  const start = around.swapFrame({ x: pose.x - impact.from.x, y: pose.y - impact.from.y });
  travel.set(impact.travel.x, impact.travel.y);
  travel.swapFrame(around.up);
  path.aim(new Vec(start.x, start.y), new Vec(-travel.x, -travel.y));
  return sweep(around.box, path, shape, shape.latest) ? path.fraction : Infinity;
}

/** For a body that Matter never found inside the character. One that is the slower of the two is simply run into. */
function timeOfPassing(mover: Mover, shape: NearbyShape): number {
  findSweptTravel(mover, shape, travel);
  const isFast = travel.length > Math.max(SEAM, mover.at.length);
  return isFast && hasFlown(mover, shape.collider.body) ? timeOfCrossing(mover, shape, travel) : Infinity;
}

/** Whether its velocity accounts for most of its travel, which it does not after a teleport or a bounce. */
function hasFlown({ around }: Mover, body: Matter.Body): boolean {
  return 2 * speedAlong(body, around.swapFrame(travel)) * around.dt > travel.length * travel.length;
}
