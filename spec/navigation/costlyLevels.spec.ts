import { costlyTrips } from './costlyLevels.js';

// `npm run soak:navigation` plays many more.
describe('on random top-down levels with mud, hazards and teleporters', () => {
  let trips;
  beforeAll(() => {
    const shapes = ['capsule', 'capsule', 'capsule', 'capsule', 'box', 'rounded box'];
    trips = shapes.flatMap((shape, i) => costlyTrips(i + 1, 5, shape));
  }, 120_000);

  it('a goal that a search of a grid reaches has a complete path, at most 1% dearer', () => {
    const reachable = trips.filter(({ bound }) => bound < Infinity);
    expect(reachable.length).toBeGreaterThan(20);
    expect(
      reachable.filter(({ status, cost, bound }) => status !== 'complete' || cost > 1.01 * bound),
    ).toEqual([]);
  });

  it('every path is walked to its end, and some use a link', () => {
    expect(trips.filter(({ walked }) => !walked)).toEqual([]);
    expect(trips.some(({ usesLink }) => usesLink)).toBe(true);
  });

  it('no path and no agent touches a hazard', () => {
    expect(trips.filter(({ cost, touchedHazard }) => cost === Infinity || touchedHazard)).toEqual([]);
  });
});
