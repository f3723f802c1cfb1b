// A 100 m square with 300 turned boxes, beside navcat's voxel bake with cells a third of the agent's radius.
import Matter from 'matter-js';
import { tileBodies } from 'matter-character';
import { NavMesh } from 'matter-character/navigation';
import { DEFAULT_QUERY_FILTER, findPath, FindPathResultFlags, type Vec3 } from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';
import { bigMap } from '../spec/support/bigMap.js';
import {
  check,
  compare,
  formatBytes,
  formatRatio,
  formatTime,
  median,
  report,
  time,
} from './support/index.js';

const METRE = 32;
const SIDE = 100 * METRE;
const WIDTH = 24;
const BOXES = 300;
const TRIPS = 500;
/** In metres. A box is lower than navcat's agent, so that the floor inside it is not walkable. */
const BOX_HEIGHT = 1.5;

type Point = Matter.Vector;

let seed = 1;
function between(low: number, high: number): number {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return low + ((high - low) * seed) / 2 ** 32;
}

const box = (x: number, y: number, width: number, height: number, angle = 0): Matter.Body =>
  Matter.Bodies.rectangle(x, y, width, height, { isStatic: true, angle });
const boxes = Array.from({ length: BOXES }, () =>
  box(between(0, SIDE), between(0, SIDE), between(1, 4) * METRE, between(1, 4) * METRE, between(0, Math.PI)),
);
const door = box(SIDE * 0.4, SIDE * 0.6, 3 * METRE, METRE / 2);
const fence = [-METRE / 2, SIDE + METRE / 2].flatMap((edge) => [
  box(edge, SIDE / 2, METRE, SIDE + 2 * METRE),
  box(SIDE / 2, edge, SIDE + 2 * METRE, METRE),
]);
const engine = Matter.Engine.create();
Matter.Composite.add(engine.world, [...boxes, door, ...fence]);

