// Ladders, water, low tunnels, mud and hazards, to add to the random side-view levels.
import { addCrouch, addLadders, addSwimming } from 'matter-character/moves';
import { block, oneWay } from './Scene.js';
import { slab } from './tileLevel.js';

const sensor = (left, top, right, bottom, surface) =>
  block(left, top, right, bottom, { isSensor: true, surface });

export function ladder(dice, width) {
  const [x, top] = [dice.between(0, width), -dice.between(120, 380)];
  const floors = [[], oneWay(x - 40, top, x + 70), block(x + 30, top, x + 110, top + 20)];
  return [sensor(x, top, x + 28, dice.pick([0, 0, top / 2]), { ladder: true }), dice.pick(floors)].flat();
}

export function pool(dice, width) {
  const [left, depth] = [dice.between(0, width - 200), dice.between(40, 200)];
  const right = left + dice.between(100, 360);
  const banks = [left - 24, right].map((x) => block(x, -depth - dice.between(0, 30), x + 24, 0));
  return [...banks, sensor(left, -depth, right, 60, { water: true })];
}

export function tunnel(dice, width) {
  const [x, gap] = [dice.between(0, width), dice.between(20, 46)];
  return [block(x, -gap - dice.between(20, 200), x + dice.between(30, 160), -gap)];
}

const patch = (cost) => (dice, width) => {
  const [x, y] = [dice.between(0, width), dice.pick([0, 0, -dice.between(0, 300)])];
  return [sensor(x, y - dice.between(6, 40), x + dice.between(16, 110), y, { cost })];
};
export const mud = patch(4);
export const hazard = patch(Infinity);

export function addMediaMoves(fsm) {
  for (const add of [addLadders, addSwimming, addCrouch]) add(fsm);
}

/** The same for `tileLevel`. */
export const mediaStamps = [
  (dice) => [dice.pick(['H', '-', 'H#']), ...slab('H', dice.whole(2, 7))],
  (dice) => ['#H#', ...slab(' H', dice.whole(2, 5))],
  (dice) => {
    const width = dice.whole(2, 6);
    return [...slab(`#${'~'.repeat(width)}#`, dice.whole(1, 4)), '#'.repeat(width + 2)];
  },
  (dice) => ['#', '.', '#'].map((tile) => tile.repeat(dice.whole(3, 5))),
];
