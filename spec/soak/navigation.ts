// npm run soak:navigation [levels] [first seed] [only]   judges agents on random levels
// `only` is a pattern for the names of the set-ups to play, such as "^side, tiles", "^air" or "^rides".
import { costlyTrips } from '../navigation/costlyLevels.js';
import { LEAST_REACHED, LEAST_WALKED, survey } from '../navigation/coverage.js';
import { shapes, topDownTrips } from '../navigation/randomLevels.js';
import { setUps } from '../navigation/setUps.js';
import { soakAirMoves } from './airMoves.js';
import { soakRides } from './rides.js';

const TRIPS = 8;
const SIDE_TRIPS = 16;

const [levels, first] = [process.argv[2] ?? 24, process.argv[3] ?? 1].map(Number);
const only = new RegExp(process.argv[4] ?? '');
if (![levels, first].every((count) => Number.isSafeInteger(count) && count > 0)) {
  console.error('Usage: npm run soak:navigation [levels] [first seed] [only], with whole numbers above 0.');
  process.exit(2);
}
const seeds = Array.from({ length: levels }, (_, i) => first + i);

const ofComplete = (trips) => trips.filter(({ status }) => status === 'complete');
const share = (all, test) => all.filter(test).length / all.length;
const tally = (all, test) =>
  `${all.filter(test).length} of ${all.length} (${(100 * share(all, test)).toFixed(2)}%)`;
const isWalked = ({ walked }) => walked;
const isReached = (place) => place.isReached;

/** Prints how many complete paths were walked, and how many trips had each of some faults. */
function report(name, trips, faults) {
  const complete = ofComplete(trips);
  const found = Object.entries(faults).map(([fault, test]) => [fault, trips.filter(test)]);
  const faulty = found.flatMap(([, each]) => each);
  const failed = new Set([...complete.filter(({ walked }) => !walked), ...faulty].map(({ seed }) => seed));
  console.log(
    `${name}: ${tally(complete, isWalked)} complete paths walked, ` +
      found.map(([fault, each]) => `${each.length} ${fault}`).join(', ') +
      (failed.size > 0 ? ` (seeds ${[...failed].join(', ')})` : ''),
  );
  if (faulty.length > 0 || share(complete, isWalked) < LEAST_WALKED) process.exitCode = 1;
}

const hazardFault = { 'touched a hazard': ({ touchedHazard }) => touchedHazard };
const topDown = {
  'top-down': [
    topDownTrips,
    // The flood fill says nothing of a goal that it is unsure about.
    { 'goals misjudged': ({ reachable, status }) => reachable === (status !== 'complete') },
  ],
  'top-down with costs and links': [
    costlyTrips,
    {
      ...hazardFault,
      'dearer than on a grid': ({ status, cost, bound }) =>
        (status === 'complete' ? cost : Infinity) > 1.01 * bound,
    },
  ],
};

for (const [name, [tripsOn, faults]] of Object.entries(topDown)) {
  for (const shape of only.test(name) ? Object.keys(shapes) : []) {
    const trips = seeds.flatMap((seed) => tripsOn(seed, TRIPS, shape));
    report(`${name}, ${shape}`, trips, faults);
  }
}

// These are slow, so the shapes take turns.
for (const [name, setUp] of Object.entries(setUps)) {
  if (!only.test(`side, ${name}`)) continue;
  const surveys = seeds.map((seed) => survey(seed, setUp, SIDE_TRIPS));
  const [places, trips] = ['places', 'trips'].map((part) => surveys.flatMap((each) => each[part]));
  report(`side, ${name}`, trips, hazardFault);
  const missed = new Set(places.filter((place) => !isReached(place)).map(({ seed }) => seed));
  console.log(
    `  ${tally(places, isReached)} places reached${missed.size > 0 ? ` (seeds ${[...missed].join(', ')})` : ''}`,
  );
  for (const shape of Object.keys(shapes)) {
    const own = (part) => surveys.flatMap((each) => (each.shape === shape ? each[part] : []));
    if (own('places').length === 0) continue;
    const [walked, reached] = [tally(ofComplete(own('trips')), isWalked), tally(own('places'), isReached)];
    console.log(`    ${shape}: ${walked} walked, ${reached} reached`);
  }
  if (share(places, isReached) < LEAST_REACHED) process.exitCode = 1;
}

soakAirMoves(seeds, only);
soakRides(seeds, only);
