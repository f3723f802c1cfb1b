import { deflateSync } from 'node:zlib';
import { loadLDtk, loadTiled, type Level } from 'matter-character/levels';
import { intGrid, levelOf, project } from '../spec/levels/ldtk/projects.js';
import { bigMap } from '../spec/support/bigMap.js';
import { check, formatRatio, formatTime, median, report } from './support/index.js';

const GIDS: Record<string, number> = { '.': 0, '#': 1, '/': 2, '\\': 3, '-': 4 };
const SHAPES = ['0,0 32,0 32,32 0,32', '0,32 32,0 32,32', '0,0 32,32 0,32', '0,0 32,0 32,8 0,8'];
const ROUNDS = 5;

function tmx(grid: string[], encode: (gids: Uint32Array) => string): string {
  const size = `width="${grid[0].length}" height="${grid.length}"`;
  const tiles = SHAPES.map(
    (points, id) =>
      `<tile id="${id}"><objectgroup><object x="0" y="0"><polygon points="${points}"/></object></objectgroup></tile>`,
  );
  return `<map version="1.10" orientation="orthogonal" ${size} tilewidth="32" tileheight="32">
    <tileset firstgid="1" name="tiles" tilewidth="32" tileheight="32" tilecount="4">${tiles.join('')}</tileset>
    <layer name="Ground" ${size}>${encode(Uint32Array.from(grid.join(''), (cell) => GIDS[cell]))}</layer>
  </map>`;
}

const formats: Record<string, [load: typeof loadTiled, save: (grid: string[]) => string]> = {
  'TMX, CSV': [loadTiled, (grid) => tmx(grid, (gids) => `<data encoding="csv">${gids.join()}</data>`)],
  'TMX, zlib': [
    loadTiled,
    (grid) =>
      tmx(
        grid,
        (gids) => `<data encoding="base64" compression="zlib">${deflateSync(gids).toString('base64')}</data>`,
      ),
  ],
  LDtk: [
    loadLDtk,
    (grid) =>
      JSON.stringify(project([levelOf('Big', [intGrid(grid.map((row) => row.replace(/[/\\]/g, '#')))])])),
  ],
};

const grids = [1000, 10_000].map((columns) => bigMap(columns, 200).grid);
const rows = [];
for (const [name, [load, save]] of Object.entries(formats)) {
  const texts = grids.map(save);
  const times: number[][] = [[], []];
  const levels: Level[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [size, text] of texts.entries()) {
      const start = performance.now();
      levels[size] = await load('big', { read: () => text });
      times[size].push(performance.now() - start);
    }
  }
  check(
    levels[0].bodies.length > 500 && levels[1].bodies.length > 8 * levels[0].bodies.length,
    `${name} loads whole`,
  );
  const [first] = times[0];
  const growth = median(times[1]) / median(times[0]);
  rows.push(
    { name: `${name}: bodies`, figure: levels[0].bodies.length.toLocaleString('en-US') },
    { name: `${name}: the first load`, figure: formatTime(first), target: 'under 1 s', met: first < 1000 },
    { name: `${name}: once warm`, figure: formatTime(median(times[0])) },
    {
      name: `${name}: ten times the map`,
      figure: formatRatio(growth),
      target: 'about 10×',
      met: growth < 13,
    },
  );
}

report('Loading a 1,000 × 200 map of hills, caves and one-ways', rows);
