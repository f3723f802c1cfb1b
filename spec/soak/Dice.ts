/** Seeded chance: a Weyl sequence through an integer hash. */
export class Dice {
  #count;

  constructor(seed) {
    this.#count = Math.imul(seed, 0x2c1b3c6d);
  }

  between(low, high) {
    let bits = (this.#count = (this.#count + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return low + (((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * (high - low);
  }

  /** From `low` to `high`, both included. */
  whole(low, high) {
    return Math.floor(this.between(low, high + 1));
  }

  /** As likely to fall in one octave of the range as in another. */
  magnitude(low, high) {
    return low * (high / low) ** this.between(0, 1);
  }

  chance(probability) {
    return this.between(0, 1) < probability;
  }

  pick(choices) {
    return choices[this.whole(0, choices.length - 1)];
  }
}
