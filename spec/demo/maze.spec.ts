import { cell } from '../../demo/level/cells.js';
import { contains } from '../../demo/level/terrain.js';
import { Maze } from '../../demo/scenes/maze/Maze.js';
import { mud, pads } from '../../demo/scenes/maze/plan.js';
import { Pilot } from './support/Pilot.js';

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function startAt(from) {
  const game = new Pilot((input) => new Maze(input));
  game.level.player.fsm.Reset(from);
  return game;
}

/** Sends the agent to a point, and tells what it did until it came to rest. */
function send(game, goal) {
  const trip = { teleports: 0, speedsInMud: [] };
  let last = game.controller.position;
  let stillSince = game.level.time;
  game.level.SendTo(goal);
  game.until(({ controller: { position, velocity }, level: { time } }) => {
    if (distance(position, last) > 100) trip.teleports++;
    if (distance(position, last) > 0.01) stillSince = time;
    if (mud.some((patch) => contains(patch, position)))
      trip.speedsInMud.push(Math.hypot(velocity.x, velocity.y));
    last = position;
    return time - stillSince > 1;
  });
  return { ...trip, end: last };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

describe('mud', () => {
  it('is walked round when that is quicker', () => {
    const { speedsInMud, end } = send(startAt(cell(6, 2)), cell(10, 2));
    expect([speedsInMud, distance(end, cell(10, 2)) < 2]).toEqual([[], true]);
  });

  it('is waded through, at a third of the speed, when the way round is long', () => {
    const { speedsInMud, end } = send(startAt(cell(10, 5)), cell(14, 5));
    expect(median(speedsInMud)).toBeCloseTo(240 / 3, 0);
    expect(distance(end, cell(14, 5))).toBeLessThan(2);
  });
});

describe('the teleporter', () => {
  it.each([
    ['is taken from corner to corner', cell(2, 7), cell(14, 2), 1],
    ['is taken the other way', cell(14, 2), cell(2, 7), 1],
    ['is not taken for a short walk', cell(2, 7), cell(1, 9), 0],
    ['is walked over, on the way to somewhere near', cell(3, 7), cell(3, 9), 0],
    ['is taken once to reach the far pad', cell(2, 7), pads[0], 1],
  ])('%s', (_, from, to, teleports) => {
    const trip = send(startAt(from), to);
    expect(trip.teleports).toBe(teleports);
    expect(distance(trip.end, to)).toBeLessThan(2);
  });

  it('takes an agent that is sent to stand on a pad to the other, once', () => {
    const trip = send(startAt(cell(2, 7)), pads[1]);
    expect(trip.teleports).toBe(1);
    expect(distance(trip.end, pads[0])).toBeLessThan(2);
  });

  it('fires at the same moment after a rewind to the middle of its charge', () => {
    const game = startAt(cell(2, 7));
    game.level.SendTo(cell(14, 2));
    const snapshot = game.until(({ level }) => level.teleporter.charge > 0.5).level.Save();
    const first = structuredClone(game.wait(0.4).level.ReadState());
    game.level.Restore(snapshot);
    expect(game.wait(0.4).level.ReadState()).toEqual(first);
    expect(game.x).toBeGreaterThan(cell(12, 0).x);
  });
});
