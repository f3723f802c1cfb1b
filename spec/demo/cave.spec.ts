import { validate } from 'matter-character';
import { cuesBetween, listenTo } from '../../demo/sound/cues.js';
import { Caver, MOVES, route } from './support/Caver.js';
import { explore } from './support/explore.js';

/** For a longer search: CAVE_TRIES=5000 npx jest spec/demo/cave.spec */
const TRIES = Number(process.env.CAVE_TRIES ?? 12);

it('is won with the controls alone, by way of every move, and each of its events is heard', () => {
  const game = new Caver();
  const heard = new Set();
  let last = listenTo(game.level);
  game.level.Add({
    Update: () => cuesBetween(last, (last = listenTo(game.level))).map((cue) => heard.add(cue)),
  });
  for (const stretch of Object.values(route)) stretch(game);

  expect(game.level.status).toMatchObject({ outcome: 'won', hearts: 5 });
  expect(game.transitions.map((name) => name.split(' → ')[1])).toEqual(expect.arrayContaining(MOVES));
  expect([...heard]).toEqual(expect.arrayContaining(['splash', 'grab', 'bell', 'rumble']));
  expect(validate(game.level.player.fsm)).toEqual([]);
});

// The cave is one passage, so there is no way round any of these.
describe.each([
  ['the crawlway', 'crouch', [21, 44], ({ column }) => column - 25],
  ['the high step', 'doubleJump', [42, 44], ({ column, row }) => Math.min(column - 45, 39.1 - row)],
  ['the cliff', 'ledgeGrab', [49, 39], ({ column, row }) => Math.min(column - 52, 33.1 - row)],
  ['the far side of the lake', 'swimming', [73, 42], ({ row }) => 34.5 - row],
  ['the spikes', 'dash', [83, 33], ({ column }) => column - 90],
  ['the shaft', 'wallJump', [96, 33], ({ row }) => 22 - row],
  ['the hole in the roof', 'ladders', [101, 22], ({ row }) => 12.1 - row],
])('%s', (_, move, start, progress) => {
  it(`is passed by a search with ${move}, and not with all the other moves`, () => {
    const [able, unable] = [new Caver(), new Caver()];
    unable.level.player.moves[move].enabled = false;
    expect(explore(able.at(...start), progress, { tries: 200, seed: 1 })).toBe(true);
    expect(explore(unable.at(...start), progress, { tries: TRIES, seed: 1 })).toBe(false);
  });
});
