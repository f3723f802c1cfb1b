import { Animator } from 'matter-character/animation';

/** An animator with one of everything, and a log of what it fires. */
export function hero(transitions = []) {
  const animator = new Animator({
    clips: {
      idle: { duration: 1, loop: true },
      walk: {
        duration: 0.5,
        loop: true,
        events: [
          { name: 'right', time: 0.25 },
          { name: 'left', time: 0 },
        ],
      },
      attack: {
        duration: 0.4,
        events: [
          { name: 'hit', time: 0.1 },
          { name: 'sheathe', time: 0.4 },
        ],
      },
    },
    parameters: { speed: 'float', armed: 'bool', combo: 'integer', attack: 'trigger' },
    transitions,
  });
  const log = [];
  for (const name of ['left', 'right', 'hit', 'sheathe']) animator.OnEvent(name, () => log.push(name));
  animator.OnClipEnd((clip) => log.push(`end ${clip}`));
  const weights = () => animator.clips.map((clip) => Number(animator.GetWeight(clip).toFixed(6)));
  return { animator, log, weights };
}

export const heroTransitions = [
  { to: 'attack', trigger: 'attack', fade: 0.05 },
  { from: 'attack', to: 'walk', exitTime: 1, fade: 0.2 },
  { from: 'idle', to: 'walk', when: (p) => p.speed > 10, fade: 0.2 },
  { from: 'walk', to: 'idle', when: (p) => p.speed < -10, exitTime: 0.5, fade: 0.3 },
];
