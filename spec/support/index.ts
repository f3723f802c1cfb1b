import './matchers.js';

export { Display } from './Display.js';
export { drive, join, loops, play } from './Game.js';
export { anyShape, bothWays, everywhere, level, shapes } from './Level.js';
export { shapeOf, crosses, penetration } from './oracle.js';
export { distance, movers, radians } from './shapes.js';

/** How far off the ground a resting character may be, in level units: its skin, at the smallest size. */
export const TOUCH = 0.2;
/** The overlap, in pixels, that counts as none. */
export const NO_OVERLAP = 0.05;
