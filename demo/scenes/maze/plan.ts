import { blockBodies, CELL, cellsOf, HEDGE_HEIGHT } from '../../level/cells.js';
import type { ErrandPlan } from '../../level/Errand.js';
import { box } from '../../level/terrain.js';

// # hedge   o coin   A agent   ~ mud   T teleporter
export const map = [
  '#################',
  '#   #    o #   T#',
  '#   #  ~~  #  o #',
  '#  ##  ##  #    #',
  '#       #  #  ###',
  '#    A  #  ~~   #',
  '###   ~~#  ###  #',
  '# o  #~~#  # o  #',
  '#  T #     #    #',
  '#    #  #     ###',
  '#################',
];

export const mud = cellsOf(map, '~').map(({ x, y }) => box(x - CELL / 2, y - CELL / 2, CELL, CELL));
export const pads = cellsOf(map, 'T');

/** The hedges and the coins alone. */
export const plan: ErrandPlan = {
  name: 'maze',
  view: 'top-down',
  area: box(0, 0, map[0].length * CELL, map.length * CELL),
  start: cellsOf(map, 'A')[0],
  coins: cellsOf(map, 'o'),
  createBodies: () => blockBodies(map, '#', HEDGE_HEIGHT),
};
