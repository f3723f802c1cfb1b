import type Matter from 'matter-js';
import type { BakeSettings } from '../../BakeSettings.js';
import { marksOf, type GripTest } from '../grips.js';
import { Stage } from './Stage.js';

/** A function that marks a body with those of the game's moves that cannot grip it. */
export function slipsFor(settings: BakeSettings): ((body: Matter.Body) => number) | undefined {
  if (!settings.moves || settings.view !== 'side') return undefined;
  let tests: GripTest[] | undefined;
  return (body) => {
    tests ??= new Stage(settings, { x: 0, y: 0 }).gripTests;
    return body.isSensor ? 0 : marksOf(body, tests);
  };
}
