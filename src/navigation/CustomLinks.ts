import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkBoolean, checkFunction, checkKeys, checkRate, checkVector, isObject } from '../core/checks.js';
import { fail } from '../core/errors.js';
import { hashOf } from '../core/hash.js';
import type { Vector } from '../geometry/Vector.js';
import type { VirtualInput } from '../input/VirtualInput.js';
import { copy, distance, withinExtent } from './shapes/plane.js';

/** A way of the game's own, such as a teleporter or a door. Each end is moved to the nearest walkable point. */
export interface LinkOptions {
  from: Readonly<Vector>;
  to: Readonly<Vector>;
  /** It counts as a walk of this many pixels. The default is the straight distance between its ends. */
  cost?: number;
  /** Whether it also leads back. Default false. */
  twoWay?: boolean;
  /**
   * Called on each step from when an agent reaches the start, until it returns true. It may move the character,
   * or set `input`, which is the agent's. `end` is the end that the agent is bound for.
   */
  traverse: (controller: SuperCharacterController, input: VirtualInput, end: Vector) => boolean | void;
}

/** One direction of a game's link. */
export interface CustomLink {
  /** Follows from its ends and cost alone, so that a snapshot can name it. */
  id: number;
  from: Vector;
  to: Vector;
  cost: number;
  traverse: LinkOptions['traverse'];
}

/** Calls a link's `traverse`, and returns whether it is done. */
export function stepAcross(
  { traverse }: CustomLink,
  controller: SuperCharacterController,
  input: VirtualInput,
  end: Vector,
): boolean {
  const result: unknown = traverse(controller, input, copy(end));
  if (isObject(result) && 'then' in result) {
    fail(
      'take a link',
      'its traverse returned a promise',
      'It is called on each step: return false until it is done, and then true.',
    );
  }
  return Boolean(result);
}

/** The links that a game has added to a mesh. */
export class CustomLinks {
  /** In order of id, whatever order they were added in. It is a new array after each change. */
  all: readonly CustomLink[] = [];
  /** Stands for them all. */
  fingerprint = 0;
  changes = 0;

  /** Returns a function that removes it. */
  add(options: LinkOptions): () => void {
    const doing = 'add a link';
    checkKeys(doing, 'options', options, ['from', 'to', 'cost', 'twoWay', 'traverse']);
    checkVector(doing, 'from', options.from);
    checkVector(doing, 'to', options.to);
    const ends = [options.from, options.to].map(withinExtent);
    const { cost = distance(ends[0], ends[1]), twoWay = false, traverse } = options;
    checkRate(doing, 'cost', cost);
    checkBoolean(doing, 'twoWay', twoWay);
    checkFunction(doing, 'traverse', traverse);

    const ways = cost === Infinity ? [] : twoWay ? [ends, [ends[1], ends[0]]] : [ends];
    const links = ways.map(([from, to]) => ({
      id: hashOf([from.x, from.y, to.x, to.y, cost]),
      from: copy(from),
      to: copy(to),
      cost,
      traverse,
    }));
    this.set([...this.all, ...links]);
    return () => this.set(this.all.filter((link) => !links.includes(link)));
  }

  find(id: number): CustomLink | undefined {
    return this.all.find((link) => link.id === id);
  }

  private set(links: CustomLink[]): void {
    if (links.length === this.all.length) return;
    this.all = links.sort((a, b) => a.id - b.id);
    this.fingerprint = hashOf(links.map(({ id }) => id));
    this.changes++;
  }
}
