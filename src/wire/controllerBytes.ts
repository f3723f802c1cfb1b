import { CharacterData } from '../controller/CharacterData.js';
import { VERSION, type ControllerSnapshot } from '../controller/snapshot.js';
import type { Reader } from './Reader.js';
import type { Writer } from './Writer.js';

const LISTS = ['bodies', 'touching', 'sensors', 'moved'] as const;
const EXTRAS = ['wasPlaced', 'ties', 'force'] as const;
/** For the lists and then the extras. An empty list is left out. */
const USUAL: readonly unknown[] = [undefined, undefined, undefined, undefined, false, undefined, undefined];

export function writeController(writer: Writer, snapshot: ControllerSnapshot): void {
  writer.changes(snapshot.values, CharacterData.initial);
  const lists = LISTS.map((name) => (snapshot[name].length > 0 ? snapshot[name] : undefined));
  writer.changes([...lists, ...EXTRAS.map((name) => snapshot[name])], USUAL);
}

/** The controller's `Restore` checks the result. */
export function readController(reader: Reader, shape: string): ControllerSnapshot {
  const values = reader.changes(CharacterData.initial);
  const [bodies = [], touching = [], sensors = [], moved = [], wasPlaced, ties, force] =
    reader.changes(USUAL);
  const fields = { values, bodies, touching, sensors, moved, wasPlaced, ties, force };
  return { kind: 'controller', version: VERSION, shape, ...fields } as ControllerSnapshot;
}
