export * from './character/index.js';
export * from './controller/index.js';
export * from './fsm/index.js';
export type { Vector } from './geometry/Vector.js';
export * from './input/index.js';
export * from './replay/index.js';
export { restoreCharacter, saveCharacter } from './wire/characterBytes.js';
export * from './world/index.js';
