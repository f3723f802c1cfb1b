/** The original is replaced once the differences from it add up to this many times its length. */
const PATIENCE = 8;

/** A list as it was, which shares most of its memory with others from the same archive. */
export class SavedList<T extends object> {
  constructor(
    private readonly original: readonly T[],
    /** Items, and the start and end of each run of the original. */
    private readonly pieces: readonly (T | number)[],
  ) {}

  /** Replaces what is in `items`. */
  writeTo(items: T[]): T[] {
    const { original, pieces } = this;
    let length = 0;
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      if (typeof piece !== 'number') items[length++] = piece;
      else for (let j = piece, end = pieces[++i] as number; j < end; j++) items[length++] = original[j];
    }
    items.length = length;
    return items;
  }
}

/** Saves a long list again and again, each time at the size of what has changed in it. */
export class ListArchive<T extends object> {
  private original: readonly T[] = [];
  private places = new Map<T, number>();
  private differences = 0;

  save(items: readonly T[]): SavedList<T> {
    const pieces = this.piecesOf(items);
    this.differences += pieces.length;
    if (pieces.length <= items.length / 2 && this.differences <= PATIENCE * items.length) {
      return new SavedList(this.original, pieces);
    }
    this.original = items.slice();
    this.places = new Map();
    items.forEach((item, place) => this.places.set(item, place));
    this.differences = 0;
    return new SavedList(this.original, [0, items.length]);
  }

  private piecesOf(items: readonly T[]): (T | number)[] {
    const { original, places } = this;
    const pieces: (T | number)[] = [];
    for (let i = 0; i < items.length;) {
      const start = places.get(items[i]);
      if (start === undefined) {
        pieces.push(items[i++]);
        continue;
      }
      let end = start;
      for (; i < items.length && end < original.length && original[end] === items[i]; i++) end++;
      pieces.push(start, end);
    }
    return pieces;
  }
}
