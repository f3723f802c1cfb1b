import type Matter from 'matter-js';
import { type Container, Graphics } from 'pixi.js';
import type { Drawn } from '../shell/Scene.js';
import { animated } from './Layer.js';
import { INK } from './paint.js';

export const OUTLINE = { color: INK, width: 1.5 };

/** Makes a picture, drawn round its own origin, follow a body. */
export function riding(body: Matter.Body, picture: Container): Drawn {
  return animated(picture, ({ place }) => {
    const { x, y, angle } = place(body);
    picture.position.set(x, y);
    picture.rotation = angle;
  });
}

export function crateView(body: Matter.Body, width: number): Drawn {
  const [rim, panel] = width > 40 ? ['#9a8fb8', '#675d8a'] : ['#e3a566', '#b56a45'];
  const inner = width / 2 - 5;
  const picture = new Graphics()
    .roundRect(-width / 2, -width / 2, width, width, 2)
    .fill(rim)
    .stroke(OUTLINE);
  picture.rect(-inner, -inner, inner * 2, inner * 2).fill(panel);
  picture.moveTo(-inner, -inner).lineTo(inner, inner).moveTo(inner, -inner).lineTo(-inner, inner);
  return riding(body, picture.stroke({ color: rim, width: 4 }));
}
