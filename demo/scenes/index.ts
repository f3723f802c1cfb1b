import type { Scene } from '../shell/Scene.js';
import { crowd } from './crowd/index.js';
import { garden } from './garden/index.js';
import { machines } from './machines/index.js';
import { meadow } from './meadow/index.js';
import { planets } from './planets/index.js';

/** The menu, in order. A scene's key is its URL: `#planets`. */
export const scenes: Record<string, Scene> = {
  meadow,
  machines,
  planets,
  garden,
  crowd,
};
