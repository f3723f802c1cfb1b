const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** 32 well-mixed bits that stand for some numbers, the same on every machine. 0 and -0 count as one. */
export function hashOf(numbers: readonly number[], seed = 0): number {
  let hash = seed;
  for (const value of numbers) {
    bits.setFloat64(0, value + 0);
    hash = mixed(mixed(hash, bits.getInt32(0)), bits.getInt32(4));
  }
  return hash;
}

/** Far quicker, for numbers of which only the low 32 bits count. */
export function hashOfIntegers(integers: ArrayLike<number>): number {
  let hash = 0;
  for (let i = 0; i < integers.length; i++) hash = mixed(hash, integers[i]);
  return hash;
}

export function hashOfText(text: string, seed = 0): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = mixed(hash, text.charCodeAt(i));
  return hash;
}

function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1) + 1;
  return product ^ (product >>> 15);
}
