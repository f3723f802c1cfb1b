// Matter's constraints, where one end is on a character.
import type Matter from 'matter-js';
import { HEAD_ON } from '../../geometry/tolerances.js';
import { lengthOf, type Vector } from '../../geometry/Vector.js';
import { matterOf } from './copies.js';

/**
 * Matter repeats this share of each pull on its own bodies in the next pass, and so on, which makes them that
 * much lighter. A point mass must be as much lighter, or momentum would come from nowhere.
 */
const WARMING = 0.4;

export function allConstraints(engine: Matter.Engine): readonly Matter.Constraint[] {
  return matterOf(engine).Composite.allConstraints(engine.world);
}

/** The dynamic bodies that constraints keep too near to the character's centre for them to get clear of it. */
export function pinnedTo(
  constraints: readonly Matter.Constraint[],
  character: Matter.Body,
  reach: number,
): Matter.Body[] {
  const distances = new Map([[character, 0]]);
  // A Map's loop also visits what is added during it.
  for (const [body, distance] of distances) {
    for (const { bodyA, bodyB, pointA, pointB, length } of constraints) {
      const other = bodyA === body ? bodyB : bodyB === body ? bodyA : null;
      if (!other || other.isStatic || distances.has(other)) continue;
      const furthest = distance + lengthOf(pointA.x, pointA.y) + length + lengthOf(pointB.x, pointB.y);
      if (furthest <= reach + radiusOf(other)) distances.set(other, furthest);
    }
  }
  return [...distances.keys()].slice(1);
}

function radiusOf({ vertices, position }: Matter.Body): number {
  return Math.max(...vertices.map(({ x, y }) => lengthOf(x - position.x, y - position.y)));
}

/**
 * A point mass that takes a character's place in its constraints while Matter solves them, so that both ends
 * give as their masses say. The character's own body cannot: were it dynamic, Matter would also collide it with
 * the level.
 */
export class PointMass {
  // All that `Constraint.solve` reads of a body.
  readonly position: Vector;
  readonly positionPrev: Vector;
  readonly angle: number;
  readonly inverseMass: number;
  readonly inverseInertia = 0;
  readonly isStatic = false;
  readonly constraintImpulse = { x: 0, y: 0, angle: 0 };

  /** `travel` is how far it would go from `start` in this step of `dt` seconds if it were free. */
  constructor(
    private readonly constraints: readonly Matter.Constraint[],
    private readonly body: Matter.Body,
    mass: number,
    private readonly start: Vector,
    private readonly travel: Vector,
    private readonly dt: number,
  ) {
    this.positionPrev = { ...start };
    this.position = { x: start.x + travel.x, y: start.y + travel.y };
    this.angle = body.angle;
    this.inverseMass = 1 / (mass * (1 - WARMING));
    this.replace(body, this as never);
  }

  /**
   * Gives the constraints back to the body, and returns how much they have changed its velocity. After a teleport
   * they would haul it back in one step, so they bring it to no more than `topSpeed`.
   */
  withdraw(topSpeed: number): Vector {
    const { position, positionPrev, travel, dt } = this;
    this.replace(this as never, this.body);
    const pull = { x: position.x - positionPrev.x - travel.x, y: position.y - positionPrev.y - travel.y };
    const { x, y } = this.constraints.length === 1 ? this.withoutLoss(this.constraints[0], pull) : pull;
    const size = lengthOf(x, y);
    const room = topSpeed * dt - (travel.x * x + travel.y * y) / size;
    const share = room < size ? Math.max(room, 0) / size : 1;
    return { x: (x * share) / dt, y: (y * share) / dt };
  }

  /**
   * Matter pulls along the rope as it lies at the end of the step, which costs a swing a fifth of its height at
   * 60 steps a second, and a third at 30. From a fixed point, a pull along the rope as it lay before costs none.
   */
  private withoutLoss({ bodyA, bodyB, pointA, pointB }: Matter.Constraint, pull: Vector): Vector {
    const [other, far, near] = bodyA === this.body ? [bodyB, pointB, pointA] : [bodyA, pointA, pointB];
    if (other && !other.isStatic) return pull;
    const x = (other?.position.x ?? 0) + far.x - near.x - this.start.x;
    const y = (other?.position.y ?? 0) + far.y - near.y - this.start.y;
    const size = lengthOf(pull.x, pull.y);
    const along = x * pull.x + y * pull.y;
    if (!(Math.abs(along) > HEAD_ON * size * lengthOf(x, y))) return pull;
    return { x: (x * size * size) / along, y: (y * size * size) / along };
  }

  private replace(old: Matter.Body, body: Matter.Body): void {
    for (const constraint of this.constraints) {
      if (constraint.bodyA === old) constraint.bodyA = body;
      if (constraint.bodyB === old) constraint.bodyB = body;
    }
  }
}
