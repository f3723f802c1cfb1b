import { airScene } from './airLevels.js';
import { LEAST_REACHED, LEAST_WALKED, survey } from './coverage.js';
import { sideTrips, tripsIn } from './randomLevels.js';
import { setUps } from './setUps.js';

// One level of each, briefly explored. `npm run soak:navigation` plays many more, and the other set-ups.
const names = [
  'free-form, no moves',
  'free-form, Run',
  'free-form, ladders, swimming and crouch',
  'tiles, no moves',
  'free-form, Run and every move',
];

describe('on random side-view levels, with and without the moves', () => {
  let places, trips;
  beforeAll(() => {
    const surveys = names.map((name, i) => survey(i + 1, { ...setUps[name], plays: 80 }, 10));
    places = surveys.flatMap((each) => each.places);
    trips = surveys.flatMap((each) => each.trips);
  }, 120_000);

  it('the mesh has a complete path to 98% of the places at which random play comes to stand', () => {
    expect(places.length).toBeGreaterThan(100);
    expect(places.filter(({ isReached }) => isReached).length / places.length).toBeGreaterThanOrEqual(
      LEAST_REACHED,
    );
  });

  it('99.5% of complete paths are walked to the end', () => {
    const complete = trips.filter(({ status }) => status === 'complete');
    expect(complete.length).toBeGreaterThan(30);
    expect(complete.filter(({ walked }) => walked).length / complete.length).toBeGreaterThanOrEqual(
      LEAST_WALKED,
    );
  });

  it('no agent touches a hazard', () =>
    expect(trips.filter(({ touchedHazard }) => touchedHazard)).toEqual([]));
});

it('an agent that lands on a slope beside a hazard does not set it off within the step', () => {
  const scene = airScene(43, ['wallJump']);
  const [addMoves, onTrigger] = [scene.moves, jest.fn()];
  scene.moves = (fsm) => [addMoves(fsm), fsm.controller.OnTrigger(onTrigger)];
  tripsIn(scene, 8);
  expect(onTrigger).not.toHaveBeenCalled();
});

it('a crawling agent that is wedged a hair from its goal settles for that', () => {
  const trips = sideTrips(9003, 16, 'wide', setUps['free-form, ladders, swimming and crouch']);
  expect(trips.filter(({ status, walked }) => status === 'complete' && !walked)).toEqual([]);
});
