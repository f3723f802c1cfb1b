// A coin is removed in one step, and its end is told in the next. A rollback to between the two must tell it
// again, though the world no longer knows the coin's serial.
import type { Collider } from '../../../world/Collider.js';
import type { World } from '../../../world/World.js';

/** Far more than leave within the reach of a rollback. */
const REMEMBERED = 1024;

/** By serial, oldest first. Weakly held, since a game that rolls back keeps its bodies, and any other need not. */
const removed = /* @__PURE__ */ new WeakMap<World, Map<number, WeakRef<Collider>>>();

/** For a body that a character has just parted from. */
export function noteRemoved(world: World, collider: Collider): void {
  if (collider.present) return;
  const colliders = removed.get(world) ?? new Map<number, WeakRef<Collider>>();
  removed.set(world, colliders.set(collider.serial, new WeakRef(collider)));
  if (colliders.size > REMEMBERED) colliders.delete(colliders.keys().next().value!);
}

export function findRemoved(world: World, serial: number): Collider | undefined {
  return removed.get(world)?.get(serial)?.deref();
}
