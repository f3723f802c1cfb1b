// npm run soak:navigation [levels]   sends agents of every shape on eight trips in each random level
import { costlyTrips } from '../navigation/costlyLevels.js';
import { shapes, sideTrips, topDownTrips } from '../navigation/randomLevels.js';

const TRIPS = 8;
const LEAST_SHARE_WALKED = 0.99;

const levels = Number(process.argv[2] ?? 100);
if (!(Number.isSafeInteger(levels) && levels > 0)) {
  console.error('Usage: npm run soak:navigation [levels], where levels is a whole number above 0.');
  process.exit(2);
}

for (const [view, tripsIn] of Object.entries({ 'top-down': topDownTrips, side: sideTrips })) {
  for (const shape of Object.keys(shapes)) {
    const trips = Array.from({ length: levels }, (_, seed) => tripsIn(seed + 1, TRIPS, shape)).flat();
    const complete = trips.filter(({ status }) => status === 'complete');
    const failed = complete.filter(({ walked }) => !walked);
    // The flood fill says nothing of a goal that it is unsure about.
    const misjudged = trips.filter(({ reachable, status }) => reachable === (status !== 'complete'));
    const seeds = [...new Set([...failed, ...misjudged].map(({ seed }) => seed))];
    console.log(
      `${view}, ${shape}: ${complete.length - failed.length} of ${complete.length} complete paths walked, ` +
        `${misjudged.length} goals misjudged${seeds.length > 0 ? ` (seeds ${seeds.join(', ')})` : ''}`,
    );
    if (misjudged.length > 0 || failed.length > (1 - LEAST_SHARE_WALKED) * complete.length)
      process.exitCode = 1;
  }
}

for (const shape of Object.keys(shapes)) {
  const trips = Array.from({ length: levels }, (_, seed) => costlyTrips(seed + 1, TRIPS, shape)).flat();
  const complete = trips.filter(({ status }) => status === 'complete');
  const failed = complete.filter(({ walked }) => !walked);
  const burnt = trips.filter(({ touchedHazard }) => touchedHazard);
  const dear = trips.filter(
    ({ status, cost, bound }) => (status === 'complete' ? cost : Infinity) > 1.01 * bound,
  );
  const seeds = [...new Set([...failed, ...burnt, ...dear].map(({ seed }) => seed))];
  console.log(
    `top-down with costs and links, ${shape}: ${complete.length - failed.length} of ${complete.length} complete paths walked, ` +
      `${burnt.length} touched a hazard, ${dear.length} dearer than on a grid${seeds.length > 0 ? ` (seeds ${seeds.join(', ')})` : ''}`,
  );
  if (burnt.length + dear.length > 0 || failed.length > 0.005 * complete.length) process.exitCode = 1;
}
