import fc from 'fast-check';
import { hero, heroTransitions } from './hero.js';

describe('events', () => {
  it.each([1, 2, 3, 30, 60, 144, 1000])('fire once for each lap in 10 s of %i steps a second', (rate) => {
    const { animator, log } = hero();
    animator.Play('walk');
    for (let i = 0; i < 10 * rate; i++) animator.Update(1 / rate);
    expect(log).toEqual([...Array(20).fill(['left', 'right', 'end walk']).flat(), 'left']);
  });

  it('all fire in one huge step', () => {
    const { animator, log } = hero();
    animator.Play('walk');
    animator.Update(10_000.1);
    expect(log.filter((name) => name === 'right')).toHaveLength(20_000);
  });

  it('do not fire again while time stands still, or after a clip has ended', () => {
    const { animator, log } = hero();
    animator.Play('attack');
    for (const dt of [0.1, 0, 0, 0.3, 0, 5]) animator.Update(dt);
    expect(log).toEqual(['hit', 'sheathe', 'end attack']);
  });

  it('are skipped when a clip is played from beyond them', () => {
    const { animator, log } = hero();
    animator.Play('attack', 0.5);
    animator.Update(1);
    expect(log).toEqual(['sheathe', 'end attack']);
  });

  it('let a listener play another clip, which gets the rest of the step', () => {
    const { animator, log } = hero();
    animator.OnEvent('hit', () => animator.Play('walk'));
    animator.Play('attack');
    animator.Update(0.4);
    expect(log).toEqual(['hit', 'left', 'right']);
    expect(animator.GetNormalizedTime()).toBeCloseTo(0.6, 9);
  });

  it('are not lost when a listener throws', () => {
    const { animator, log } = hero();
    animator.OnEvent('hit', () => {
      throw new Error('ouch');
    });
    animator.OnEvent('hit', (clip) => log.push(`also ${clip}`));
    animator.Play('attack');
    expect(() => animator.Update(1)).toThrow('ouch');
    animator.Update(1);
    expect(log).toEqual(['hit', 'also attack', 'sheathe', 'end attack']);
  });

  it('stop at once for a listener that is unsubscribed', () => {
    const { animator, log } = hero();
    animator.OnClipEnd(() => stop());
    const stop = animator.OnClipEnd(() => log.push('late'));
    animator.Update(2);
    expect(log).toEqual(['end idle', 'end idle']);
  });

  it('are the same, as is the pose, however the time is cut into steps', () => {
    const run = (steps) => {
      const { animator, log, weights } = hero(heroTransitions);
      animator.SetTrigger('attack');
      animator.SetFloat('speed', -20);
      for (const ms of steps) animator.Update(ms / 1000);
      return [log, animator.currentClip, weights(), animator.GetNormalizedTime().toFixed(6)];
    };
    fc.assert(
      fc.property(fc.array(fc.nat(300), { minLength: 1, maxLength: 12 }), (steps) => {
        expect(run(steps)).toEqual(run([steps.reduce((a, b) => a + b)]));
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
