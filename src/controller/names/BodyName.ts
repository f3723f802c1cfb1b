// How a snapshot names a body. A name depends on the world as it is, never on what has come and gone in it, so
// equal worlds give equal snapshots.
import type { Collider } from '../../world/Collider.js';
import { compareKeys, isKey, type Key } from '../../world/keys.js';

export type BodyName = Keyed | Description;

export type Keyed = readonly [need: Need, key: Key];

/**
 * A body with no key: a hash of its shape, and its place. A platform or tile has the `roster` 0, and its rank
 * among any of that shape in that place. A dynamic body or a character may not have been put back by the time
 * that it is looked for, so it has its rank among all of its shape, and a hash by which to check their roster.
 */
// prettier-ignore
export type Description = readonly [
  need: Need, shape: number, x: number, y: number, rank: number, roster: number,
];
const DESCRIPTION_LENGTH = 6;

/** Whether a restore needs the body. */
export enum Need {
  Required,
  /** The character has nothing to do with it yet. */
  Optional,
  /** It had just left the world, and the end of its contact was still to be told. */
  Gone,
}

export function isKeyed(name: BodyName): name is Keyed {
  return name.length === 2;
}

export function isBodyName(name: BodyName): boolean {
  if (!Array.isArray(name) || !(name[0] >= Need.Required && name[0] <= Need.Gone)) return false;
  if (isKeyed(name)) return isKey(name[1]);
  for (let i = 0; i < DESCRIPTION_LENGTH; i++) if (!Number.isInteger(name[i])) return false;
  return true;
}

/** An order that is the same on every engine. */
export function compareNames(a: BodyName, b: BodyName): number {
  if (a.length !== b.length) return a.length - b.length;
  for (let i = 1; i < a.length; i++) if (a[i] !== b[i]) return compareKeys(a[i], b[i]);
  return 0;
}

/** For each of a snapshot's names, the body here. Some may have left the world, or be unknown. */
export type Found = readonly (Collider | undefined)[];

export function presentIn(found: Found, index: number): Collider | undefined {
  return found[index]?.present ? found[index] : undefined;
}
