import { List } from '../geometry/List.js';
import type { Shape } from '../world/Shape.js';
import type { Mover } from './Mover.js';

/** So many characters' data fit in the processor's nearest caches. */
export const BATCH = 32;

/**
 * A large crowd waits on memory more than it computes. A move reads one thing after another, and so waits for
 * each; these short loops read the same things for a whole batch, which the processor fetches side by side.
 * Nothing depends on what is read.
 */
export class Prefetcher {
  /** Kept only so that the compiler cannot drop the reads. */
  sum = 0;
  private readonly shapes = new List<Shape>();

  fetch(movers: readonly Mover[], start: number): void {
    const end = Math.min(start + BATCH, movers.length);
    const { shapes } = this;
    let sum = 0;
    for (let i = start; i < end; i++) sum += movers[i].steppedAt + movers[i].rememberedAt;
    for (let i = start; i < end; i++) {
      const { x, y, time, heading, speedRight, speedUp, carryX, carryY, up, remembered, visits } = movers[i];
      sum +=
        x +
        y +
        time +
        heading +
        speedRight +
        speedUp +
        carryX +
        carryY +
        up.y +
        remembered.minX +
        visits.length;
    }
    for (let i = start; i < end; i++) {
      const { commands, ground } = movers[i];
      sum += commands.rightSpeed + commands.heading + ground.pointX + ground.normalX + ground.distance;
    }
    for (let i = start; i < end; i++) {
      const { pose, lastPose, body } = movers[i].collider;
      sum += pose.x + pose.y + lastPose.x + lastPose.y + body.collisionFilter.mask!;
    }
    for (let i = start; i < end; i++) {
      const { stillShapes, touching } = movers[i];
      if (touching.length > 0) sum += touching.at(0).serial;
      for (let j = 0; j < stillShapes.length; j++) shapes.push(stillShapes.at(j));
    }
    for (let i = 0; i < shapes.length; i++) {
      const { minX, points, size } = shapes.at(i);
      sum += minX + points[0] + points[size - 1];
    }
    for (let i = 0; i < shapes.length; i++) {
      const { movedAt, body, surface } = shapes.at(i).collider;
      sum += movedAt + body.collisionFilter.mask! + surface.traction + (body.isSensor ? 1 : 0);
    }
    shapes.clear();
    this.sum = sum;
  }
}
