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
import { findRemoved, noteRemoved } from './removedBodies.js';
import { meetingAt, type Visit } from './visits.js';

/** For each visit: its body's serial, its part's place in that body, its bond, and 1 for a sensor. */
const VISIT_VALUES = 4;

export function saveTouching({ touching }: CharacterData): readonly number[] {
  return touching.map(serialOf);
}

export function saveVisits({ visits }: CharacterData): readonly number[] {
  return visits.length === 0 ? none : visits.map(numbersOf).flat();
}

export function restoreEncounters(
  world: World,
  data: CharacterData,
  touching: readonly number[],
  visits: readonly number[],
): void {
  for (let i = 0; i < data.touching.length; i++) noteRemoved(world, data.touching.at(i));
  data.touching.clear();
  for (const serial of touching) {
    const collider = findCollider(world, serial);
    if (collider) data.touching.push(collider);
  }
  if (data.visits.length > 0 || visits.length > 0) restoreVisits(world, data, visits);
}

function serialOf({ serial }: Collider): number {
  return serial;
}

function numbersOf({ collider, part, bond, isSensor }: Visit): number[] {
  return [collider.serial, collider.body.parts.indexOf(part), bond, Number(isSensor)];
}

/** A body may have been removed just before the save, with its end still to be told. */
function findCollider(world: World, serial: number): Collider | undefined {
  return world.bodies.find(serial) ?? findRemoved(world, serial);
}

function restoreVisits(world: World, data: CharacterData, numbers: readonly number[]): void {
  const before = data.visits.toArray();
  for (const { collider } of before) noteRemoved(world, collider);
  data.visits.clear();
  for (let i = 0; i + VISIT_VALUES <= numbers.length; i += VISIT_VALUES) {
    const [serial, index, bond, sensor] = numbers.slice(i, i + VISIT_VALUES);
    const collider = findCollider(world, serial);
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
