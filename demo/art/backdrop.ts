import { Container, Sprite, type Texture, TilingSprite } from 'pixi.js';
import { noise } from '../level/noise.js';
import type { Drawn } from '../shell/Scene.js';
import { animated, Layer } from './Layer.js';
import { type Brush, glow, once, oval, paint, shape, slab, wash } from './paint.js';

const STRIP = 1024;

/** A gradient that fills the screen. */
export function sky(colours: readonly string[]): Drawn {
  const sprite = new Sprite(paint(1, 256, (brush) => wash(brush, 1, 256, colours), 1));
  return animated(sprite, ({ camera }) => sprite.setSize(camera.width, camera.height));
}

/** A band that repeats sideways, `top` below the middle of the screen. At `depth` 0 it is infinitely far. */
export function parallax(texture: Texture, top: number, depth: number, below?: string): Drawn {
  // Trimmed, or tiling would bleed the solid bottom edge into the clear top one.
  const band = new TilingSprite({ texture, height: texture.height - 4, tilePosition: { x: 0, y: -2 } });
  const rest = below ? sky([below, below]) : undefined;
  const layer = new Container({ children: rest ? [rest, band] : [band] });
  return animated(layer, ({ camera }) => {
    layer.y = camera.height / 2 + top - camera.y * depth * 0.6;
    band.width = camera.width;
    band.tilePosition.x = -camera.x * depth;
    rest?.position.set(0, band.height - 2);
    rest?.setSize(camera.width, Math.max(0, camera.height - layer.y - rest.y));
  });
}

export function paintStars(brush: Brush, width: number, height: number, count: number): void {
  for (let star = 0; star < count; star++) {
    brush.globalAlpha = 0.25 + noise(star, 3) * 0.65;
    shape(
      brush,
      oval(2 + noise(star, 1) * (width - 4), 2 + noise(star, 2) * (height - 4), 0.5 + noise(star, 4)),
      '#fff',
    );
  }
}

function ridge(colour: string, height: number, heightAt: (turn: number) => number, trees = 0): Texture {
  const draw = (brush: Brush): void => {
    const top = (x: number): number => height * (1 - heightAt((x / STRIP) * 2 * Math.PI));
    let path = `M-8 ${height + 1}`;
    for (let x = -8; x <= STRIP + 8; x += 4) path += `L${x} ${top(x)}`;
    shape(brush, `${path}V${height + 1}Z`, colour);
    for (let tree = 0; tree < trees; tree++) {
      const x = 20 + noise(tree, height) * (STRIP - 40);
      const size = 8 + noise(tree, 7) * 8;
      for (let tier = 0; tier < 3; tier++) {
        const half = size * (1 - tier * 0.24);
        shape(
          brush,
          `M${x - half} ${top(x) + 6 - tier * size} h${half * 2} l${-half} ${-size * 1.8}Z`,
          colour,
        );
      }
    }
  };
  return paint(STRIP, height, draw, 2);
}

const peak = (turn: number): number => Math.asin(Math.sin(turn)) / (Math.PI / 2);

const dusk = once(() => ({
  stars: paint(STRIP, 200, (brush) => paintStars(brush, STRIP, 200, 70), 2),
  clouds: paint(
    STRIP,
    160,
    (brush) => {
      for (let cloud = 0; cloud < 7; cloud++) {
        const [x, y, width] = [cloud * 135 + 5, 25 + noise(cloud, 5) * 110, 90 + noise(cloud, 6) * 90];
        const puffs = slab(x, y, width, 13, 7);
        puffs.addPath(slab(x + width * 0.2, y - 10, width * 0.45, 16, 8));
        shape(brush, puffs, '#ffd9c255');
      }
    },
    2,
  ),
  peaks: ridge(
    '#c9799a',
    220,
    (t) => 0.52 + 0.24 * peak(3 * t) + 0.13 * peak(7 * t + 1) + 0.03 * peak(19 * t),
  ),
  hills: ridge('#96629b', 170, (t) => 0.45 + 0.16 * Math.sin(2 * t + 1) + 0.08 * Math.sin(5 * t), 26),
  woods: ridge('#63508f', 180, (t) => 0.42 + 0.12 * Math.sin(3 * t) + 0.06 * Math.sin(4 * t + 2), 48),
}));

/** Mountains and pine woods at sunset. It suits ground near y = 0. */
export function duskBackdrop(): Layer {
  const { stars, clouds, peaks, hills, woods } = dusk();
  const disc = glow(0, 0, 200, '#ffe3a8', 0.7);
  const sun = new Container({ children: [disc, new Sprite({ texture: sunTexture(), anchor: 0.5 })] });
  return new Layer(
    sky(['#3a3480', '#8a569f', '#f08c8e', '#ffc58f', '#ffc58f']),
    parallax(stars, -330, 0.01),
    animated(sun, ({ camera }) =>
      sun.position.set(camera.width * 0.7, camera.height / 2 - 45 - camera.y * 0.03),
    ),
    parallax(clouds, -200, 0.05),
    parallax(peaks, -110, 0.1, '#c9799a'),
    parallax(hills, -50, 0.2, '#96629b'),
    parallax(woods, -30, 0.38, '#63508f'),
  );
}

const sunTexture = once(() => paint(100, 100, (brush) => shape(brush, oval(50, 50, 46), '#fff1c9')));
