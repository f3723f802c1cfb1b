// The first byte of each value. MessagePack and CBOR lose -0 or `undefined`, or both, in their usual libraries,
// and spend more on the doubles that are most of a character.

/** A byte below all these is that whole number. */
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
  /** These two are followed by the index of an earlier double, text or object. */
  Repeat,
  Opposite,
  Text,
  BigInt,
  Array,
  Object,
  Map,
  Set,
  Date,
  TypedArray,
}

/** Counts take seven bits a byte, and at most five bytes. */
export const COUNT_LIMIT = 2 ** 35;

/** Deeper than any game's state, and well short of overflowing the stack. */
export const MAX_DEPTH = 200;

/** These count as having been written already. A character faces left by the first, and stops at once by the second. */
export const COMMON_DOUBLES: readonly number[] = [Math.PI, Number.MAX_VALUE];

// prettier-ignore
export const TYPED_ARRAYS = [
  Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array,
  Float32Array, Float64Array, BigInt64Array, BigUint64Array,
] as const;

/** A double of a size from about 2^-63 to 2^33 begins with a byte that is no tag, and so needs none. */
export function beginsDouble(byte: number): boolean {
  const exponent = byte & 0x7f;
  return exponent >= 0x3c && exponent <= 0x41;
}
