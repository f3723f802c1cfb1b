import { hero } from './hero.js';

describe('choosing a clip', () => {
  it('starts on the first clip, at full weight', () => {
    const { animator, weights } = hero();
    expect([animator.currentClip, weights()]).toEqual(['idle', [1, 0, 0]]);
  });

  it('follows floats, bools and integers', () => {
    const { animator } = hero([{ to: 'walk', when: (p) => p.speed > 1.5 && p.armed && p.combo === 2 }]);
    animator.SetFloat('speed', 1.6);
    animator.SetBool('armed', true);
    animator.Update(0.1);
    expect(animator.currentClip).toBe('idle');
    animator.SetInteger('combo', 2);
    animator.Update(0.1);
    expect(animator.currentClip).toBe('walk');
  });

  it('keeps a trigger until a transition spends it', () => {
    const { animator } = hero([{ from: ['walk'], to: 'attack', trigger: 'attack' }]);
    animator.SetTrigger('attack');
    animator.Update(0.1);
    expect([animator.currentClip, animator.parameters.attack]).toEqual(['idle', true]);
    animator.Play('walk');
    animator.Update(0.1);
    expect([animator.currentClip, animator.parameters.attack]).toEqual(['attack', false]);
  });

  it('forgets a trigger that is reset', () => {
    const { animator } = hero([{ to: 'attack', trigger: 'attack' }]);
    animator.SetTrigger('attack');
    animator.ResetTrigger('attack');
    animator.Update(0.1);
    expect(animator.currentClip).toBe('idle');
  });

  it('restarts the current clip on a trigger', () => {
    const { animator, log } = hero([{ to: 'attack', trigger: 'attack' }]);
    for (let i = 0; i < 2; i++) {
      animator.SetTrigger('attack');
      animator.Update(0.2);
    }
    expect(log).toEqual(['hit', 'hit']);
  });

  it('holds the first of two conditions that stay true, without restarting or flickering', () => {
    const { animator, log } = hero([
      { to: 'attack', when: () => true },
      { to: 'walk', when: () => true },
    ]);
    for (let i = 0; i < 10; i++) animator.Update(0.1);
    expect(log).toEqual(['hit', 'sheathe', 'end attack']);
  });

  it('gives the time left after an exit to the next clip', () => {
    const { animator } = hero([{ from: 'attack', to: 'idle', exitTime: 0.5 }]);
    animator.Play('attack');
    animator.Update(0.5);
    expect(animator.currentClip).toBe('idle');
    expect(animator.GetNormalizedTime()).toBeCloseTo(0.3, 9);
  });

  it('leaves a finished clip whenever its condition comes true', () => {
    const { animator } = hero([{ from: 'attack', to: 'idle', exitTime: 1, when: (p) => p.armed }]);
    animator.Play('attack');
    animator.Update(5);
    expect(animator.currentClip).toBe('attack');
    animator.SetBool('armed', true);
    animator.Update(0);
    expect(animator.currentClip).toBe('idle');
  });

  it('leaves a loop only as it passes its exit time', () => {
    const { animator } = hero([{ from: 'idle', to: 'walk', exitTime: 0.5, when: (p) => p.armed }]);
    animator.Update(0.6);
    animator.SetBool('armed', true);
    animator.Update(0.8);
    expect(animator.currentClip).toBe('idle');
    animator.Update(0.1);
    expect(animator.currentClip).toBe('walk');
  });

  it('carries on when told to play the current clip, unless given a time', () => {
    const { animator } = hero();
    animator.Update(0.25);
    animator.Play('idle');
    expect(animator.GetNormalizedTime()).toBe(0.25);
    animator.Play('idle', 0);
    expect(animator.GetNormalizedTime()).toBe(0);
  });
});

describe('blending', () => {
  it('shifts weight evenly, even if asked on every step', () => {
    const { animator, weights } = hero();
    const seen = [];
    for (let i = 0; i < 5; i++) {
      animator.CrossFade('walk', 0.4);
      animator.Update(0.1);
      seen.push(weights()[1]);
    }
    expect(seen).toEqual([0.25, 0.5, 0.75, 1, 1]);
  });

  it('makes no weight jump when a fade is interrupted', () => {
    const { animator, weights } = hero();
    animator.CrossFade('walk', 0.4);
    animator.Update(0.1);
    animator.CrossFade('attack', 0.2);
    expect(weights()).toEqual([0.75, 0.25, 0]);
    animator.Update(0.1);
    expect(weights()).toEqual([0.375, 0.125, 0.5]);
  });

  it('ends a fade on Play', () => {
    const { animator, weights } = hero();
    animator.CrossFade('walk', 1);
    animator.Play('walk');
    expect(weights()).toEqual([0, 1, 0]);
  });

  it('keeps a fading clip moving, in silence', () => {
    const { animator, log } = hero();
    animator.Play('attack');
    animator.CrossFade('idle', 0.5);
    animator.Update(0.2);
    expect([animator.GetNormalizedTime('attack'), log]).toEqual([0.5, []]);
  });

  it('scales clips and fades by its speed', () => {
    const { animator, weights } = hero();
    animator.speed = 0.5;
    animator.CrossFade('attack', 0.4);
    animator.Update(0.2);
    expect([animator.GetNormalizedTime(), weights()]).toEqual([0.25, [0.75, 0, 0.25]]);
  });
});
