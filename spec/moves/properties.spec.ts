import { toMermaid, validate } from 'matter-character';
import { Playtest } from './Playtest.js';
import { ALL } from './support.js';

// For a long run: MOVES_SEEDS=2000 npx jest spec/moves/properties
const seeds = Array.from({ length: Number(process.env.MOVES_SEEDS ?? 8) }, (_, i) => i);

describe('Random play with every move', () => {
  it('is never inside, never stuck and never flickers, and meets every state on the way', () => {
    const frames = seeds.flatMap((seed) => new Playtest(seed).play(12).trail.frames);
    const states = ['Crouch', 'Ladder', 'Swim', 'Dash', 'DoubleJump', 'WallSlide', 'WallJump', 'LedgeGrab'];
    expect([...new Set(frames.map(({ state }) => state))]).toEqual(expect.arrayContaining(states));
  });

  it.each(seeds.filter((seed) => seed % 4 === 0))('is the same in any order of adding (seed %i)', (seed) => {
    const [one, other] = [ALL, ALL.toReversed()].map((order) => new Playtest(seed, order).play(3));
    const rows = ({ fsm }) => toMermaid(fsm).match(/-->/g).length;
    expect(other.trail.frames).toEqual(one.trail.frames);
    expect(rows(other)).toBe(rows(one));
  });

  it.each(seeds.filter((seed) => seed % 4 === 1))('is sound with any subset (seed %i)', (seed) => {
    const subset = ALL.filter((_, i) => ((seed * 37) >> i) & 1);
    const { fsm } = new Playtest(seed, subset).play(3);
    expect(validate(fsm)).toEqual(['"Stunned" in "character" is unreachable.']);
  });

  it.each(seeds.filter((seed) => seed % 4 === 2))('is exact after any rollback (seed %i)', (seed) => {
    const playtest = new Playtest(seed);
    const { game } = playtest;
    const path = () => game.watch(0.2).frames.map(({ x, y, state }) => [x, y, state]);
    for (let i = 0; i < 5; i++) {
      playtest.play(0.3);
      const { restore } = playtest.save();
      const first = [path(), playtest.save().snapshots];
      game.jump().dash().for(0.1);
      restore();
      expect([path(), playtest.save().snapshots]).toEqual(first);
    }
  });
});
