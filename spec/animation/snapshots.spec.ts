import fc from 'fast-check';
import { Animator } from 'matter-character/animation';
import { hero, heroTransitions } from './hero.js';

const calls = [
  (animator, n) => animator.Update(n / 70),
  (animator, n) => animator.Update(n / 300),
  (animator, n) => animator.SetFloat('speed', n - 25),
  (animator) => animator.SetTrigger('attack'),
  (animator, n) => animator.CrossFade(animator.clips[n % 3], n / 50),
  (animator, n) => animator.Play(animator.clips[n % 3], n / 50),
  (animator, n) => (animator.speed = n / 25),
];
const script = fc.array(fc.tuple(fc.nat(calls.length - 1), fc.nat(50)), { maxLength: 30, size: 'max' });

function play({ animator, log }, steps) {
  log.length = 0;
  return steps.map(([call, n]) => {
    calls[call](animator, n);
    const weights = animator.clips.map((clip) => animator.GetWeight(clip));
    expect(weights.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    return [
      animator.currentClip,
      weights,
      animator.clips.map((c) => animator.GetNormalizedTime(c)),
      [...log],
    ];
  });
}

describe("an animator's snapshot", () => {
  it('gives the same run again, bit for bit, here or in a twin, and fires nothing', () => {
    fc.assert(
      fc.property(script, script, (before, after) => {
        const original = hero(heroTransitions);
        play(original, before);
        const snapshot = JSON.parse(JSON.stringify(original.animator.Save()));
        const straight = play(original, after);
        for (const game of [original, original, hero(heroTransitions)]) {
          game.log.length = 0;
          game.animator.Restore(snapshot);
          expect(game.log).toEqual([]);
          expect(play(game, after)).toEqual(straight);
        }
      }),
      { seed: 6, numRuns: 100 },
    );
  });

  it.each([undefined, {}, new Animator({ clips: { idle: { duration: 1 } } }).Save()])(
    'is refused if it is of something else (%#)',
    (snapshot) => {
      const { animator } = hero();
      animator.Update(0.5);
      expect(() => animator.Restore(snapshot)).toThrow('an animator with the same options');
      expect(animator.GetNormalizedTime()).toBe(0.5);
    },
  );
});
