import type Matter from 'matter-js';
import { refuse } from '../core/errors.js';
import { none } from '../core/none.js';
import type { Collider } from './Collider.js';
import { checkBody } from './matter/copies.js';
import type { AnyBody } from './matter/types.js';

export type Key = string | number;

/** A body does not know its engine, so this is how a new key reaches the index that holds the old one. */
const indexes = /* @__PURE__ */ new WeakMap<Matter.Body, KeyIndex>();

/**
 * Gives a body the name by which controllers' snapshots know it on any engine, whatever the order of creation.
 * No two bodies in a world may share one.
 */
export function setKey(body: AnyBody, key: string | number): void {
  const doing = 'set a key';
  checkBody(doing, body);
  if (!isKey(key)) refuse(doing, 'key', 'a string that is not empty, or a finite number', key);
  // Adding 0 turns -0, which JSON loses, into 0.
  changeKey(body.parent, typeof key === 'number' ? key + 0 : key);
}

export function changeKey(body: Matter.Body, key: Key | undefined): void {
  if (key === keyOf(body)) return;
  body.plugin.characterKey = key;
  indexes.get(body)?.forget();
}

export function keyOf(body: Matter.Body): Key | undefined {
  return body.plugin.characterKey;
}

export function isKey(value: unknown): value is Key {
  return typeof value === 'string' ? value !== '' : Number.isFinite(value);
}

/** Numbers come before strings. */
export function compareKeys(a: Key, b: Key): number {
  if (a === b) return 0;
  return (typeof a === typeof b ? a < b : typeof a === 'number') ? -1 : 1;
}

/** The bodies of one world by key. It is made when it is first asked after a change. */
export class KeyIndex {
  private holders: Map<Key, Collider[]> | undefined = undefined;

  constructor(private readonly colliders: ReadonlyMap<number, Collider>) {}

  holdersOf(key: Key): readonly Collider[] {
    return (this.holders ??= this.readKeys()).get(key) ?? none;
  }

  enter({ body }: Collider): void {
    if (keyOf(body) !== undefined) this.forget();
    else if (this.holders) this.listenTo(body);
  }

  leave({ body }: Collider): void {
    if (keyOf(body) !== undefined) this.forget();
  }

  forget(): void {
    this.holders = undefined;
  }

  private readKeys(): Map<Key, Collider[]> {
    const holders = new Map<Key, Collider[]>();
    for (const collider of this.colliders.values()) {
      this.listenTo(collider.body);
      const key = keyOf(collider.body);
      if (key !== undefined) holders.set(key, [...(holders.get(key) ?? none), collider]);
    }
    return holders;
  }

  private listenTo(body: Matter.Body): void {
    const other = indexes.get(body);
    if (other === this) return;
    // The body is in another world too, whose index will no longer hear of it.
    other?.forget();
    indexes.set(body, this);
  }
}
