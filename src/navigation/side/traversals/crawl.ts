// Into, along and out of a place too low to stand in.
import { GAITS, lean } from '../gaits.js';
import { lengthOfMove, type Traversal } from './Traversal.js';
import { isCrawl, stepsFrom, walk } from './walk.js';

export const crawl: Traversal = {
  propose: (from, terrain) =>
    (terrain.abilities.stoop > 0 ? stepsFrom(from, terrain) : [])
      .filter(({ to }) => isCrawl(from, to))
      .map((step) => ({ ...step, moves: step.moves.map((move) => ({ ...move, kind: 'crawl' })) })),

  drive(move, crossing, player, dt) {
    const outcome = walk.drive(move, crossing, player, dt);
    lean(player, GAITS.crawl.lean);
    return outcome;
  },

  cost: (move) => GAITS.crawl.slowness * lengthOfMove(move),
};
