import { Graphics } from 'pixi.js';
import type { Errand } from '../level/Errand.js';
import type { Drawn } from '../shell/Scene.js';
import { animated } from './Layer.js';
import { CREAM, INK } from './paint.js';

export function flagView({ flag, agent }: Errand): Drawn {
  const picture = new Graphics();
  picture.poly([0, -34, 22, -26, 0, -18]).fill('#e8566d').stroke({ color: INK, width: 1.5, join: 'round' });
  picture.roundRect(-1.5, -36, 3, 36, 1.5).fill(CREAM).stroke({ color: INK, width: 1.2 });
  return animated(picture, () => {
    picture.visible = agent.destination !== undefined;
    picture.position.copyFrom(flag);
  });
}
