// A name begins with its need and its form. Most are of ground nearby, so a place counts from the character.
import { isKeyed, type BodyName } from '../controller/names/BodyName.js';
import { PLACE_STEPS } from '../controller/names/describe.js';
import type { Vector } from '../geometry/Vector.js';
import { asNumber, type Reader } from './Reader.js';
import type { Writer } from './Writer.js';

enum Form {
  Key,
  Place,
  PlaceAndRank,
}
const FORMS = 3;

export function writeName(writer: Writer, name: BodyName, from: Vector): void {
  if (isKeyed(name)) {
    writer.count(name[0] * FORMS + Form.Key);
    return writer.value(name[1]);
  }
  const [need, shape, x, y, rank, roster] = name;
  const hasRank = rank !== 0 || roster !== 0;
  writer.count(need * FORMS + (hasRank ? Form.PlaceAndRank : Form.Place));
  writer.count(shape);
  writer.value(x - stepsIn(from.x));
  writer.value(y - stepsIn(from.y));
  if (hasRank) [rank, roster].forEach((value) => writer.value(value));
}

export function readName(reader: Reader, from: Vector): unknown[] {
  const head = reader.count();
  const need = Math.floor(head / FORMS);
  const form: Form = head % FORMS;
  if (form === Form.Key) return [need, reader.value()];
  const shape = reader.count();
  const x = asNumber(reader.value()) + stepsIn(from.x);
  const y = asNumber(reader.value()) + stepsIn(from.y);
  return [need, shape, x, y, ...(form === Form.Place ? [0, 0] : [reader.value(), reader.value()])];
}

function stepsIn(pixels: number): number {
  return (pixels * PLACE_STEPS) | 0;
}
