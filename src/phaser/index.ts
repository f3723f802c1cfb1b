import './types.js';

export type { Animations } from './animations.js';
export { CharacterPlugin } from './CharacterPlugin.js';
export type { Character, CharacterOptions, CharacterSprite, SceneInputOptions } from './options.js';
