import fc from 'fast-check';
import Matter from 'matter-js';
import { tileBodies } from 'matter-character';
import { addLadders, addSwimming } from 'matter-character/moves';
import { bigMap } from '../support/bigMap.js';
import { level, NO_OVERLAP, play, TOUCH } from '../support/index.js';

const gentle = {
  a: { left: 0, right: 1 / 3 },
  b: { left: 1 / 3, right: 2 / 3 },
  c: { left: 2 / 3, right: 1 },
  _: { left: 0.5, right: 0.5 },
};
const boundsOf = ({ bounds: { min, max } }) =>
  [min.x, min.y, max.x, max.y].map((value) => Math.round(value) + 0);
/** A level with the top of the map's last row at height 0. */
const levelOf = (grid) =>
  level().add(tileBodies(grid, { legend: gentle, origin: { x: 0, y: 32 - 32 * grid.length } }));

describe('tileBodies', () => {
  it('places static bodies by tile size and origin', () => {
    const bodies = tileBodies(['...', '.##'], { tileSize: 10, origin: { x: 1e6, y: -50 } });
    expect(bodies.map(boundsOf)).toEqual([[1e6 + 10, -40, 1e6 + 30, -30]]);
    expect(bodies[0].isStatic).toBe(true);
  });

  it.each([
    ['nothing', [], []],
    ['a block', ['###', '###'], [4]],
    ['a hill', ['../\\..', './##\\.', '/####\\'], [3]],
    ['a gentle ramp', ['abc'], [3]],
    ['a room', ['####', '#..#', '#..#', '####'], [4, 4, 4, 4]],
    ['two planks', ['---', '---'], [4, 4]],
    ['a floor over a ragged cave', ['######', '#.#'], [4, 4, 4]],
  ])('makes as few corners as it can of %s', (_, grid, corners) => {
    expect(tileBodies(grid, { legend: gentle }).map(({ vertices }) => vertices.length)).toEqual(corners);
  });

  it('reads arrays of ids, typed ones too, through a legend that can override the default', () => {
    const bodies = tileBodies([[0, 7, 1], Uint8Array.of(0, 7, 0)], { legend: { 7: 'solid', 1: 'empty' } });
    expect(bodies.map(boundsOf)).toEqual([[32, 0, 64, 64]]);
  });

  it('takes tiles that are not square', () => {
    expect(tileBodies(['.#', '-.'], { tileWidth: 10, tileHeight: 40 }).map(boundsOf)).toEqual([
      [10, 0, 20, 40],
      [0, 40, 10, 50],
    ]);
  });

  it('joins ladders and water into sensors, and no one-way with the one above it', () => {
    const bodies = tileBodies(['H~~-', 'H~~-']);
    expect(bodies.map((body) => [body.isSensor, ...boundsOf(body)])).toEqual([
      [false, 96, 0, 128, 8],
      [false, 96, 32, 128, 40],
      [true, 0, 0, 32, 64],
      [true, 32, 0, 96, 64],
    ]);
  });

  it.each([
    ['CRLF', '#..#\r\n####\r\n'.split('\n')],
    ['a byte order mark', ['\uFEFF#..#', '####']],
    ['a last comma and newline', '1,0,0,1,\n1,1,1,1\n'.split('\n').map((row) => row.split(','))],
    ['commas and CRLF', '1,0,0,1\r\n1,1,1,1'.split('\n').map((row) => row.split(','))],
    ['commas and a byte order mark', '\uFEFF1,0,0,1\n1,1,1,1'.split('\n').map((row) => row.split(','))],
    ['spaces after its commas', '1, 0,  , 1 \r\n1, 1, 1, 1'.split('\n').map((row) => row.split(','))],
    ['its rows cut into characters', '\uFEFF#..#\r\n####'.split('\n').map((row) => [...row])],
    ['its line endings kept', ['#..#\r\n', '####\n']],
    [
      "Phaser's -1",
      [
        [1, -1, -1, 1],
        [1, 1, 1, 1],
      ],
    ],
  ])('makes the same bodies of a map with %s', (_, grid) => {
    expect(tileBodies(grid).map(boundsOf)).toEqual(tileBodies(['#..#', '####']).map(boundsOf));
  });

  it.each([
    ['#..#\r####', /row 0, column 4 has a line break. Split the text/],
    [['1', '0\r1', '1'], /row 0, column 1 has a line break/],
    ['#\t#', /"\\t" in row 0, column 1 is not in the legend/],
  ])('refuses the row %j, whose columns it would have to guess', (row, message) => {
    expect(() => tileBodies([row])).toThrow(message);
  });

  it('covers each tile of a random map exactly once, with convex bodies', () => {
    const legend = {
      ...gentle,
      v: { left: 0, right: 1, ceiling: true },
      w: { left: 1, right: 0.5, ceiling: true },
    };
    const heights = {
      '.': { left: 0, right: 0 },
      '#': { left: 1, right: 1 },
      '/': { left: 0, right: 1 },
      '\\': { left: 1, right: 0 },
      ...legend,
    };
    const cell = fc.constantFrom(...'#####..', ...Object.keys(heights));
    const grids = fc.array(fc.array(cell, { minLength: 4, maxLength: 8 }), { minLength: 3, maxLength: 6 });
    const property = fc.property(grids, (grid) => {
      const bodies = tileBodies(grid, { legend, tileSize: 1 });
      expect(bodies.every(({ vertices }) => Matter.Vertices.isConvex(vertices))).toBe(true);
      const wrong = [];
      for (let y = 0.013; y < 6; y += 0.25) {
        for (let x = 0.107; x < 8; x += 0.25) {
          const { left, right, ceiling } = heights[grid[Math.floor(y)]?.[Math.floor(x)] ?? '.'];
          const filled = (ceiling ? y % 1 : 1 - (y % 1)) < left + (right - left) * (x % 1);
          if (Matter.Query.point(bodies, { x, y }).length !== Number(filled)) wrong.push({ x, y });
        }
      }
      expect(wrong).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it.each([
    [/grid must be an array of rows/, '###'],
    [/row 1 must be a string or an array/, ['#', 5]],
    [/"x" in row 1, column 2 is not in the legend/, ['###', '##x']],
    [/"constructor" in row 0/, [['constructor']]],
    [/tileSize must/, ['#'], { tileSize: 0 }],
    [/tileHeight must/, ['#'], { tileHeight: -1 }],
    [/origin must/, ['#'], { origin: { x: NaN, y: 0 } }],
    [/"size" is unknown/, ['#'], { size: 16 }],
    [/legend must/, ['#'], { legend: null }],
    [/legend\["x"\] must be "empty", "solid"/, ['#'], { legend: { x: 'oneway' } }],
    [/legend\["x"\]\.right must .* 0 to 1/, ['#'], { legend: { x: { left: 0, right: 32 } } }],
  ])('refuses bad input: %s', (message, grid, options = {}) => {
    expect(() => tileBodies(grid, options)).toThrow(message);
  });
});

describe('on tile bodies', () => {
  it('a character walks over slopes and back without leaving the ground', () => {
    const game = play(levelOf(['......./##\\', '..abc######\\', '################']), { x: 20 });
    const there = game.hold('right').watch(({ x }) => x > 450);
    const back = game.hold('left').watch(({ x }) => x < 20);
    expect([there.apex, back.apex]).toBeNear(64, TOUCH);
    expect(game.transitions).toEqual(['Idle → Walk']);
  });

  it('a one-way is jumped through, and holds at the top of its tile', () => {
    expect(
      play(levelOf(['---', '...', '###']), { x: 48 })
        .hold('jump')
        .for(1).y,
    ).toBeNear(64, TOUCH);
  });

  it('a character climbs a ladder, and swims in water', () => {
    const game = play(levelOf(['H...', 'H.~~', 'H.~~', '####']), { x: 16 });
    [addLadders, addSwimming].forEach((add) => add(game.fsm));
    game.hold('up').until('Ladder').hold('right').until('Swim');
    expect(game.x).toBeGreaterThan(64);
  });

  it('a character crosses a 1,000 × 200 map, which has a body for every 25 tiles at most', () => {
    const { grid, surfaceAt } = bigMap();
    const bodies = tileBodies(grid);
    expect(bodies.length).toBeLessThan(grid.join('').replaceAll('.', '').length / 25);
    const game = play(level().add(bodies), { x: 900 * 32, y: -32 * surfaceAt(900) + 20 }).for(0.3);
    expect(game.hold('right', 'run').watch(2).alwaysGrounded).toBe(true);
    expect(game.x).toBeGreaterThan(918 * 32);
    expect(game.depth).toBeLessThan(NO_OVERLAP);
  });
});
