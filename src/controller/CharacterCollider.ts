import type Matter from 'matter-js';
import { STRIDE } from '../geometry/Convex.js';
import type { Vec } from '../geometry/Vector.js';
import { Collider } from '../world/Collider.js';
import { Shape } from '../world/Shape.js';
import type { World } from '../world/World.js';
import { createBody, moveBody, turnBody } from './body.js';
import type { Mover } from './Mover.js';

/** A character as others meet it: an exact capsule for our casts, and a polygon for Matter. */
export class CharacterCollider extends Collider {
  constructor(
    readonly mover: Mover,
    filter: Matter.ICollisionFilter,
    serial: number,
  ) {
    super(createBody(mover.build, filter), serial);
    const { half, radius } = mover.build.capsule;
    this.shapes = [new Shape(this, this.body, 0, [0, -half, 0, 0, 0, half, 0, 0], radius)];
  }

  /** Shows our casts where the character is now. */
  publish(world: World): void {
    const { mover, pose, lastPose } = this;
    pose.x = mover.x;
    pose.y = mover.y;
    this.movedAt = pose.x === lastPose.x && pose.y === lastPose.y ? 0 : world.looks;
    world.characters.noteMove(this);
  }

  /** Lays the spine and the body along the character's up. */
  turn(scratch: Vec): void {
    const { up, build } = this.mover;
    const spine = this.shapes[0].local;
    spine[0] = up.x * build.capsule.half;
    spine[1] = up.y * build.capsule.half;
    spine[STRIDE] = -spine[0];
    spine[STRIDE + 1] = -spine[1];
    moveBody(this.body, this.mover);
    turnBody(this.body, up, scratch);
  }

  /** Shows Matter where the character is now. */
  updateBody(): void {
    const { body, mover } = this;
    if (body.position.x !== mover.x || body.position.y !== mover.y) moveBody(body, mover);
  }
}
