import { tileBodies } from 'matter-character';
import { Dice } from '../soak/Dice.js';
import { scaled, settingOf } from './randomLevels.js';

const COLUMNS = 28;
const ROWS = 16;
/** The rows under the first floor, which is at y = 0. */
const CELLAR = 4;
const legend = {
  a: { left: 0, right: 0.5 },
  b: { left: 0.5, right: 1 },
  _: { left: 0.5, right: 0.5 },
};

/**
 * A room of tiles, with holes, shafts, ledges, slopes and one-ways. Each of `stamps` is one more thing to draw,
 * as `(dice) => rows`, in which a space leaves a cell as it is. `features` are as for `freeLevel`.
 */
export function tileLevel(seed, shape = 'capsule', { stamps = [], features = [] } = {}) {
  const dice = new Dice(seed);
  const { scale, options } = settingOf(dice, shape);
  // At 24 a hole is exactly as wide as the character.
  const tileSize = dice.pick([32, 32, 32, 24, 16]);
  const floor = ROWS - CELLAR;
  const grid = Array.from({ length: ROWS }, (_, y) => Array(COLUMNS).fill(y === floor ? '#' : '.'));
  const draw = (rows, x, y) =>
    rows.forEach((row, j) =>
      [...row].forEach((tile, i) => {
        if (tile !== ' ' && grid[y + j]?.[x + i]) grid[y + j][x + i] = tile;
      }),
    );
  for (let left = dice.whole(14, 28); left > 0; left--) {
    const rows = dice.pick([...STAMPS, ...stamps])(dice);
    const y = dice.chance(1 / 3) ? floor - rows.length + dice.whole(0, 1) : dice.whole(2, ROWS - 2);
    draw(rows, dice.whole(0, COLUMNS - 2), y);
  }
  const walled = [...grid.map((row) => `#${row.join('')}#`), '#'.repeat(COLUMNS + 2)];

  const width = COLUMNS * tileSize;
  const tiles = tileBodies(walled, { tileSize, legend, origin: { x: -tileSize, y: -floor * tileSize } });
  const bodies = scaled([...tiles, ...features.flatMap((add) => add(dice, width))], scale);
  const anywhere = () => ({
    x: dice.between(0, width) * scale,
    y: dice.between(-floor, CELLAR) * tileSize * scale,
  });
  return { bodies, options, scale, anywhere, rows: walled };
}

export const slab = (row, height) => Array(height).fill(row);
const some = (dice, tile, most) => tile.repeat(dice.whole(1, most));

const STAMPS = [
  (dice) => [some(dice, '#', 7)],
  (dice) => [some(dice, '-', 5)],
  (dice) => slab(some(dice, '#', 3), dice.whole(1, 4)),
  (dice) => slab(some(dice, '.', 4), dice.whole(1, 3)),
  (dice) => [`${some(dice, '#', 3)}${some(dice, dice.pick(['.', '.', '-']), 2)}${some(dice, '#', 3)}`],
  (dice) => slab(`#${some(dice, '.', 2)}#`, dice.whole(2, 5)),
  (dice) => ['#.#', '#-#', '#.#', '#-#'].slice(dice.whole(0, 2)),
  (dice) => [dice.pick(['/#\\', '/\\', 'ab#', '\\/', '_#_']), '###'],
  (dice) => dice.pick([['  /#', ' /##', '/###'], ['#\\ ', '##\\'], ['  #', ' ##', '###']]), // prettier-ignore
];
