const LIMIT = 32;

/** What has lately left a world. Snapshots go on saving it, in case the game brings it back. */
export class Departed<T> extends Set<T> {
  override add(item: T): this {
    if (super.add(item).size > LIMIT) this.delete(this.values().next().value!);
    return this;
  }
}
