// Some of a character's numbers are the `order` of a shape, which holds a serial that only this engine knows. In a
// snapshot they hold the body's index among its names instead.
import { NO_SHAPE, serialIn, withSerial } from '../../world/Shape.js';
import type { World } from '../../world/World.js';
import { CharacterData } from '../CharacterData.js';
import { presentIn, type Found } from './BodyName.js';
import type { NameTable } from './NameTable.js';

/** The order of a shape whose body has left the world. No shape has it. */
const LOST_SHAPE = -2;

const FIELDS = /* @__PURE__ */ (['groundOrder', 'droppingThrough', 'crushedBy'] as const).map((field) =>
  CharacterData.indexOf(field),
);

export function saveShapes(world: World, values: number[], table: NameTable): void {
  for (const field of FIELDS) {
    const order = values[field];
    if (order <= NO_SHAPE) continue;
    const collider = world.bodies.find(serialIn(order));
    values[field] = collider ? withSerial(order, table.indexOf(collider)) : LOST_SHAPE;
  }
}

/** For a character whose numbers have just been copied from a snapshot. */
export function restoreShapes(data: CharacterData, found: Found): void {
  const { values } = data;
  data.groundCollider =
    data.groundOrder <= NO_SHAPE ? undefined : presentIn(found, serialIn(data.groundOrder));
  for (const field of FIELDS) {
    const saved = values[field];
    if (saved <= NO_SHAPE) continue;
    const collider = presentIn(found, serialIn(saved));
    values[field] = collider ? withSerial(saved, collider.serial) : LOST_SHAPE;
  }
}
