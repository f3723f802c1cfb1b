import { CharacterData } from '../controller/CharacterData.js';
import { VERSION, type ControllerSnapshot } from '../controller/snapshot.js';
import type { Vector } from '../geometry/Vector.js';
import { guessNumbers } from './guesses.js';
import { readName, writeName } from './nameBytes.js';
import { asNumber, type Reader } from './Reader.js';
import type { Writer } from './Writer.js';

/** In the order of `writeController`. An empty list is left out. */
const USUAL: readonly unknown[] = [undefined, undefined, undefined, false, undefined, undefined];

/** `dt` is the likely length of its last step. */
export function writeController(writer: Writer, snapshot: ControllerSnapshot, dt: number): void {
  const { values, bodies, touching, sensors, moved, wasPlaced, ties, force } = snapshot;
  const lists = [touching, sensors, moved].map((list) => (list.length > 0 ? list : undefined));
  writer.changes(values, guessNumbers(dt));
  writer.count(bodies.length);
  for (const name of bodies) writeName(writer, name, positionIn(values));
  writer.changes([...lists, wasPlaced, ties, force], (i) => USUAL[i]);
}

/** The controller's `Restore` checks the result. */
export function readController(reader: Reader, shape: string, dt: number): ControllerSnapshot {
  const values = reader.changes(CharacterData.fields.length, guessNumbers(dt));
  const bodies: unknown[] = [];
  for (let left = reader.count(); left > 0; left--) bodies.push(readName(reader, positionIn(values)));
  const [touching = [], sensors = [], moved = [], wasPlaced, ties, force] = reader.changes(
    USUAL.length,
    (i) => USUAL[i],
  );
  const fields = { values, bodies, touching, sensors, moved, wasPlaced, ties, force };
  return { kind: 'controller', version: VERSION, shape, ...fields } as ControllerSnapshot;
}

function positionIn(values: readonly unknown[]): Vector {
  return { x: asNumber(values[CharacterData.indexOf('x')]), y: asNumber(values[CharacterData.indexOf('y')]) };
}
