import { Container, TilingSprite } from 'pixi.js';
import type { Drawn } from '../shell/Scene.js';
import { sky } from './backdrop.js';
import { animated } from './Layer.js';
import { line, paint, shape } from './paint.js';

/** Water or molten metal that fills the screen below `level`. */
export function poolView(level: number, colour: string, foam: string): Drawn {
  const crest = 'M-32 6 Q-16 11 0 6 Q16 1 32 6 T64 6 T96 6';
  const texture = paint(
    64,
    48,
    (brush) => {
      shape(brush, `${crest} V49 H-32Z`, colour);
      line(brush, crest, foam, 2.5);
      brush.globalAlpha = 0.3;
      line(brush, 'M8 22 h14 M40 34 h9', foam, 2);
    },
    2,
  );
  const waves = new TilingSprite({ texture, height: 46, tilePosition: { x: 0, y: -1 } });
  const depths = sky([colour, colour]);
  const pool = new Container({ children: [depths, waves], y: level - 6 });
  return animated(pool, ({ camera, time }) => {
    pool.x = camera.x - camera.width / 2;
    waves.width = camera.width;
    waves.tilePosition.x = time * 14 - pool.x;
    depths.y = 44;
    depths.setSize(camera.width, camera.height);
  });
}
