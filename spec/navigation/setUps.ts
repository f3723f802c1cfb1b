// The kinds of random side-view level, and of moves, on which the mesh is judged.
import { AIR_MOVES, trialOf } from './airLevels.js';
import { addMediaMoves, hazard, ladder, mediaStamps, mud, pool, tunnel } from './media.js';
import { freeLevel } from './randomLevels.js';
import { tileLevel } from './tileLevel.js';

/** The first trial gives each move its default options. */
const { moves: addAirMoves, actions } = trialOf(0, AIR_MOVES);
const inTheAir = { moves: addAirMoves, actions };
const everyMove = (fsm, scale) => [addMediaMoves(fsm), addAirMoves(fsm, scale)];

function setUpsOn(name, level, media) {
  return {
    [`${name}, no moves`]: { level },
    [`${name}, Run`]: { level, run: true },
    [`${name}, ladders, swimming and crouch`]: { level, ...media, moves: addMediaMoves },
    [`${name}, air moves`]: { level, ...inTheAir },
    [`${name}, Run and every move`]: { level, ...media, ...inTheAir, run: true, moves: everyMove },
  };
}

export const setUps = {
  ...setUpsOn('free-form', freeLevel, { features: [ladder, pool, tunnel, mud, hazard] }),
  ...setUpsOn('tiles', tileLevel, { stamps: mediaStamps, features: [mud, hazard] }),
};
