// Compiled by types.spec.ts, never run.
import { Animator } from 'matter-character/animation';

const animator = new Animator({
  clips: {
    walk: { duration: 0.6, loop: true, events: [{ name: 'step', time: 0.1 }] },
    land: { duration: 0.2, events: [{ name: 'thud', time: 0 }] },
  },
  parameters: { speed: 'float', combo: 'integer', grounded: 'bool', landed: 'trigger' },
  transitions: [
    { to: 'land', trigger: 'landed' },
    { from: ['land'], to: 'walk', when: (p) => p.speed > 10 && p.grounded },
    // @ts-expect-error A misspelt target.
    { to: 'lnad' },
    // @ts-expect-error A misspelt source.
    { from: 'lnad', to: 'walk' },
    // @ts-expect-error A bool where a trigger belongs.
    { to: 'land', trigger: 'grounded' },
    // @ts-expect-error A misspelt parameter.
    { to: 'land', when: (p) => p.sped > 0 },
  ],
});

animator.SetFloat('speed', 1);
animator.SetInteger('combo', 1);
animator.SetBool('grounded', true);
animator.SetTrigger('landed');
animator.OnEvent('step', (clip) => animator.Play(clip));
animator.OnEvent('thud', () => {});

// @ts-expect-error A misspelt clip.
animator.CrossFade('run', 1);
// @ts-expect-error A misspelt event.
animator.OnEvent('stpe', () => {});
// @ts-expect-error A parameter of another kind.
animator.SetFloat('grounded', 1);
// @ts-expect-error A parameter where there are none.
new Animator({ clips: { idle: { duration: 1 } } }).SetTrigger('go');
