// A jump or a drop that falls short of a top, catches its edge and climbs. It makes air jumps first if it must.
import { upTo, type Combo } from './leaps/arcs.js';
import { leapsFrom } from './leaps/fromGround.js';
import { costOfLeap, driveLeap, type Leap } from './leaps/Leap.js';
import type { Traversal } from './Traversal.js';

export const ledgeGrab: Traversal<Leap> = {
  propose(from, terrain) {
    const { moves, doubleJump } = terrain.abilities;
    if (!moves.includes('LedgeGrab')) return [];
    const combos = [0, ...upTo(doubleJump?.uses)].map((airJumps): Combo => ({
      launch: 'jump',
      airJumps,
      airDashes: 0,
      grabs: true,
    }));
    const drop: Combo = { ...combos[0], launch: 'drop' };
    return leapsFrom(from, { kind: 'ledge-grab', combos: [...combos, drop] }, terrain);
  },

  drive: driveLeap,
  cost: costOfLeap,
};
