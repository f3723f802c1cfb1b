// Into, along and out of a place too low to stand in.
import { GAITS, lean } from '../gaits.js';
import type { Move } from '../Move.js';
import { isByLadder } from '../terrain/ladders.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import { lengthOfMove, type Traversal } from './Traversal.js';
import { isCrawl, stepsFrom, walk } from './walk.js';

export const crawl: Traversal = {
  propose: (from, terrain) =>
    (terrain.abilities.stoop > 0 ? stepsFrom(from, terrain) : [])
      .filter(({ to }) => isCrawl(from, to))
      .map((step) => ({ ...step, moves: step.moves.map((move) => stooping(move, step.to, terrain)) })),

  drive(move, crossing, player, dt) {
    const outcome = walk.drive(move, crossing, player, dt);
    lean(player, GAITS.crawl.lean);
    return player.state === 'Ladder' ? 'failed' : outcome;
  },

  cost: (move) => GAITS.crawl.slowness * lengthOfMove(move),
};

/** Beside a ladder, down may climb and not duck. Only a rehearsal that goes right in can tell. */
function stooping(move: Move, to: Span, terrain: Terrain): Move {
  const { start, end } = move;
  if (!move.isSeam || move.gait === 'crawl' || !isByLadder(terrain, start)) return { ...move, kind: 'crawl' };
  const inside = to.safeAt(end.x + (Math.sign(end.x - start.x) * terrain.settings.width) / 2);
  return { ...move, kind: 'crawl', end: inside, leeway: 0, isSure: false, isSeam: false };
}
