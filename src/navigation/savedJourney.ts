// A journey knows bodies by serials, which only this engine understands. A snapshot has their names instead.
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { Need, presentIn, type BodyName } from '../controller/names/BodyName.js';
import { findNamed } from '../controller/names/findNamed.js';
import { namerOf } from '../controller/names/Namer.js';
import { NameTable } from '../controller/names/NameTable.js';
import { worldOf } from '../world/World.js';
import { newJourney, type Journey } from './Journey.js';

export interface SavedJourney {
  /** Each serial in it is an index into `bodies`. */
  readonly journey: Journey;
  readonly bodies: readonly BodyName[];
}

/** For a body that has left the world. */
const NO_BODY = -1;

export function saveJourney({ engine }: SuperCharacterController, original: Journey): SavedJourney {
  const world = worldOf(engine);
  const table = new NameTable(namerOf(world));
  const journey = structuredClone(original);
  const { sightings, claim } = journey;
  if (sightings.length > 0 || claim) world.lookAtMobile();
  for (const sighting of sightings) {
    const platform = world.bodies.find(sighting.serial);
    sighting.serial = platform ? table.indexOf(platform) : NO_BODY;
  }
  if (claim) {
    // A claim outlives its maker by a few steps. Then nothing has a name, but its age still settles ties.
    const maker = world.bodies.find(claim.serial);
    claim.serial = maker ? table.indexOf(maker, Need.Optional) : negated(Math.max(claim.serial, 0));
  }
  return { journey, bodies: table.names };
}

/** Throws if a platform is not here. */
export function readJourney({ engine }: SuperCharacterController, saved: SavedJourney): Journey {
  // One saved by an earlier version lacks the newer fields.
  const journey = { ...newJourney(0, saved.journey.position), ...structuredClone(saved.journey) };
  const { sightings, claim } = journey;
  if (!saved.bodies || (sightings.length === 0 && !claim)) return journey;

  const world = worldOf(engine);
  world.lookAtMobile();
  const found = findNamed({ doing: 'restore an agent', world }, saved.bodies);
  for (const sighting of sightings) sighting.serial = presentIn(found, sighting.serial)?.serial ?? NO_BODY;
  if (claim)
    claim.serial = claim.serial < 0 ? negated(claim.serial) : (found[claim.serial]?.serial ?? NO_BODY);
  return journey;
}

/** Swaps the serials with the negative numbers, which are no index. */
function negated(value: number): number {
  return -1 - value;
}
