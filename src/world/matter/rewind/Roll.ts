import { none } from '../../../core/none.js';

export interface Changes<T> {
  readonly entered: readonly T[];
  readonly left: readonly T[];
}

const NO_CHANGES = { entered: none, left: none };

/** Follows one of Matter's lists, which is replaced whenever it changes, and may hold an item twice. */
export class Roll<T> {
  items: readonly T[] = none;
  private readonly counts = new Map<T, number>();

  has(item: T): boolean {
    return this.counts.has(item);
  }

  read(items: readonly T[]): Changes<T> {
    const { items: old, counts } = this;
    if (items === old) return NO_CHANGES;
    this.items = items;
    // The level is mostly in the start or the end that the two lists share.
    const shorter = Math.min(old.length, items.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === items[start]) start++;
    while (start + end < shorter && old[old.length - 1 - end] === items[items.length - 1 - end]) end++;
    const entered = items.slice(start, items.length - end).filter((item) => this.count(item, 1) === 1);
    const left = old.slice(start, old.length - end).filter((item) => this.count(item, -1) === 0);
    for (const item of left) counts.delete(item);
    return { entered, left };
  }

  private count(item: T, change: number): number {
    const count = (this.counts.get(item) ?? 0) + change;
    this.counts.set(item, count);
    return count;
  }
}
