import { STRIDE } from '../geometry/Convex.js';
import { Collider } from '../world/Collider.js';
import { Shape } from '../world/Shape.js';
import type { World } from '../world/World.js';
import { createBody, moveBody, outlineOf, turnBody } from './body.js';
import type { Mover } from './Mover.js';

/** A character as others meet it: an exact capsule for our casts, and a polygon for Matter. */
export class CharacterCollider extends Collider {
  private readonly outline: number[];
  private upX = NaN;
  private upY = NaN;

  constructor(
    readonly mover: Mover,
    serial: number,
  ) {
    const outline = outlineOf(mover);
    super(createBody(mover, outline), serial);
    this.outline = outline;
    this.shapes = [new Shape(this, this.body, 0, [0.5, 0, 0, 0, 0.5, 0, 0, 0], mover.radius)];
  }

  /** Shows the world where the character is now. */
  publish(world: World): void {
    const { mover, pose, lastPose, body, shapes } = this;
    const turned = this.upX !== mover.upX || this.upY !== mover.upY;
    if (turned) {
      this.upX = mover.upX;
      this.upY = mover.upY;
      const spine = shapes[0].local;
      spine[0] = mover.upX * mover.half;
      spine[1] = mover.upY * mover.half;
      spine[STRIDE] = -spine[0];
      spine[STRIDE + 1] = -spine[1];
      turnBody(body, mover);
    }
    pose.x = mover.x;
    pose.y = mover.y;
    this.movedAt = pose.x === lastPose.x && pose.y === lastPose.y ? 0 : world.looks;
    if (turned || body.position.x !== mover.x || body.position.y !== mover.y)
      moveBody(body, mover, this.outline);
    world.place(this);
  }

  /** The same, for a move that should carry and shove nobody. */
  teleport(world: World): void {
    this.lastPose.x = this.mover.x;
    this.lastPose.y = this.mover.y;
    this.publish(world);
  }
}
