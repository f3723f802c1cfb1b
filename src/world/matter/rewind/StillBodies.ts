import type Matter from 'matter-js';
import { blankNumbers } from '../../../core/blankNumbers.js';
import { keyOf } from '../../keys.js';
import type { SolvedBody } from '../dynamicBodies.js';

const NUMBERS = 9;
const OTHERS = 4;

/** What a game is likely to change in a static body. Matter makes new axes for any new outline. */
export interface Traits {
  readonly numbers: readonly number[];
  readonly others: readonly unknown[];
}

export function traitsOf(body: Matter.Body): Traits {
  const { position, angle, speed, friction, restitution, collisionFilter, axes, isSensor, plugin } = body;
  const { category, mask, group } = collisionFilter;
  return {
    numbers: [position.x, position.y, angle, speed, friction, restitution, category!, mask!, group!],
    others: [axes, isSensor, plugin.characterSurface, keyOf(body)],
  };
}

/** Whether Matter's steps would leave it as it is. They work out a velocity even for a static body. */
export function isAtRest(body: Matter.Body): boolean {
  const { isStatic, position, positionPrev, angle, anglePrev, velocity } = body as SolvedBody;
  const motion = [position.x - positionPrev.x, position.y - positionPrev.y, angle - anglePrev];
  return isStatic && [...motion, velocity.x, velocity.y].every((each) => each === 0);
}

/** Bodies with the traits that they had, laid out flat: the pass over them is all that a level costs. */
export class StillBodies {
  private readonly bodies: Matter.Body[] = [];
  private readonly places = new Map<Matter.Body, number>();
  private readonly numbers = blankNumbers(0);
  private readonly others: unknown[] = [];

  add(body: Matter.Body, { numbers, others }: Traits): void {
    this.places.set(body, this.bodies.push(body) - 1);
    this.numbers.push(...numbers);
    this.others.push(...others);
  }

  /** Returns false if it was not here. */
  delete(body: Matter.Body): boolean {
    const { bodies, places } = this;
    const place = places.get(body);
    if (place === undefined) return false;
    places.set(bodies[bodies.length - 1], place).delete(body);
    moveLastRow(bodies, 1, place);
    moveLastRow(this.numbers, NUMBERS, place);
    moveLastRow(this.others, OTHERS, place);
    return true;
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
        body.axes === others[o] &&
        body.isSensor === others[o + 1] &&
        body.plugin.characterSurface === others[o + 2] &&
        keyOf(body) === others[o + 3];
      if (!isSame) changed.push(body);
    }
    return changed;
  }
}

function moveLastRow(rows: unknown[], width: number, place: number): void {
  rows.copyWithin(place * width, rows.length - width);
  rows.length -= width;
}
