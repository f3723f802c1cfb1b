import type { Undo } from '../../../core/undo.js';
import { Departed } from '../../Departed.js';
import type { Changes } from './Roll.js';

/** By body or constraint. */
export type SavedAbsentees<T> = ReadonlyMap<T, Undo>;

/**
 * Saves bodies or constraints that are out of the world, since the game may add them again after a restore. Those
 * that have lately left are in each snapshot. Any other goes back to how it was when the game added it.
 */
export class Absentees<T extends object> {
  private departed = new Departed<T>();
  private readonly whenAdded = new WeakMap<T, Undo>();

  constructor(private readonly saveOne: (item: T) => Undo) {}

  /** The game has just added it, and no step has moved it yet. */
  noteAdded(item: T): void {
    if (!this.departed.has(item)) this.whenAdded.set(item, this.saveOne(item));
  }

  noteChanges({ entered, left }: Changes<T>): void {
    for (const item of entered) this.departed.delete(item);
    for (const item of left) this.departed.add(item);
  }

  save(): SavedAbsentees<T> {
    const saved = new Map<T, Undo>();
    for (const item of this.departed) saved.set(item, this.saveOne(item));
    return saved;
  }

  /** `changes` are what the restore has done to the world. Restore those that are in it afterwards. */
  restore(saved: SavedAbsentees<T>, { entered, left }: Changes<T>): void {
    for (const item of entered) this.departed.delete(item);
    for (const item of [...this.departed, ...left]) if (!saved.has(item)) this.whenAdded.get(item)?.();
    for (const undo of saved.values()) undo();
    this.departed = new Departed(saved.keys());
  }
}
