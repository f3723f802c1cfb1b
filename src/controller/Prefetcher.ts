import { List } from '../geometry/List.js';
import type { Shape } from '../world/Shape.js';
import type { CharacterData } from './CharacterData.js';

/** So many characters' data fit in the processor's nearest caches. */
export const BATCH = 32;

/** The numbers in one line of the cache. */
const LINE = 8;

/**
 * A large crowd waits on memory more than it computes. A step reads one thing after another, and so waits for
 * each; these short loops read the same things for a whole batch, which the processor fetches side by side.
 * Nothing depends on what is read.
 */
export class Prefetcher {
  /** Kept only so that the compiler cannot drop the reads. */
  sum = 0;
  private readonly shapes = new List<Shape>();

  fetch(characters: readonly CharacterData[], start: number): void {
    const end = Math.min(start + BATCH, characters.length);
    const { shapes } = this;
    let sum = 0;
    for (let i = start; i < end; i++) {
      const { values, region, touching, visits, collider } = characters[i];
      for (let j = 0; j < values.length; j += LINE) sum += values[j];
      sum += region.shapes.length + touching.length + visits.length + collider.listings;
    }
    for (let i = start; i < end; i++) {
      const { position, positionPrev, velocity, bounds, collisionFilter, deltaTime } =
        characters[i].collider.inMatter.body;
      sum += position.x + positionPrev.x + deltaTime;
      if (!characters[i].sleep) sum += velocity.x + bounds.min.x + bounds.max.y + collisionFilter.mask!;
    }
    for (let i = start; i < end; i++) {
      const { region, sleep } = characters[i];
      const near = (sleep ?? region).shapes;
      for (let j = 0; j < near.length; j++) shapes.push(near.at(j));
    }
    for (let i = 0; i < shapes.length; i++) {
      const { minX, points, size } = shapes.at(i);
      sum += minX + points[0] + points[size - 1];
    }
    for (let i = 0; i < shapes.length; i++) {
      const { body, surface } = shapes.at(i).collider;
      sum += body.collisionFilter.mask! + surface.traction;
    }
    shapes.clear();
    this.sum = sum;
  }
}
