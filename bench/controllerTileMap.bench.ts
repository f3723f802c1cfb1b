import Matter from 'matter-js';
import { tileBodies } from 'matter-character';
import { bigMap } from '../spec/support/bigMap.js';
import { checkTravel } from './crowd/checkTravel.js';
import { DT, TILE } from './crowd/course.js';
import { Ours } from './crowd/Ours.js';
import { compare, formatTime, report } from './support/index.js';

const { grid, surfaceAt } = bigMap(1000, 200);
/** Puts the map's lowest valley above 0, the height below which a character counts as fallen. */
const origin = { x: 0, y: -50 * TILE };
const { build } = compare({ build: () => tileBodies(grid, { origin }) }, { warmUp: 1, rounds: 5 });

const engine = Matter.Engine.create();
const bodies = tileBodies(grid, { origin });
Matter.Composite.add(engine.world, bodies);
const columns = Array.from({ length: 20 }, (_, i) => 100 + 40 * i);
const ours = new Ours(
  engine,
  columns.map((column) => ({ x: column * TILE, y: origin.y + (surfaceAt(column) - 2) * TILE })),
);
const travel = checkTravel('20 characters', ours);
const { tick } = compare({ tick: () => ours.tick() }, { rounds: 200 });

report('A 1,000 × 200 tile map of hills, caves and one-ways', [
  {
    name: 'Tiles that are not empty',
    figure: grid.join('').replaceAll('.', '').length.toLocaleString('en-US'),
  },
  { name: 'Bodies', figure: bodies.length.toLocaleString('en-US') },
  { name: 'tileBodies', figure: formatTime(build) },
  travel,
  { name: "Matter's own step", figure: formatTime(ours.shares(60).matter) },
  { name: 'Whole tick', figure: formatTime(tick), target: 'under a 60 Hz frame', met: tick < DT * 1000 },
]);
