// A jump, and as many more in the air as it takes. Under a low ceiling it drops off the edge in place of the first.
import { upTo, type Combo } from './leaps/arcs.js';
import { leapsFrom } from './leaps/fromGround.js';
import { costOfLeap, driveLeap, type Leap } from './leaps/Leap.js';
import type { Traversal } from './Traversal.js';

export const doubleJump: Traversal<Leap> = {
  propose(from, terrain) {
    const combos = (['jump', 'drop'] as const).flatMap((launch) =>
      upTo(terrain.abilities.doubleJump?.uses).map((airJumps): Combo => ({
        launch,
        airJumps,
        airDashes: 0,
        grabs: false,
      })),
    );
    return leapsFrom(from, { kind: 'double-jump', combos }, terrain);
  },

  drive: driveLeap,
  cost: costOfLeap,
};