/** The same level as triangles: a floor, whose edge is the fence, and a lid and four sides for each box. */
function triangles(): { positions: Float32Array; indices: Uint32Array } {
  const positions: number[] = [];
  const indices: number[] = [];
  const quad = (...corners: [Point, number][]): void => {
    const first = positions.length / 3;
    for (const [{ x, y }, up] of corners) positions.push(x / METRE, up, y / METRE);
    indices.push(...[0, 2, 1, 0, 3, 2].map((corner) => first + corner));
  };
  const flat = (points: Point[], up: number): void =>
    quad(...points.map((point): [Point, number] => [point, up]));
  flat(box(SIDE / 2, SIDE / 2, SIDE, SIDE).vertices, 0);
  for (const { vertices } of [...boxes, door]) {
    flat(vertices, BOX_HEIGHT);
    vertices.forEach((from, i) => {
      const to = vertices[(i + 1) % 4];
      quad([from, 0], [to, 0], [to, BOX_HEIGHT], [from, BOX_HEIGHT]);
    });
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

// Apart from the cell size, these are the settings in navcat's README.
const input = triangles();
const radius = WIDTH / 2 / METRE;
const voxels = {
  cellSize: radius / 3,
  cellHeight: 0.25,
  walkableRadiusWorld: radius,
  walkableRadiusVoxels: 3,
  walkableClimbWorld: 0.5,
  walkableClimbVoxels: 2,
  walkableHeightWorld: 2,
  walkableHeightVoxels: 8,
  walkableSlopeAngleDegrees: 45,
  borderSize: 0,
  minRegionArea: 8,
  mergeRegionArea: 20,
  maxSimplificationError: 1.3,
  maxEdgeLength: 12,
  maxVerticesPerPoly: 5,
  detailSampleDistance: 2 * radius,
  detailSampleMaxError: 0.25,
};

const bakeOurs = (): NavMesh => NavMesh.Bake(engine, { view: 'top-down', width: WIDTH });
const bakeTheirs = () => generateSoloNavMesh(input, voxels).navMesh;
const firstBake = { ours: time(bakeOurs), navcat: time(bakeTheirs) };
// Each warms up for about as long as the other.
time(bakeOurs, 20);
const bake = compare({ ours: bakeOurs, navcat: bakeTheirs }, { warmUp: 1, rounds: 5 });

const mesh = bakeOurs();
const theirMesh = bakeTheirs();
const inMetres = ({ x, y }: Point): Vec3 => [x / METRE, 0, y / METRE];
const ourPath = ([from, to]: Point[]) => mesh.CalculatePath(from, to);
const theirPath = ([from, to]: Point[]) =>
  findPath(theirMesh, inMetres(from), inMetres(to), [0.5, 0.5, 0.5], DEFAULT_QUERY_FILTER);

/** Well clear of every box, so that neither contender has to move it. */
function openPoint(): Point {
  const point = { x: between(METRE, SIDE - METRE), y: between(METRE, SIDE - METRE) };
  const probe = Matter.Bodies.circle(point.x, point.y, WIDTH);
  return Matter.Query.collides(probe, [...boxes, door]).length === 0 ? point : openPoint();
}

const asked = Array.from({ length: TRIPS }, () => [openPoint(), openPoint()]);
const trips = asked.filter((trip) => theirPath(trip).flags & FindPathResultFlags.COMPLETE_PATH);
check(trips.length > 0.9 * TRIPS, 'navcat completes nine trips in ten');
check(
  trips.every((trip) => ourPath(trip).status === 'complete'),
  'we complete every trip that navcat does',
);
const search = compare(
  { ours: () => trips.map(ourPath), navcat: () => trips.map(theirPath) },
  { warmUp: 2, rounds: 9 },
);

const lengthOf = (line: Point[]): number =>
  line
    .slice(1)
    .reduce((sum, point, i) => sum + Matter.Vector.magnitude(Matter.Vector.sub(point, line[i])), 0);
const lengths = trips.map((trip) => ({
  ours: lengthOf(ourPath(trip).corners),
  navcat: lengthOf(theirPath(trip).path.map(({ position: [x, , y] }) => ({ x: x * METRE, y: y * METRE }))),
}));
const total = (name: 'ours' | 'navcat'): number => lengths.reduce((sum, length) => sum + length[name], 0);
const worst = Math.max(...lengths.map(({ ours, navcat }) => ours / navcat));

// The door slides at each of ten places, since the cost depends on what is round it.
const doorways = Array.from({ length: 10 }, openPoint);
const slides = doorways.map((doorway) => {
  let isOpen = false;
  const slide = (): void => {
    isOpen = !isOpen;
    Matter.Body.setPosition(door, { x: doorway.x + (isOpen ? 3 * METRE : 0), y: doorway.y });
    // Baking waits until the mesh is asked something.
    check(
      lengthOf([door.position, mesh.SamplePosition(door.position)!]) > WIDTH / 2,
      'the mesh follows the door',
    );
  };
  const { again, whole } = compare({ again: slide, whole: bakeOurs }, { warmUp: 3, rounds: 9 });
  return { again, share: again / whole };
});
const dearest = slides.reduce((most, slide) => (slide.share > most.share ? slide : most));

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
report(`Navigation: a 100 m square with ${BOXES} turned boxes`, [
  { name: 'First bake in the process, navcat', figure: formatTime(firstBake.navcat) },
  { name: 'First bake in the process, ours', figure: formatTime(firstBake.ours) },
  { name: 'Bake, navcat', figure: formatTime(bake.navcat) },
  { name: 'Bake, ours', figure: formatTime(bake.ours) },
  {
    name: 'Bake, times as fast',
    figure: formatRatio(bake.navcat / bake.ours),
    target: 'at least 10×',
    met: bake.navcat >= 10 * bake.ours,
  },
  { name: `Path, navcat (mean of ${trips.length})`, figure: formatTime(search.navcat / trips.length) },
  { name: 'Path, ours', figure: formatTime(search.ours / trips.length) },
  {
    name: 'Path, times as fast',
    figure: formatRatio(search.navcat / search.ours),
    target: 'at least 1×',
    met: search.ours <= search.navcat,
  },
  {
    name: "Length of all paths, against navcat's",
    figure: percent(total('ours') / total('navcat')),
    target: 'at most 100%',
    met: total('ours') <= total('navcat'),
  },
  { name: 'The same, for our worst single path', figure: percent(worst) },
  { name: 'Baking again after a door moves (dearest of 10)', figure: formatTime(dearest.again) },
  {
    name: 'The same, against a full bake',
    figure: percent(dearest.share),
    target: 'under 10%',
    met: dearest.share < 0.1,
  },
]);

const cave = Matter.Engine.create();
Matter.Composite.add(cave.world, tileBodies(bigMap().grid));
const bakeCave = (): NavMesh => NavMesh.Bake(cave, { view: 'top-down' });

function stepTimes(): number[] {
  const steps = NavMesh.BakeInSteps(cave, { view: 'top-down' });
  const times: number[] = [];
  for (let isDone = false; !isDone;) times.push(time(() => (isDone = steps.next().done === true)));
  return times;
}

// A bake takes the same steps each time, so the least of three leaves out what else the machine was doing.
const bakes = [stepTimes(), stepTimes(), stepTimes()];
const longestStep = Math.max(...bakes[0].map((_, step) => Math.min(...bakes.map((times) => times[step]))));

const exported = bakeCave().Export();
const importCave = (): NavMesh => NavMesh.Import(cave, exported);
const overTheHills = (caveMesh: NavMesh) => caveMesh.CalculatePath({ x: 100, y: 100 }, { x: 3000, y: 1200 });
check(
  JSON.stringify(overTheHills(importCave())) === JSON.stringify(overTheHills(bakeCave())),
  'an imported mesh gives the path that a baked one does',
);
time(importCave, 10);
const loading = compare({ bake: bakeCave, import: importCave }, { warmUp: 1, rounds: 7 });
const rock = box(1500, 900, 60, 60);
const firstChanges = Array.from({ length: 5 }, () => {
  const imported = importCave();
  Matter.Composite.add(cave.world, rock);
  const change = time(() => overTheHills(imported));
  Matter.Composite.remove(cave.world, rock);
  return change;
});

report('Navigation: a map of 1,000 × 200 tiles, from above', [
  { name: 'Bake', figure: formatTime(loading.bake) },
  {
    name: `The longest of ${bakes[0].length} steps of BakeInSteps`,
    figure: formatTime(longestStep),
    target: 'under 5 ms',
    met: longestStep < 5,
  },
  { name: `Import, of ${formatBytes(exported.length)}`, figure: formatTime(loading.import) },
  {
    name: 'Import, times as fast as Bake',
    figure: formatRatio(loading.bake / loading.import),
    target: 'at least 20×',
    met: loading.bake >= 20 * loading.import,
  },
  {
    name: 'The first path after the first change to an imported mesh',
    figure: formatTime(median(firstChanges)),
  },
]);
