// The part of the navigation soak that judges each move in the air. Every 24 seeds hold each mix of conditions once.
import { AIR_MOVES, airScene, conditionsOf, trialOf } from '../navigation/airLevels.js';
import { coverage, LEAST_REACHED, LEAST_WALKED } from '../navigation/coverage.js';
import { tripsIn } from '../navigation/randomLevels.js';

const TRIPS = 16;
const PLAYS = 200;

/** The moves of the mesh, and those of the agent. */
const setUps = {
  ...Object.fromEntries(AIR_MOVES.map((name) => [name, [[name]]])),
  'all four': [AIR_MOVES],
  'only the agent has them': [[], AIR_MOVES],
  'only the mesh has them': [AIR_MOVES, []],
};

function play(seed, baked, own) {
  const scene = airScene(seed, baked, own);
  const { shape, ...trial } = trialOf(seed, baked);
  const places = own ? [] : coverage(seed, shape, { ...trial, plays: PLAYS }, scene);
  const trips = tripsIn(scene, TRIPS);
  return {
    seed,
    conditions: Object.values(conditionsOf(seed)),
    'complete paths walked': trips.filter(({ status }) => status === 'complete').map(({ walked }) => walked),
    'places reached': places.map(({ isReached }) => isReached),
    'trips clear of hazards': trips.map(({ touchedHazard }) => !touchedHazard),
  };
}

function tally(results, measure) {
  const all = results.flatMap((result) => result[measure]);
  const good = all.filter(Boolean).length;
  const share = good / all.length;
  return { share, text: `${good} of ${all.length} (${(100 * share).toFixed(2)}%)` };
}

const targets = {
  'complete paths walked': LEAST_WALKED,
  'places reached': LEAST_REACHED,
  'trips clear of hazards': 1,
};

export function soakAirMoves(seeds, only) {
  for (const [name, [baked, own]] of Object.entries(setUps).filter(([name]) => only.test(`air, ${name}`))) {
    const results = seeds.map((seed) => play(seed, baked, own));
    console.log(`air, ${name}`);
    for (const [measure, least] of Object.entries(targets)) {
      if (results.every((result) => result[measure].length === 0)) continue;
      const { share, text } = tally(results, measure);
      if (share < least) process.exitCode = 1;
      const seeds = results.filter((result) => result[measure].includes(false)).map(({ seed }) => seed);
      console.log(`  ${text} ${measure}${seeds.length > 0 ? ` (seeds ${seeds.join(', ')})` : ''}`);
      for (const condition of seeds.length > 0
        ? new Set(results.flatMap((each) => each.conditions).sort())
        : []) {
        const some = results.filter(({ conditions }) => conditions.includes(condition));
        console.log(`    ${condition}: ${tally(some, measure).text}`);
      }
    }
  }
}
