// The bodies that a character holds or is parting from, as part of its snapshot.
import { vector } from '../../../geometry/Vector.js';
import { fasten, loosen, pose, steer } from '../../../world/matter/heldBodies.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import { presentIn, type Found } from '../../names/BodyName.js';
import type { NameTable } from '../../names/NameTable.js';
import { Ties } from './Ties.js';

export interface SavedTies {
  readonly held: readonly SavedHeld[];
  readonly parting: readonly number[];
}

// prettier-ignore
type SavedHeld = readonly [
  body: number, isFixture: number, offsetX: number, offsetY: number,
  x: number, y: number, angle: number, holderAngle: number,
];
const HELD_VALUES = 8;

/** Undefined if there is nothing to save, as there mostly is. */
export function saveTies({ ties }: CharacterData, table: NameTable): SavedTies | undefined {
  if (!ties || ties.held.length + ties.parting.length === 0) return undefined;
  return {
    held: ties.held.map(({ collider, isFixture, offset, position, holderAngle }) => [
      table.indexOf(collider),
      Number(isFixture),
      offset.x + 0,
      offset.y + 0,
      position.x,
      position.y,
      collider.body.angle + 0,
      holderAngle + 0,
    ]),
    parting: ties.parting.map((collider) => table.indexOf(collider)),
  };
}

export function areSavedTies(saved: SavedTies): boolean {
  const isHeld = (held: SavedHeld): boolean =>
    Array.isArray(held) && held.length === HELD_VALUES && held.every(Number.isFinite);
  return (
    Array.isArray(saved?.held) &&
    saved.held.every(isHeld) &&
    Array.isArray(saved.parting) &&
    saved.parting.every(Number.isInteger)
  );
}

/** What it held is put back in its hands. `others` may have taken over what it holds now, by a restore of their own. */
export function restoreTies(
  { engine }: World,
  data: CharacterData,
  others: Iterable<CharacterData>,
  saved: SavedTies | undefined,
  found: Found,
): void {
  for (const { collider, isFixture } of data.ties?.held ?? []) {
    const isTaken = [...others].some((other) => other !== data && other.ties?.find(collider));
    if (isFixture && !isTaken) fasten(engine, collider.body);
  }
  data.ties = saved && new Ties();
  if (!data.ties || !saved) return;

  data.ties.parting = saved.parting.flatMap((index) => presentIn(found, index) ?? []);
  for (const [index, isFixture, offsetX, offsetY, x, y, angle, holderAngle] of saved.held) {
    const collider = presentIn(found, index);
    if (!collider) continue;
    const [offset, position] = [vector(offsetX, offsetY), vector(x, y)];
    data.ties.held.push({ collider, offset, isFixture: isFixture === 1, position, holderAngle });
    if (collider.body.isStatic) loosen(collider.body);
    pose(engine, collider.body, position, angle);
    steer(engine, collider.body, vector(data.worldSpeedX, data.worldSpeedY));
  }
}
