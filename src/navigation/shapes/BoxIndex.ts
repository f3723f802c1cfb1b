import { overlap, type Box } from './plane.js';

/** What would fill more squares than this is kept in one list instead. */
const MOST_SQUARES = 256;
/** Squares this many rows apart share a list, which keeps a key a small whole number. */
const ROWS = 1024;

/** Finds the things whose boxes touch a box, in no particular order. */
export class BoxIndex<Item extends { box: Box }> {
  private readonly squares = new Map<number, Item[]>();
  private readonly large = new Set<Item>();
  private readonly items = new Set<Item>();

  constructor(private readonly squareSize: number) {}

  get isEmpty(): boolean {
    return this.items.size === 0;
  }

  add(item: Item): void {
    this.items.add(item);
    const keys = this.keysOf(item.box, MOST_SQUARES);
    if (!keys) this.large.add(item);
    for (const key of keys ?? []) if (!this.squares.get(key)?.push(item)) this.squares.set(key, [item]);
  }

  delete(item: Item): void {
    this.items.delete(item);
    this.large.delete(item);
    for (const key of this.keysOf(item.box, MOST_SQUARES) ?? []) {
      const others = this.squares.get(key)?.filter((other) => other !== item) ?? [];
      if (others.length > 0) this.squares.set(key, others);
      else this.squares.delete(key);
    }
  }

  in(box: Box): Item[] {
    const found = new Set<Item>();
    const search = (items: Iterable<Item> = []): void => {
      for (const item of items) if (overlap(item.box, box)) found.add(item);
    };
    const keys = this.keysOf(box, this.items.size);
    search(keys ? this.large : this.items);
    for (const key of keys ?? []) search(this.squares.get(key));
    return [...found];
  }

  private keysOf({ minX, minY, maxX, maxY }: Box, most: number): number[] | undefined {
    const { squareSize } = this;
    const [left, top] = [Math.floor(minX / squareSize), Math.floor(minY / squareSize)];
    const columns = Math.floor(maxX / squareSize) - left + 1;
    const rows = Math.floor(maxY / squareSize) - top + 1;
    if (!(columns * rows <= most)) return undefined;
    const keys: number[] = [];
    for (let x = 0; x < columns; x++) for (let y = 0; y < rows; y++) keys.push((left + x) * ROWS + top + y);
    return keys;
  }
}
