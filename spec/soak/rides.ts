// The part of the navigation soak that plays lifts and ferries.
import { randomRide } from '../navigation/randomRides.js';

/** Seconds for which an agent that is not meant to arrive is watched. */
const WATCH = 40;
const setUps = {
  'one platform': {},
  'two platforms': { count: 2 },
  'three agents': { agents: 3 },
  'a change of pace': { fate: 'changes pace' },
  'a platform that never repeats': { fate: 'wanders' },
  'without the option': { rides: false },
};

function outcomeOf(seed, options) {
  const { scene, patience, isHurt, hasArrived } = randomRide(seed, options);
  const mayArrive = options.rides !== false && options.fate !== 'wanders';
  scene.until(() => isHurt() || hasArrived(), mayArrive ? 2 * patience : WATCH);
  return isHurt() ? 'hurt' : hasArrived() ? 'arrived' : 'stayed';
}

export function soakRides(seeds, only) {
  for (const [name, options] of Object.entries(setUps)) {
    if (!only.test(`rides, ${name}`)) continue;
    const outcomes = seeds.map((seed) => outcomeOf(seed, options));
    const [arrived, stayed, hurt] = ['arrived', 'stayed', 'hurt'].map((outcome) =>
      seeds.filter((_, i) => outcomes[i] === outcome),
    );
    console.log(
      `rides, ${name}: ${arrived.length} arrived, ${stayed.length} stayed, ${hurt.length} fell or were crushed` +
        (hurt.length > 0 ? ` (seeds ${hurt.join(', ')})` : ''),
    );
    if (hurt.length > 0) process.exitCode = 1;
  }
}
