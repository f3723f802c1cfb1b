// What a character touches and the parts that it visits, as part of its snapshot.
import type Matter from 'matter-js';
import { none } from '../../../core/none.js';
import { Vec } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { createPair } from '../../../world/matter/pairs.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import { NearbyShape } from '../../collide/NearbyShape.js';
import { Surroundings } from '../../collide/Surroundings.js';
import type { Found } from '../../names/BodyName.js';
import type { NameTable } from '../../names/NameTable.js';
import { noteRemoved } from './removedBodies.js';
import { meetingAt } from './visits.js';

/** For each visit: its body, its part's place in that body, its bond, and 1 for a sensor. */
const VISIT_VALUES = 4;

interface SavedEncounters {
  readonly touching: readonly number[];
  readonly sensors: readonly number[];
}

export function saveTouching({ touching }: CharacterData, table: NameTable): readonly number[] {
  return touching.map((collider) => table.indexOf(collider));
}

export function saveVisits({ visits }: CharacterData, table: NameTable): readonly number[] {
  if (visits.length === 0) return none;
  return visits
    .toArray()
    .flatMap(({ collider, part, bond, isSensor }) => [
      table.indexOf(collider),
      collider.body.parts.indexOf(part),
      bond,
      Number(isSensor),
    ]);
}

/** A body that has left the world is among them still, until its end has been told. */
export function restoreEncounters(
  world: World,
  data: CharacterData,
  { touching, sensors }: SavedEncounters,
  found: Found,
): void {
  for (let i = 0; i < data.touching.length; i++) noteRemoved(world, data.touching.at(i));
  data.touching.clear();
  for (const index of touching) {
    const collider = found[index];
    if (collider) data.touching.push(collider);
  }
  if (data.visits.length > 0 || sensors.length > 0) restoreVisits(world, data, sensors, found);
}

function restoreVisits(world: World, data: CharacterData, numbers: readonly number[], found: Found): void {
  const before = data.visits.toArray();
  for (const { collider } of before) noteRemoved(world, collider);
  data.visits.clear();
  for (let i = 0; i + VISIT_VALUES <= numbers.length; i += VISIT_VALUES) {
    const [body, index, bond, sensor] = numbers.slice(i, i + VISIT_VALUES);
    const collider = found[body];
    const part = collider?.body.parts[index];
    if (!part) continue;
    const pair = before.find((old) => old.part === part)?.pair ?? remakePair(world, data, collider, part);
    if (pair) data.visits.push({ collider, part, pair, bond, isSensor: sensor === 1 });
  }
}

function remakePair(
  world: World,
  data: CharacterData,
  collider: Collider,
  part: Matter.Body,
): Matter.Pair | undefined {
  const source = collider.shapes.find((shape) => shape.part === part);
  if (!source) return undefined;
  const around = new Surroundings(world);
  const shape = new NearbyShape();
  around.enterFrameOf(data);
  shape.redraw(source, around.origin, around.up);
  return createPair(
    world.engine,
    data.collider.body,
    part,
    meetingAt(around, around.measure(shape, new Vec())),
  );
}
