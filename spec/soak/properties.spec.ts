import fc from 'fast-check';
import { Scenario } from './Scenario.js';
import { neverStuckNeverInside, rollbackIsExact, sameInputSameRun } from './trials.js';

/** A seed has no simpler neighbour, so there is nothing to shrink. */
function forSeeds(numRuns, trial) {
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), trial), { seed: 2024, numRuns });
}

const side = { view: 'side', up: 'plain' };
const topDown = { view: 'top-down', up: 'plain' };

describe('on random levels with random input', () => {
  it.each([
    ['static ground', { ...side, moving: false, crates: 0, characters: 1 }],
    ['moving ground', { ...side, moving: true }],
    ['any up', { view: 'side', up: 'turned' }],
    ['an up that turns', { view: 'side', up: 'turning' }],
    ['top-down view', topDown],
    ['the smallest size at the lowest rate', { width: 4, height: 4, scale: 1, rate: 20 }],
    ['the largest size at uneven rates', { width: 200, height: 400, scale: 8, rate: 'uneven' }],
  ])('it is never inside, through, stuck, shaking or NaN: %s', (_, traits) => {
    forSeeds(12, (seed) => neverStuckNeverInside(new Scenario(seed, traits)));
  });

  it('the same input gives the same run', () => {
    forSeeds(10, (seed) => sameInputSameRun(new Scenario(seed), new Scenario(seed)));
  });

  it.each([
    ['static ground', { moving: false }],
    ['moving ground, put back exactly', { moving: true, exactPoses: true }],
    ['moving ground, put back as near as setPosition gets', { moving: true, mover: 'setPosition' }],
    ['two characters', { characters: 2, exactPoses: true }],
  ])('a rollback gives the same run, bit for bit: %s', (_, traits) => {
    const make = (seed) => new Scenario(seed, { ...traits, crates: 0 });
    forSeeds(8, (seed) => rollbackIsExact(make(seed), make(seed)));
  });
});
