// A coin is removed in one step, and its end is told in the next. A rollback to between the two must tell it
// again, though the coin is no longer in the world, and the snapshot may come from another engine.
import type { Collider } from '../../../world/Collider.js';
import type { World } from '../../../world/World.js';
import { Need } from '../../names/BodyName.js';
import { namerOf } from '../../names/Namer.js';

/** For a body that a character has just parted from. */
export function noteRemoved(world: World, collider: Collider): void {
  if (!collider.present) namerOf(world).nameOf(collider, Need.Gone);
}
