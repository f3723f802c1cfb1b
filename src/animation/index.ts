export { Animator } from './Animator.js';
export type { AnimatorSnapshot } from './Animator.js';
export type {
  AnimationClip,
  AnimatorOptions,
  AnimatorTransition,
  ParameterKinds,
  ParameterValues,
} from './options.js';
