import type Matter from 'matter-js';
import { blankNumbers } from '../../../core/blankNumbers.js';

const NUMBERS = 9;
const OTHERS = 3;

/** What a game is likely to change in a static body. Matter makes new axes for any new outline. */
export interface Traits {
  readonly body: Matter.Body;
  readonly numbers: readonly number[];
  readonly others: readonly unknown[];
}

export function traitsOf(body: Matter.Body): Traits {
  const { position, angle, speed, friction, restitution, collisionFilter, axes, isSensor, plugin } = body;
  const { category, mask, group } = collisionFilter;
  return {
    body,
    numbers: [position.x, position.y, angle, speed, friction, restitution, category!, mask!, group!],
    others: [axes, isSensor, plugin.characterSurface],
  };
}

/** Bodies with the traits that they had, laid out flat: the pass over them is all that a level costs. */
export class StillBodies {
  private readonly bodies: Matter.Body[];
  private readonly numbers: number[];
  private readonly others: unknown[] = [];

  constructor(traits: readonly Traits[]) {
    this.bodies = traits.map(({ body }) => body);
    this.numbers = blankNumbers(NUMBERS * traits.length);
    traits.forEach(({ numbers, others }, i) => {
      for (let j = 0; j < NUMBERS; j++) this.numbers[NUMBERS * i + j] = numbers[j];
      this.others.push(...others);
    });
  }

  findChanged(): Matter.Body[] {
    const { bodies, numbers, others } = this;
    const changed: Matter.Body[] = [];
    for (let i = 0, n = 0, o = 0; i < bodies.length; i++, n += NUMBERS, o += OTHERS) {
      const body = bodies[i];
      const { position, collisionFilter } = body;
      const isSame =
        body.isStatic &&
        position.x === numbers[n] &&
        position.y === numbers[n + 1] &&
        body.angle === numbers[n + 2] &&
        body.speed === numbers[n + 3] &&
        body.friction === numbers[n + 4] &&
        body.restitution === numbers[n + 5] &&
        collisionFilter.category === numbers[n + 6] &&
        collisionFilter.mask === numbers[n + 7] &&
        collisionFilter.group === numbers[n + 8] &&
        body.plugin.characterSurface === others[o + 2] &&
        body.axes === others[o] &&
        body.isSensor === others[o + 1];
      if (!isSame) changed.push(body);
    }
    return changed;
  }
}
