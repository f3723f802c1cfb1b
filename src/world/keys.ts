import type Matter from 'matter-js';
import { refuse } from '../core/errors.js';
import { none } from '../core/none.js';
import type { Undo } from '../core/undo.js';
import { checkBody } from './matter/copies.js';
import { allBodies } from './matter/engine.js';
import type { AnyBody } from './matter/types.js';

export type Key = string | number;

interface Change {
  readonly body: WeakRef<Matter.Body>;
  readonly before: Key | undefined;
  next?: Change;
}

interface KeyIndex {
  readonly revision: number;
  readonly holders: Map<Key, Matter.Body[]>;
}

const keys = /* @__PURE__ */ new WeakMap<Matter.Body, Key | undefined>();
/** By Matter's list of bodies, which is replaced whenever one comes or goes. */
const indexes = /* @__PURE__ */ new WeakMap<readonly Matter.Body[], KeyIndex>();
/** A body does not know its engine, so a new key makes all that was worked out from keys stale. */
let revision = 0;
/** Each change leads to the next, so those that no snapshot can reach are collected. */
let latest: { next?: Change } = {};

/**
 * Gives a body the name by which controllers' snapshots know it on any engine, whatever the order of creation.
 * No two bodies in a world may share one.
 */
export function setKey(body: AnyBody, key: string | number): void {
  const doing = 'set a key';
  checkBody(doing, body);
  if (!isKey(key)) refuse(doing, 'key', 'a string that is not empty, or a finite number', key);
  // Adding 0 turns -0, which JSON loses, into 0.
  change(body.parent, typeof key === 'number' ? key + 0 : key);
}

/** Returns a function that gives the bodies of one world the keys that they have now. */
export function saveKeys(isInWorld: (body: Matter.Body) => boolean): Undo {
  const since = latest;
  return () => {
    const earliest = new Map<Matter.Body, Key | undefined>();
    for (let each = since.next; each; each = each.next) {
      const body = each.body.deref();
      if (body && !earliest.has(body) && isInWorld(body)) earliest.set(body, each.before);
    }
    for (const [body, key] of earliest) change(body, key);
  };
}

function change(body: Matter.Body, key: Key | undefined): void {
  const before = keyOf(body);
  if (key === before) return;
  keys.set(body, key);
  latest.next = { body: new WeakRef(body), before };
  latest = latest.next;
  revision++;
}

export function isKey(value: unknown): value is Key {
  return typeof value === 'string' ? value !== '' : Number.isFinite(value);
}

/** Rises whenever any body is given a key. */
export function keyRevision(): number {
  return revision;
}

/** Numbers come before strings. */
export function compareKeys(a: Key, b: Key): number {
  if (a === b) return 0;
  return (typeof a === typeof b ? a < b : typeof a === 'number') ? -1 : 1;
}

export function keyOf(body: Matter.Body): Key | undefined {
  return keys.get(body);
}

/** The bodies in the engine's world that have a key. */
export function holdersOf(engine: Matter.Engine, key: Key): readonly Matter.Body[] {
  const bodies = allBodies(engine);
  let index = indexes.get(bodies);
  if (index?.revision !== revision) indexes.set(bodies, (index = indexOf(bodies)));
  return index.holders.get(key) ?? none;
}

function indexOf(bodies: readonly Matter.Body[]): KeyIndex {
  const holders = new Map<Key, Matter.Body[]>();
  for (const body of bodies) {
    const key = keyOf(body);
    if (key === undefined) continue;
    const others = holders.get(key) ?? [];
    // Matter lets a game add a body twice.
    if (!others.includes(body)) holders.set(key, [...others, body]);
  }
  return { revision, holders };
}
