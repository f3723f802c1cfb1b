import { fail } from '../core/errors.js';
import {
  beginsDouble,
  bitsOf,
  doubleOf,
  COMMON_DOUBLES,
  COUNT_LIMIT,
  MAX_DEPTH,
  SHORT,
  Tag,
  TYPED_ARRAYS,
  type Guess,
} from './tags.js';

export function refuseDamaged(): never {
  fail(
    'restore a character',
    'the bytes are cut short, too long or damaged',
    'Pass exactly the bytes that saveCharacter returned.',
  );
}

/** Reads what a `Writer` wrote. Whatever it makes takes a byte or more, so no input can make it run away. */
export class Reader {
  private readonly view: DataView;
  private position = 0;
  private readonly earlier: unknown[] = [...COMMON_DOUBLES];

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get isAtEnd(): boolean {
    return this.position === this.bytes.length;
  }

  word(): number {
    return this.view.getInt32(this.skip(4));
  }

  count(): number {
    let count = 0;
    for (let scale = 1; scale < COUNT_LIMIT; scale *= 0x80) {
      const byte = this.byte();
      count += (byte & 0x7f) * scale;
      if (byte < 0x80) return count;
    }
    return refuseDamaged();
  }

  changes(count: number, guess: Guess): unknown[] {
    const start = this.skip(Math.ceil(count / 8));
    const values: unknown[] = [];
    for (let i = 0; i < count; i++) {
      const guessed = guess(i, values);
      if (!(this.bytes[start + (i >> 3)] & (1 << (i & 7)))) values.push(guessed);
      else values.push(this.bytes[this.position] === Tag.Near ? this.near(asNumber(guessed)) : this.value());
    }
    return values;
  }

  value(depth = 0): unknown {
    const tag = this.byte();
    if (tag < Tag.Undefined) return tag;
    if (beginsDouble(tag)) return this.remember(this.view.getFloat64(this.skip(7) - 1));
    switch (tag) {
      case Tag.Undefined:
        return undefined;
      case Tag.Null:
        return null;
      case Tag.False:
      case Tag.True:
        return tag === Tag.True;
      case Tag.Positive:
        return this.count();
      case Tag.Negative:
        return -this.count();
      case Tag.Single:
        return this.view.getFloat32(this.skip(4));
      case Tag.Double:
        return this.remember(this.view.getFloat64(this.skip(8)));
      case Tag.Repeat:
        return this.oneOf(this.earlier);
      case Tag.Text:
        return this.remember(this.text());
      case Tag.BigInt:
        return this.bigInt();
      case Tag.TypedArray:
        return this.remember(this.typedArray());
      default:
        return this.container(tag, depth);
    }
  }

  /** It is remembered before it is filled, since it may hold itself. */
  private container(tag: number, depth: number): object {
    if (depth === MAX_DEPTH) refuseDamaged();
    if (tag === Tag.Array) return this.items(depth, this.remember([]));
    if (tag >= Tag.ShortArray && tag < Tag.ShortArray + SHORT)
      return this.items(depth, this.remember([]), tag - Tag.ShortArray);
    if (tag === Tag.Set) {
      const set = this.remember(new Set());
      for (const item of this.items(depth)) set.add(item);
      return set;
    }
    if (tag === Tag.Map) {
      const map = this.remember(new Map());
      this.forEachPair(depth, (key, value) => map.set(key, value));
      return map;
    }
    if (tag === Tag.Date) {
      const date = this.remember(new Date(0));
      date.setTime(asNumber(this.items(depth)[0]));
      return date;
    }
    return tag === Tag.Object ? this.object(depth) : refuseDamaged();
  }

  private object(depth: number): object {
    const object = this.remember({});
    this.forEachPair(depth, (key, value) => {
      if (typeof key !== 'string') refuseDamaged();
      // Assigning to "__proto__" would make no field.
      Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
    });
    return object;
  }

  private forEachPair(depth: number, action: (key: unknown, value: unknown) => void): void {
    const items = this.items(depth);
    for (let i = 0; i < items.length; i += 2) action(items[i], items[i + 1]);
  }

  private items(depth: number, items: unknown[] = [], count = this.count()): unknown[] {
    for (let left = count; left > 0; left--) items.push(this.value(depth + 1));
    return items;
  }

  private near(guessed: number): number {
    this.skip(1);
    const distance = this.count();
    const steps = distance % 2 === 1 ? (1 - distance) / 2 : distance / 2;
    return doubleOf(bitsOf(guessed) + BigInt(steps));
  }

  private text(): string {
    let text = '';
    for (let left = this.count(); left > 0; left--) text += String.fromCharCode(this.count());
    return text;
  }

  private bigInt(): bigint {
    const digits = this.text();
    return /^-?\d+$/.test(digits) ? BigInt(digits) : refuseDamaged();
  }

  private typedArray(): ArrayBufferView {
    const Type = this.oneOf<(typeof TYPED_ARRAYS)[number]>(TYPED_ARRAYS);
    const length = this.count();
    if (length % Type.BYTES_PER_ELEMENT !== 0) refuseDamaged();
    const start = this.skip(length);
    // A Buffer's `slice` makes no copy.
    return new Type(Uint8Array.from(this.bytes.subarray(start, start + length)).buffer);
  }

  private oneOf<T>(options: readonly T[]): T {
    const index = this.count();
    return index < options.length ? options[index] : refuseDamaged();
  }

  private byte(): number {
    return this.bytes[this.skip(1)];
  }

  /** Passes over some bytes, and returns where they begin. */
  private skip(length: number): number {
    if (length > this.bytes.length - this.position) refuseDamaged();
    this.position += length;
    return this.position - length;
  }

  private remember<T>(value: T): T {
    this.earlier.push(value);
    return value;
  }
}

export function asNumber(value: unknown): number {
  return typeof value === 'number' ? value : refuseDamaged();
}
