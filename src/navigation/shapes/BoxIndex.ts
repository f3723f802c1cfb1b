import { overlap, type Box } from './plane.js';

/** What would fill more squares than this is kept in one list instead. */
const MOST_SQUARES = 256;

/** Finds the things whose boxes touch a box, in no particular order. */
export class BoxIndex<Item extends { box: Box }> {
  private readonly squares = new Map<string, Set<Item>>();
  private readonly items = new Set<Item>();

  constructor(private readonly squareSize: number) {}

  add(item: Item): void {
    this.items.add(item);
    for (const key of this.keysOf(item.box) ?? ['large']) {
      this.squares.set(key, (this.squares.get(key) ?? new Set<Item>()).add(item));
    }
  }

  delete(item: Item): void {
    this.items.delete(item);
    for (const key of this.keysOf(item.box) ?? ['large']) {
      const square = this.squares.get(key);
      if (square?.delete(item) && square.size === 0) this.squares.delete(key);
    }
  }

  in(box: Box): Item[] {
    const groups = this.keysOf(box)
      ?.concat('large')
      .map((key) => this.squares.get(key) ?? []) ?? [this.items];
    const found = new Set<Item>();
    for (const group of groups) for (const item of group) if (overlap(item.box, box)) found.add(item);
    return [...found];
  }

  private keysOf(box: Box): string[] | undefined {
    const [left, top, right, bottom] = [box.minX, box.minY, box.maxX, box.maxY].map((edge) =>
      Math.floor(edge / this.squareSize),
    );
    if (!((right - left + 1) * (bottom - top + 1) <= MOST_SQUARES)) return undefined;
    const keys: string[] = [];
    for (let x = 0; x <= right - left; x++) {
      for (let y = 0; y <= bottom - top; y++) keys.push(`${left + x} ${top + y}`);
    }
    return keys;
  }
}
