/** @internal A counter put through MurmurHash3's finaliser: all its state is one integer, so it is easy to save. */
export class SeededRandom {
  state: number;

  /** Every bit of the seed counts, so 0.1 and 0.2 give different runs. */
  constructor(seed: number) {
    const bits = new DataView(new ArrayBuffer(8));
    bits.setFloat64(0, seed);
    this.state = mix(mix(bits.getInt32(0)) ^ bits.getInt32(4));
  }

  /** From 0 up to, but not including, 1. */
  Next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (mix(this.state) >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `limit` − 1. */
  Below(limit: number): number {
    return Math.floor(this.Next() * limit);
  }
}

function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
