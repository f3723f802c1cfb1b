import { blankNumbers } from '../core/blankNumbers.js';
import { refuse } from '../core/errors.js';
import type { Collider } from '../world/Collider.js';
import { BodyCollider } from '../world/matter/BodyCollider.js';
import type { World } from '../world/World.js';
import type { CharacterData } from './CharacterData.js';
import { restoreEncounters, saveTouching, saveVisits } from './interact/events/savedEncounters.js';
import { hasMissedMotion, isSavedMotion, restoreMotion, saveMotion } from './interact/carry/savedMotion.js';
import { areSavedTies, restoreTies, saveTies, type SavedTies } from './interact/forces/savedTies.js';
import { isBodyName, type BodyName } from './names/BodyName.js';
import { findNamed } from './names/findNamed.js';
import { namerOf } from './names/Namer.js';
import { NameTable } from './names/NameTable.js';
import { restoreShapes, saveShapes } from './names/savedShapes.js';

/** A controller's state, as plain data. Its fields are no part of the API. */
export interface ControllerSnapshot {
  readonly kind: 'controller';
  /** @internal Of the layout of `values`. */
  readonly version: number;
  /** @internal Which kind of character saved it. */
  readonly shape: string;
  /** @internal The character's own numbers. */
  readonly values: readonly number[];
  /** @internal The other fields give a body by its index in this. */
  readonly bodies: readonly BodyName[];
  /** @internal The bodies that it touches, and the sensors that it is in. */
  readonly touching: readonly number[];
  /** @internal */
  readonly sensors: readonly number[];
  /** @internal What carries it, and where each body that has moved since the last step was then. */
  readonly moved: readonly number[];
  /** @internal Whether it has been put in place since the last step, and so missed that motion. */
  readonly wasPlaced: boolean;
  /** @internal The bodies that it holds or is parting from, if any. */
  readonly ties?: SavedTies;
  /** @internal A force that has yet to act on a pushable character, if any. */
  readonly force?: readonly number[];
}

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export const VERSION = 4;
const DOING = 'restore a controller';

export function save(world: World, data: CharacterData): ControllerSnapshot {
  const { settings } = data;
  const numbers = data.values;
  const values = blankNumbers(numbers.length);
  // Adding 0 turns -0, which JSON loses, into 0.
  for (let i = 0; i < numbers.length; i++) values[i] = numbers[i] + 0;
  world.lookAtMobile();
  const table = new NameTable(namerOf(world));
  saveShapes(world, values, table);
  const ties = saveTies(data, table);
  const snapshot: Mutable<ControllerSnapshot> = {
    kind: 'controller',
    version: VERSION,
    shape: settings.shapeName,
    values,
    touching: saveTouching(data, table),
    sensors: saveVisits(data, table),
    moved: saveMotion(data, table),
    // After all that adds to it.
    bodies: table.names,
    wasPlaced: hasMissedMotion(data),
  };
  if (ties) snapshot.ties = ties;
  const force = settings.pushable && data.collider.body.force;
  if (force && (force.x || force.y)) snapshot.force = [force.x || 0, force.y || 0];
  return snapshot;
}

/** `holders` are the characters that may hold bodies now. */
export function restore(
  world: World,
  data: CharacterData,
  holders: Iterable<CharacterData>,
  snapshot: ControllerSnapshot,
): void {
  check(data, snapshot);
  world.lookAtMobile();
  const found = findNamed({ doing: DOING, world, self: data.collider }, snapshot.bodies);
  // A platform that has never moved here may have been put in place, and if one has, so may others.
  if (data.history.takenAt === 0 || found.some(hasMovedUnseen)) world.look();

  const { width, height, fittedUpX, fittedUpY } = data;
  data.values.set(snapshot.values);
  data.sleep = undefined;
  if (data.settings.pushable) {
    const [x, y] = snapshot.force ?? [0, 0];
    Object.assign(data.collider.body.force, { x, y });
  }

  restoreShapes(data, found);
  if (data.ties || snapshot.ties) restoreTies(world, data, holders, snapshot.ties, found);
  restoreMotion(world, data, snapshot.moved, found);
  data.placedAt = snapshot.wasPlaced ? world.looks : 0;
  data.placedInLevel = world.levelRevision;

  if (data.width !== width || data.height !== height) {
    data.box = data.settings.boxOfSize(data.width, data.height);
    data.collider.reshape();
  } else if (data.fittedUpX !== fittedUpX || data.fittedUpY !== fittedUpY) {
    data.collider.turn();
  } else {
    data.collider.move();
  }

  restoreEncounters(world, data, snapshot, found);
}

function hasMovedUnseen(collider: Collider | undefined): boolean {
  return collider instanceof BodyCollider && collider.present && collider.hasChanged();
}

function check({ settings, values }: CharacterData, snapshot: ControllerSnapshot): void {
  const isWhole =
    snapshot?.kind === 'controller' &&
    snapshot.version === VERSION &&
    areNumbers(snapshot.values) &&
    Array.isArray(snapshot.bodies) &&
    snapshot.bodies.every(isBodyName) &&
    areIntegers(snapshot.touching) &&
    areIntegers(snapshot.sensors) &&
    (snapshot.moved?.length === 0 || areNumbers(snapshot.moved)) &&
    snapshot.values.length === values.length &&
    isSavedMotion(snapshot.moved) &&
    (snapshot.force === undefined || (areNumbers(snapshot.force) && snapshot.force.length === 2)) &&
    (snapshot.ties === undefined || areSavedTies(snapshot.ties));
  if (!isWhole) refuse(DOING, 'snapshot', "what a controller's Save() returned, unchanged", snapshot);
  if (snapshot.shape !== settings.shapeName) {
    throw new TypeError(
      `Cannot ${DOING}: the snapshot is of one made with another size or view, ${snapshot.shape}. Restore it to the one that saved it.`,
    );
  }
}

function areNumbers(values: readonly number[]): boolean {
  if (!Array.isArray(values)) return false;
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

function areIntegers(values: readonly number[]): boolean {
  return Array.isArray(values) && values.every(Number.isInteger);
}
