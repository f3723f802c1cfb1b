import type { Vector } from 'matter-character';
import { TICK_RATE } from './state.js';

export const MAP = [
  '..............................',
  '..............................',
  '..............................',
  '...o..................o.o.o...',
  '...........o.o................',
  '..---....######....#########..',
  '..........####......######....',
  '...........##.........###.....',
  '..............................',
  '.....o.o......................',
  '.....---......................',
  '.........................oo...',
  '..............................',
  '...o.........o........../##\\..',
  '.##############....##########.',
  '..############......########..',
  '....########..........#####...',
];
export const TILE = 32;
export const WIDTH = MAP[0].length * TILE;
export const HEIGHT = MAP.length * TILE;

export const COINS = new Map<string, Vector>(
  MAP.flatMap((cells, row) =>
    [...cells.matchAll(/o/g)].map(({ index: column }): [string, Vector] => [
      `coin ${column},${row}`,
      { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE },
    ]),
  ),
);
export const CRATE = { x: 340, y: 300, size: 40 };
/** Low enough to walk over, and high enough to keep the crate off the lift. */
export const KERB = { x: 470, y: 443, width: 12, height: 10 };
export const LIFT = { x: 544, width: 124, height: 12, bottom: 454, top: 166 };

const WAIT = 1.5 * TICK_RATE;
const TRAVEL = 3 * TICK_RATE;
/** Matter moves a body by adding to its vertices. Sums of these are exact, wherever the lift was before. */
const GRAIN = 2 ** -16;

/** The lift's place depends on the tick alone, so a client knows it for ticks that the server has yet to run. */
export function liftY(tick: number): number {
  const leg = WAIT + TRAVEL;
  const way = Math.max((tick % leg) - WAIT, 0) / TRAVEL;
  // Not `Math.sin`, whose last bit may differ between a browser and Node.
  const eased = way * way * (3 - 2 * way);
  const height = tick % (2 * leg) < leg ? eased : 1 - eased;
  return Math.round((LIFT.bottom + (LIFT.top - LIFT.bottom) * height) / GRAIN) * GRAIN;
}

export function startOf(playerNumber: number): Vector {
  return { x: 644 + 32 * (playerNumber % 4), y: 424 };
}
