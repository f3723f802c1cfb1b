export { bindAnimator } from './bindAnimator.js';
