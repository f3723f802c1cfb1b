import { tileBodies } from 'matter-character';
import { sideView } from './Scene.js';

const TILE = 32;
const figures = {
  'the default character': {},
  'a capsule as wide as a tile': { width: TILE },
  // With no round foot to catch a ledge, it must clear the three tiles that the default jump only equals.
  'a box as wide as a tile': { width: TILE, cornerRadius: 0, tuning: { jumpHeight: 100 } },
  'a rounded box as wide as a tile': { width: TILE, cornerRadius: 6 },
};

/** Each is walked from A to B, and back if it says so. The letters stand on the tile below them. */
const maps = {
  'through a hole in a floor': [true, '#.A......#', '#####.####', '#........#', '#.B......#', '##########'],
  'through a hole beside a wall': [true, '#...A.#', '#.#####', '#.....#', '#...B.#', '#######'],
  'over a hole': [true, '#.A.....B.#', '#####.#####', '#.........#', '#.........#', '###########'],
  'over a hole under a low ceiling': [true, '###########', '#.........#', '#.A.....B.#', '#####.#####'],
  'down a long shaft': [
    false,
    '#A....#',
    '###.###',
    '###.###',
    '###.###',
    '###.###',
    '#.....#',
    '#....B#',
    '#######',
  ],
  'into a pit one tile wide': [true, '#A....#', '###.###', '###B###', '#######'],
  'through a one-way in a hole': [true, '#.A.....#', '####-####', '#.......#', '#.....B.#', '#########'],
  'along a shaft with one-ways for rungs': [
    true,
    '#A....#',
    '###.###',
    '###-###',
    '###.###',
    '###-###',
    '#.....#',
    '#....B#',
    '#######',
  ],
  'into a notch in a wall': [true, '#...###', '#.....#', '#....B#', '#...###', '#A..###', '#######'],
  'into a notch below an edge': [false, '#...A.#', '#..####', '#.....#', '#....B#', '#..####', '#..####'],
  'through two holes that are not in line': [
    true,
    '#A......#',
    '###.#####',
    '#.......#',
    '#.......#',
    '#####.###',
    '#.......#',
    '#B......#',
    '#########',
  ],
  'through a hole at the foot of a slope': [
    true,
    '#A......#',
    '##\\.....#',
    '###.#####',
    '#.......#',
    '#......B#',
    '#########',
  ],
};

function placeOf(letter, rows) {
  const row = rows.findIndex((each) => each.includes(letter));
  return { x: (rows[row].indexOf(letter) + 0.5) * TILE, y: (row + 1) * TILE - 24 };
}

/** The controller slips nobody into these, so a sharp box that fits exactly could get in only by luck. */
const needLuck = ['through a one-way in a hole', 'through a hole at the foot of a slope'];
const mapsFor = (figure) =>
  Object.keys(maps).filter((name) => figures[figure].cornerRadius !== 0 || !needLuck.includes(name));

describe.each(Object.keys(figures))('on a map of tiles, %s', (figure) => {
  it.each(mapsFor(figure))('goes %s', (name) => {
    const [goesBack, ...rows] = maps[name];
    const [a, b] = ['A', 'B'].map((letter) => placeOf(letter, rows));
    const scene = sideView(tileBodies(rows, { legend: { A: 'empty', B: 'empty' } }), figures[figure]);
    const walker = scene.spawn(a);
    for (const rate of goesBack ? [30, 60, 144] : [60]) {
      scene.rate = rate;
      for (const goal of goesBack ? [b, a] : [b]) {
        walker.agent.SetDestination(goal);
        expect([rate, goal, walker.agent.pathStatus]).toEqual([rate, goal, 'complete']);
        scene.finish();
        expect([rate, goal, walker.away(goal) < 3]).toEqual([rate, goal, true]);
      }
    }
  });

  it('does not fall into a hole that it crosses slowly', () => {
    const [, ...rows] = maps['over a hole'];
    const scene = sideView(tileBodies(rows, { legend: { A: 'empty', B: 'empty' } }), figures[figure]);
    const { agent, controller } = scene.spawn(placeOf('A', rows), placeOf('B', rows));
    agent.speed = 30;
    expect(scene.until(() => controller.position.y > TILE, 9)).toBe(false);
    expect(agent.remainingDistance).toBe(0);
  });
});
