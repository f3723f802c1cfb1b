import type { Scene } from '../shell/Scene.js';
import { cave } from './cave/index.js';
import { crowd } from './crowd/index.js';
import { garden } from './garden/index.js';
import { keep } from './keep/index.js';
import { machines } from './machines/index.js';
import { maze } from './maze/index.js';
import { meadow } from './meadow/index.js';
import { planets } from './planets/index.js';
import { rollback } from './rollback/index.js';
import { trails } from './trails/index.js';
import { watch } from './watch/index.js';

/** The menu, in order. A scene's key is its URL: `#planets`. */
export const scenes: Record<string, Scene> = {
  meadow,
  keep,
  watch,
  cave,
  machines,
  planets,
  garden,
  rollback,
  trails,
  maze,
  crowd,
};
