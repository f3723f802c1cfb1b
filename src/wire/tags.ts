// The format of values. It is our own since the copy must be exact, and most of a character is doubles that a
// general format would spend nine bytes on.

/** The first byte of a value. One below all these is that whole number. */
export enum Tag {
  Undefined = 32,
  Null,
  False,
  True,
  /** These two are followed by the size, as a count. */
  Positive,
  Negative,
  Single,
  Double,
  /** Followed by the index of an earlier double, text or object. */
  Repeat,
  Text,
  BigInt,
  Array,
  Object,
  Map,
  Set,
  Date,
  TypedArray,
  /** Followed by a count: twice the number of doubles from its guess to it, and 1 more if it is the smaller. */
  Near,
  /** Plus the length, for an array shorter than `SHORT`. */
  ShortArray = 0x80,
}

export const SHORT = 32;

/** What the value at an index is likely to be. It may look at those before. */
export type Guess = (index: number, values: readonly unknown[]) => unknown;

/** Counts take seven bits a byte, and at most five bytes. */
export const COUNT_LIMIT = 2 ** 35;

/** Deeper than any game's state, and well short of overflowing the stack. */
export const MAX_DEPTH = 200;

/** These count as having been written already. They are a heading of left, an instant rate, and the usual step. */
export const COMMON_DOUBLES: readonly number[] = [Math.PI, Number.MAX_VALUE, 1 / 60];

// prettier-ignore
export const TYPED_ARRAYS = [
  Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array,
  Float32Array, Float64Array, BigInt64Array, BigUint64Array,
] as const;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Doubles of one sign are in the order of their bits. */
export function bitsOf(value: number): bigint {
  bits.setFloat64(0, value);
  return bits.getBigInt64(0);
}

export function doubleOf(integer: bigint): number {
  bits.setBigInt64(0, integer);
  return bits.getFloat64(0);
}

/** A double of a size from about 2^-63 to 2^33 begins with a byte that is no tag, and so needs none. */
export function beginsDouble(byte: number): boolean {
  const exponent = byte & 0x7f;
  return exponent >= 0x3c && exponent <= 0x41;
}
