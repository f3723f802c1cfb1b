export { bindAnimator } from './bindAnimator.js';
export { drawBodies, drawController } from './debug.js';
