import type { Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';

/** A body that a character holds. */
export interface Held {
  readonly collider: Collider;
  /** From the centre: x is forward and y up. */
  offset: Vector;
  /** Whether it is static when nobody holds it. */
  readonly isFixture: boolean;
  /** Where it was last put. */
  position: Vector;
  /** The holder's angle then. */
  holderAngle: number;
  /** Its own angle before Matter's solver turned it. Undefined between steps. */
  angle?: number;
}

/** The bodies that a character does not collide with, though the filters say that it should. */
export class Ties {
  held: Held[] = [];
  /** Those that constraints keep against it. They are found afresh for each step. */
  pinned: Collider[] = [];
  /** Those that are inside it, having been let go or forced there, until they are clear. */
  parting: Collider[] = [];

  get isEmpty(): boolean {
    return this.held.length + this.pinned.length + this.parting.length === 0;
  }

  copy(): Ties {
    const ties = new Ties();
    ties.held = this.held.map((held) => ({ ...held }));
    ties.pinned = [...this.pinned];
    ties.parting = [...this.parting];
    return ties;
  }

  includes(collider: Collider | undefined): boolean {
    return (
      !!collider &&
      (this.pinned.includes(collider) || this.parting.includes(collider) || !!this.find(collider))
    );
  }

  find(collider: Collider | undefined): Held | undefined {
    return this.held.find((held) => held.collider === collider);
  }
}
