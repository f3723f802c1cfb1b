import { drawRing, drawVisionCone } from 'matter-character/pixi';
import { Container, Graphics } from 'pixi.js';
import { animated, Layer } from '../../art/Layer.js';
import { meshView, pathView } from '../../art/navigation.js';
import { glow, GOLD, INK } from '../../art/paint.js';
import { ONLY_SCENERY } from '../../combat/Fighter.js';
import { WAKING_RANGE } from '../../enemies/Boss.js';
import { KNIGHT_SIGHT } from '../../enemies/Knight.js';
import { noise } from '../../level/noise.js';
import type { Drawn } from '../../shell/Scene.js';
import type { Keep } from './Keep.js';

function torchView(x: number, y: number): Drawn {
  const light = glow(0, -8, 54, '#ffb45c', 0.55);
  const flame = new Graphics()
    .poly([-5, -4, 0, -20, 5, -4])
    .circle(0, -4, 5)
    .fill('#ff9a3d')
    .circle(0, -4, 3)
    .fill(GOLD);
  const holder = new Graphics().poly([-6, 0, 6, 0, 2, 16, -2, 16]).fill(INK);
  return animated(new Container({ children: [light, flame, holder], x, y }), ({ time }) => {
    flame.scale.y = 1 + 0.15 * Math.sin(time * 13 + x);
    light.alpha = 0.5 + 0.06 * Math.sin(time * 7 + x);
  });
}

/** Battlements that stand behind the play, with a banner and a torch by turns. */
export function rampartView(left: number, right: number, height: number): Layer {
  const wall = new Graphics().rect(left, -height, right - left, height + 8);
  for (let x = left; x < right; x += 48) wall.rect(x, -height - 20, 30, 20);
  wall.fill('#4a3868');
  for (let y = -height + 8; y < -16; y += 22) {
    for (let x = left + 6 + noise(y) * 30; x < right - 40; x += 44) {
      if (noise(x, y) > 0.55) wall.roundRect(x, y, 34, 14, 3);
    }
  }
  wall.fill('#554275');

  const view = new Layer(wall);
  for (let x = left + 110; x < right - 90; x += 180) {
    const top = -height + 14;
    wall.poly([x - 18, top, x + 18, top, x + 18, top + 84, x, top + 70, x - 18, top + 84]).fill('#9c2f55');
    wall
      .star(x, top + 34, 4, 11, 4)
      .rect(x - 22, top - 2, 44, 4)
      .fill('#d9a04f');
    view.addChild(torchView(x + 90, top + 70));
  }
  return view;
}

/** What the cast sees and plans. */
export function gizmosView({ engine, knights, boss, companion }: Keep): Drawn {
  const graphics = new Graphics();
  const senses = animated(graphics, ({ place }) => {
    graphics.clear();
    if (boss.state === 'Asleep') drawRing(graphics, place(boss.controller), WAKING_RANGE);
    for (const { controller, fighter } of knights) {
      const sight = { ...KNIGHT_SIGHT, direction: controller.GetForward(), filter: ONLY_SCENERY };
      if (!fighter.isDead) drawVisionCone(graphics, engine, place(controller), sight);
    }
  });
  return new Layer(meshView(companion.input), pathView(companion.input), senses);
}
