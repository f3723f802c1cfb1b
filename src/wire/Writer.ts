import { fail } from '../core/errors.js';
import {
  beginsDouble,
  bitsOf,
  COMMON_DOUBLES,
  COUNT_LIMIT,
  MAX_DEPTH,
  SHORT,
  Tag,
  TYPED_ARRAYS,
  type Guess,
} from './tags.js';

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Turns plain data into bytes, from which a `Reader` makes an exact copy. */
export class Writer {
  readonly bytes: number[] = [];
  /** Whose data is being written, for errors. */
  owner = '';
  private readonly earlier = new Map<unknown, number>(COMMON_DOUBLES.map((value, index) => [value, index]));

  /** The low 32 bits. */
  word(value: number): void {
    this.bytes.push((value >>> 24) & 0xff, (value >>> 16) & 0xff, (value >>> 8) & 0xff, value & 0xff);
  }

  /** A whole number, from 0 to just under `COUNT_LIMIT`. */
  count(count: number): void {
    for (; count >= 0x80; count = Math.floor(count / 0x80)) this.bytes.push(0x80 | (count % 0x80));
    this.bytes.push(count);
  }

  /** A bit for each value, and then only those that are not as guessed. */
  changes(values: readonly unknown[], guess: Guess): void {
    const start = this.bytes.length;
    for (let i = 0; i < values.length; i += 8) this.bytes.push(0);
    values.forEach((value, i) => {
      const guessed = guess(i, values);
      if (Object.is(value, guessed)) return;
      this.bytes[start + (i >> 3)] |= 1 << (i & 7);
      const distance = this.earlier.has(value) ? Infinity : distanceOf(value, guessed);
      if (distance < COUNT_LIMIT) this.tagged(Tag.Near, distance);
      else this.value(value);
    });
  }

  value(value: unknown, depth = 0): void {
    if (value === undefined) this.bytes.push(Tag.Undefined);
    else if (value === null) this.bytes.push(Tag.Null);
    else if (typeof value === 'boolean') this.bytes.push(value ? Tag.True : Tag.False);
    else if (this.earlier.has(value)) this.tagged(Tag.Repeat, this.earlier.get(value)!);
    else if (typeof value === 'number') this.number(value);
    else if (typeof value === 'bigint') this.text(Tag.BigInt, String(value));
    else if (typeof value === 'string') this.text(Tag.Text, this.remember(value));
    else if (typeof value === 'object') this.object(value, depth);
    else this.refuse(`a ${typeof value}`);
  }

  private number(value: number): void {
    if (Number.isInteger(value) && Math.abs(value) < COUNT_LIMIT) {
      if (value < 0 || Object.is(value, -0)) this.tagged(Tag.Negative, -value);
      else if (value < Tag.Undefined) this.bytes.push(value);
      else this.tagged(Tag.Positive, value);
    } else if (Math.fround(value) === value) {
      scratch.setFloat32(0, value);
      this.bytes.push(Tag.Single);
      this.word(scratch.getInt32(0));
    } else {
      // Engines differ in the bits of a NaN, so it is given none of its own.
      if (Number.isNaN(this.remember(value))) scratch.setBigInt64(0, -1n);
      else scratch.setFloat64(0, value);
      if (!beginsDouble(scratch.getUint8(0))) this.bytes.push(Tag.Double);
      this.word(scratch.getInt32(0));
      this.word(scratch.getInt32(4));
    }
  }

  /** By UTF-16 units, since UTF-8 has no place for half a pair. */
  private text(tag: Tag, text: string): void {
    this.tagged(tag, text.length);
    for (let i = 0; i < text.length; i++) this.count(text.charCodeAt(i));
  }

  private object(value: object, depth: number): void {
    if (depth === MAX_DEPTH) this.refuse(`data nested more than ${MAX_DEPTH} deep`);
    this.remember(value);
    // Unlike `instanceof`, this also knows an object from another frame or context.
    const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
    if (!isDirectInstance(value, type)) this.refuse(`an instance of ${value.constructor?.name ?? type}`);
    if (Array.isArray(value)) this.items(Tag.Array, value, depth);
    else if (type === 'Object') this.items(Tag.Object, Object.entries(value).flat(), depth);
    else if (type === 'Map') this.items(Tag.Map, [...(value as Map<unknown, unknown>)].flat(), depth);
    else if (type === 'Set') this.items(Tag.Set, [...(value as Set<unknown>)], depth);
    else if (type === 'Date') this.items(Tag.Date, [Number(value)], depth);
    else this.typedArray(value, type);
  }

  private typedArray(value: object, type: string): void {
    const index = TYPED_ARRAYS.findIndex(({ name }) => name === type);
    if (index < 0) this.refuse(`an instance of ${type}`);
    const { buffer, byteOffset, byteLength } = value as ArrayBufferView;
    this.tagged(Tag.TypedArray, index);
    this.count(byteLength);
    for (const byte of new Uint8Array(buffer, byteOffset, byteLength)) this.bytes.push(byte);
  }

  private items(tag: Tag, items: readonly unknown[], depth: number): void {
    if (tag === Tag.Array && items.length < SHORT) this.bytes.push(Tag.ShortArray + items.length);
    else this.tagged(tag, items.length);
    for (const item of items) this.value(item, depth + 1);
  }

  private tagged(tag: Tag, count: number): void {
    this.bytes.push(tag);
    this.count(count);
  }

  private remember<T>(value: T): T {
    this.earlier.set(value, this.earlier.size);
    return value;
  }

  private refuse(what: string): never {
    fail(
      'save a character',
      `${this.owner} holds ${what}, which has no binary form`,
      'Save plain data: numbers, strings, arrays, objects, maps, sets, dates and typed arrays.',
    );
  }
}

/** As `Tag.Near` gives it. */
function distanceOf(value: unknown, guessed: unknown): number {
  if (!isFraction(value) || !Number.isFinite(guessed)) return Infinity;
  const steps = Number(bitsOf(value) - bitsOf(guessed as number));
  return steps < 0 ? 1 - 2 * steps : 2 * steps;
}

function isFraction(value: unknown): value is number {
  return Number.isFinite(value) && !Number.isInteger(value);
}

/** One of a subclass would come back without its methods. */
function isDirectInstance(value: object, type: string): boolean {
  const prototype: object | null = Object.getPrototypeOf(value);
  return (
    prototype === null || (Object.hasOwn(prototype, 'constructor') && prototype.constructor.name === type)
  );
}
