// What a character touches and the sensors that it is in, as part of its snapshot.
import { pairWithSensor } from '../../world/matter/pairs.js';
import type { Collider } from '../../world/Collider.js';
import type { World } from '../../world/World.js';
import type { CharacterData } from '../CharacterData.js';

const NONE: readonly number[] = [];

export function saveTouching({ touching }: CharacterData): readonly number[] {
  return touching.map(serialOf);
}

export function saveVisits({ visits }: CharacterData): readonly number[] {
  return visits.length === 0 ? NONE : visits.map(({ collider }) => collider.serial);
}

export function restoreEncounters(
  world: World,
  data: CharacterData,
  touching: readonly number[],
  sensors: readonly number[],
): void {
  data.touching.clear();
  for (const serial of touching) {
    const collider = world.bodies.find(serial);
    if (collider) data.touching.push(collider);
  }
  if (data.visits.length > 0 || sensors.length > 0) restoreVisits(world, data, sensors);
}

function serialOf({ serial }: Collider): number {
  return serial;
}

function restoreVisits(
  world: World,
  { visits, collider: own }: CharacterData,
  serials: readonly number[],
): void {
  const before = visits.toArray();
  visits.clear();
  for (const serial of serials) {
    const collider = world.bodies.find(serial);
    if (!collider) continue;
    const visit = before.find((old) => old.collider === collider);
    visits.push(visit ?? { collider, pair: pairWithSensor(world.engine, own.body, collider.body) });
  }
}
