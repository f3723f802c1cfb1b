// A link of the game's own. Its `traverse` drives it, in the same way in both views: see `Pilot`.
import type { Move } from '../Move.js';
import { moveBetween, type Traversal } from './Traversal.js';

export interface Custom extends Move {
  id: number;
  fare: number;
}

export const custom: Omit<Traversal<Custom>, 'drive'> = {
  *propose(from, terrain) {
    for (const { link, start, end } of terrain.customLinks()) {
      if (start.span !== from) continue;
      const move = moveBetween('custom', from, start.point, end.span, end.point, terrain.settings);
      yield {
        to: end.span,
        site: `link ${link.id}`,
        moves: [{ ...move, isSure: true, id: link.id, fare: link.cost }],
      };
    }
  },

  cost: ({ fare }) => fare,
};
