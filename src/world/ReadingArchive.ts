import type { Undo } from '../core/undo.js';
import type { BodyCollider, Reading } from './matter/BodyCollider.js';

/** Saves what a world's colliders have read of their bodies. One that has never changed costs nothing. */
export class ReadingArchive {
  /** Those that move, and the still ones that have come back in another place. */
  private readonly altered = new Set<BodyCollider>();

  /** `reread` restores a collider that is in the world, and files it again. */
  constructor(private readonly reread: (collider: BodyCollider, reading: Reading) => void) {}

  /** Call it before the collider reads its body. */
  enter(collider: BodyCollider): void {
    if (collider.whenStill || (collider.watchIndex >= 0 && collider.hasChanged())) this.noteChange(collider);
  }

  leave(collider: BodyCollider): void {
    this.altered.delete(collider);
  }

  /** Call it before the change. */
  noteChange(collider: BodyCollider): void {
    if (collider.watchIndex >= 0) collider.whenStill ??= collider.save();
    if (collider.present) this.altered.add(collider);
  }

  /** Put back which colliders are in the world first. */
  save(departed: Iterable<BodyCollider>): Undo {
    const { altered } = this;
    const readings = readingsOf(altered);
    const lastReadings = readingsOf(departed);
    return () => {
      for (const collider of altered) {
        if (readings.has(collider)) continue;
        this.reread(collider, collider.whenStill!);
        collider.whenStill = undefined;
        altered.delete(collider);
      }
      readings.forEach((reading, collider) => {
        this.noteChange(collider);
        this.reread(collider, reading);
      });
      lastReadings.forEach((reading, collider) => {
        this.noteChange(collider);
        collider.restore(reading);
      });
    };
  }
}

function readingsOf(colliders: Iterable<BodyCollider>): Map<BodyCollider, Reading> {
  const readings = new Map<BodyCollider, Reading>();
  for (const collider of colliders) readings.set(collider, collider.save());
  return readings;
}
