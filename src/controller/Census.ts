import type { Mover } from './Mover.js';

/** A summary of the characters' filters, so that a crowd which passes through itself never searches itself. */
export class Census {
  private categories = 0;
  /** The group that all share, or 0. */
  private group = 0;

  take(movers: readonly Mover[]): void {
    this.categories = 0;
    for (let i = 0; i < movers.length; i++) {
      const { category, group } = movers[i].collider.body.collisionFilter;
      this.categories |= category!;
      this.group = i === 0 || group === this.group ? group! : 0;
    }
  }

  mayMeetOthers({ collider }: Mover): boolean {
    if (this.group !== 0) return this.group > 0;
    const { mask, group } = collider.body.collisionFilter;
    return group! > 0 || (mask! & this.categories) !== 0;
  }
}
