import type Matter from 'matter-js';
import { Container, Graphics, Sprite, TilingSprite } from 'pixi.js';
import { parallax, sky } from '../../art/backdrop.js';
import { OUTLINE, riding } from '../../art/bodies.js';
import { animated, Layer } from '../../art/Layer.js';
import { GOLD, INK, line, once, oval, paint, pivot, shape, slab } from '../../art/paint.js';
import { noise } from '../../level/noise.js';
import type { Box } from '../../level/terrain.js';
import type { Drawn } from '../../shell/Scene.js';

const STEEL = { dark: '#1b2b3f', plate: '#263c54', rim: '#6f9bb3', lit: '#c4e3ee' };

const textures = once(() => ({
  windows: paint(
    256,
    300,
    (brush) => {
      shape(brush, 'M78 290 V70 A50 50 0 0 1 178 70 V290Z', '#7fd0c833');
      line(brush, 'M128 20 V290 M78 90 H178 M78 155 H178 M78 220 H178', '#24506a', 5);
    },
    2,
  ),
  pipes: paint(
    640,
    260,
    (brush) => {
      const run = 'M0 150 H90 V60 H250 V260 M330 260 V120 H470 V190 H560 V150 H640 M170 60 V260';
      line(brush, run, '#1f425c', 20);
      line(brush, run, '#285571', 7);
      shape(brush, slab(372, 170, 76, 120, 24), '#1f425c');
      for (const [x, y] of [
        [170, 130],
        [410, 204],
      ]) {
        shape(brush, oval(x, y, 17), '#1a364d');
        shape(brush, oval(x, y, 12), '#4f8b98');
        line(brush, `M${x} ${y} l6-6`, '#1a364d', 2.5);
      }
    },
    2,
  ),
  gear: paint(128, 128, (brush) => {
    for (let tooth = 0; tooth < 12; tooth++) {
      pivot(brush, 64, 64, (tooth * Math.PI) / 6, () => {
        shape(brush, 'M-9-48 L-6-62 H6 L9-48Z', '#fff');
        if (tooth % 2) line(brush, 'M0 0 V-42', '#fff', 9);
      });
    }
    line(brush, oval(64, 64, 44), '#fff', 14);
    shape(brush, oval(64, 64, 15), '#fff');
  }),
  belt: paint(24, 16, (brush) => {
    shape(brush, slab(0, 0, 24, 16, 0), INK);
    line(brush, 'M9 4 L15 8 L9 12', GOLD, 2.5);
  }),
}));

export function factoryBackdrop(): Layer {
  return new Layer(
    sky(['#142a44', '#24506a', '#2f6472', '#8a5a55']),
    parallax(textures().windows, -240, 0.15),
    parallax(textures().pipes, -110, 0.4, '#1f425c'),
  );
}

/** Neighbours mesh if their radii differ in sign. */
export function gearView([x, y, radius]: number[]): Drawn {
  const gear = new Sprite({ texture: textures().gear, anchor: 0.5, x, y, scale: Math.abs(radius) / 60 });
  gear.tint = radius > 0 ? '#3a6a82' : '#7a6660';
  return animated(gear, ({ time }) => (gear.rotation = (time * 24) / radius));
}

export function floorsView(floors: readonly Box[]): Graphics {
  const steel = new Graphics();
  for (const { x, y, width, height } of floors) {
    steel.rect(x, y, width, height).fill(STEEL.dark);
    const plate = width / Math.round(width / 64);
    for (let left = x; left < x + width - 1; left += plate) {
      for (let top = y + 12; top < 200; top += 52) {
        steel
          .rect(left + 2, top, plate - 4, 48)
          .fill({ color: STEEL.plate, alpha: 0.5 + noise(left, top) / 2 });
        for (const rivet of [left + 7, left + plate - 10]) steel.rect(rivet, top + 5, 3, 3).fill('#486a86');
      }
    }
    steel.rect(x, y, width, 9).fill(STEEL.rim).rect(x, y, width, 3).fill(STEEL.lit);
  }
  return steel;
}

export function gratingsView(gratings: readonly Box[]): Graphics {
  const steel = new Graphics();
  for (const { x, y, width, height } of gratings) {
    steel.moveTo(x, y + 2);
    for (let step = 1; step <= width / 8; step++) steel.lineTo(x + step * 8, y + 2 + (step % 2) * height);
    steel.moveTo(x + 8, y + 2 + height).lineTo(x + width - 8, y + 2 + height);
    steel
      .stroke({ color: '#d18650', width: 2, join: 'round' })
      .roundRect(x - 1, y, width + 2, 4, 2)
      .fill('#f5b97a');
  }
  return steel;
}

export function conveyorView({ x, y, width, height, speed }: Box & { speed: number }): Drawn {
  const belt = new TilingSprite({
    texture: textures().belt,
    width,
    height,
    tileScale: { x: Math.sign(speed), y: 1 },
  });
  const frame = new Graphics().roundRect(0, 1, width, height - 1, 3).stroke({ color: '#f29b38', width: 2 });
  const view = new Container({ children: [belt, frame], x, y });
  return animated(view, ({ time }) => (belt.tilePosition.x = time * speed));
}

export function iceView({ x, y, width, height }: Box): Graphics {
  const ice = new Graphics({ x, y }).rect(0, 0, width, height).fill('#9fe6ff');
  for (let left = 4; left < width - 20; left += 22) {
    ice.poly([left, height, left + 14, height, left + 7, height + 8 + noise(left) * 18]).fill('#9fe6ff');
    ice
      .poly([left + 8, 3, left + 13, 3, left + 6, 13, left + 1, 13])
      .fill({ color: '#fff', alpha: noise(left, 1) });
  }
  return ice.rect(0, 0, width, 3).fill('#fff');
}

/** A lift or a press, in warning stripes, hung from above. */
export function moverView(body: Matter.Body, { width, height }: Box): Drawn {
  const [left, top] = [-width / 2, -height / 2];
  const picture = new Graphics();
  for (const x of [left + 10, -left - 13]) picture.rect(x, -900, 3, 900).fill('#6f9bb380');
  picture.roundRect(left, top, width, height, 3).fill(STEEL.rim).stroke(OUTLINE);
  const bottom = -top - 1;
  picture.rect(left + 1, bottom - 11, width - 2, 11).fill(GOLD);
  for (let x = left + 2; x < -left - 14; x += 15.5) {
    picture.poly([x, bottom, x + 7, bottom - 11, x + 14, bottom - 11, x + 7, bottom]).fill(INK);
  }
  return riding(body, picture);
}

export function seesawView(body: Matter.Body, length: number): Layer {
  const { x, y } = body.position;
  const stand = new Graphics().poly([x, y - 6, x + 20, 0, x - 20, 0]).fill('#486a86');
  const plank = new Graphics()
    .roundRect(-length / 2, -5, length, 10, 3)
    .fill('#e8566d')
    .stroke(OUTLINE);
  return new Layer(stand, riding(body, plank.circle(0, 0, 4).fill(GOLD)));
}
