import fc from 'fast-check';
import { ENERGY, FLUNG } from './forces.js';
import { REWIND } from './rewind.js';
import { Scenario } from './Scenario.js';
import { runTrial } from './trials.js';

function holdsForSeeds(numRuns, traits) {
  // A seed has no simpler neighbour, so there is nothing to shrink.
  const property = fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
    const make = (more) => new Scenario(seed, { ...traits, ...more });
    try {
      runTrial(make(), make);
    } catch (cause) {
      throw new Error(`${cause.message}\nReplay: npm run soak trace ${seed} '${JSON.stringify(traits)}'`, {
        cause,
      });
    }
  });
  fc.assert(property, { seed: 2024, numRuns, includeErrorInReport: true });
}

const side = { view: 'side', up: 'plain' };
const plainCarriers = { fps: 0, attaches: false };
const topDown = { view: 'top-down', up: 'plain' };

describe('on random levels with random input', () => {
  it.each([
    ['static ground', { ...side, moving: false, crates: 0, characters: 1 }],
    ['moving ground', { ...side, moving: true }],
    ['tweened ground', { moving: true, fps: 30, rate: 144, crates: 0, characters: 1 }],
    ['attachments', { moving: true, attaches: true }],
    ['any up', { view: 'side', up: 'turned' }],
    ['an up that turns', { view: 'side', up: 'turning' }],
    ['top-down view', topDown],
    ['any gravity scales, platform inheritance and strafe', { tuned: true }],
    ['boxes that change size', { shape: 'box', resizes: true }],
    ['wide shapes that change size', { shape: 'wide', resizes: true }],
    ['the smallest size at the lowest rate', { width: 4, height: 4, scale: 1, rate: 20 }],
    ['the largest size at uneven rates', { width: 200, height: 400, scale: 8, rate: 'uneven' }],
  ])('it is never inside, through, stuck, shaking or NaN: %s', (_, traits) => {
    holdsForSeeds(12, traits);
  });

  it.each([true, false])(
    'among ropes, held bodies and thrown ones, nothing is flung: pushable %s',
    (pushable) => {
      holdsForSeeds(6, { ...FLUNG, pushable });
    },
  );

  it('pushable characters, ropes and loose bodies gain no energy', () => {
    holdsForSeeds(8, ENERGY);
  });

  it('restoreWorld gives the same run, bit for bit, among all the forces and moves', () => {
    holdsForSeeds(6, { ...REWIND, steps: 200 });
  });

  it('the same input gives the same run', () => {
    holdsForSeeds(10, { trial: 'repeat' });
  });

  it('Step takes a character where the engine would, bit for bit', () => {
    holdsForSeeds(12, { trial: 'by hand', crates: 0, characters: 1 });
  });

  it.each([
    ['static ground', { moving: false }],
    ['moving ground, put back exactly', { moving: true, exactPoses: true }],
    ['moving ground, put back as near as setPosition gets', { moving: true, mover: 'setPosition' }],
    ['any gravity scales, platform inheritance and strafe', { tuned: true, exactPoses: true }],
    ['tweened ground and attachments', { moving: true, fps: 75, attaches: true, mover: 'setPosition' }],
    ['two characters', { characters: 2, exactPoses: true }],
    ['two characters stepped by hand', { characters: 2, moving: true, exactPoses: true, autoStep: false }],
  ])('a rollback gives the same run, bit for bit: %s', (_, traits) => {
    holdsForSeeds(8, { trial: 'rollback', crates: 0, ...traits });
  });
});

it.each([
  [2528, 'lands on a slope that it is carried into', { shape: 'box', resizes: false, tuned: false }],
  [
    2310,
    'is met where it has turned to, after a rollback',
    { shape: 'rounded box', resizes: true, trial: 'rollback', crates: 0, exactPoses: true },
  ],
  [
    800,
    'is resized to the same place after a rollback',
    { trial: 'rollback', crates: 0, exactPoses: true, autoStep: false },
  ],
  [4313, 'is not said to fit while it is crushed', {}],
])('in level %d, it %s', (seed, _, traits) => {
  const make = () => new Scenario(seed, { ...plainCarriers, ...traits });
  expect(() => runTrial(make(), make)).not.toThrow();
});

it.each([6244, 15131, 15428])(
  'does not climb a sliver of a ledge and slide off it again (level %d)',
  (seed) => {
    expect(() =>
      runTrial(new Scenario(seed, { ...plainCarriers, shape: 'capsule', resizes: false })),
    ).not.toThrow();
  },
);
