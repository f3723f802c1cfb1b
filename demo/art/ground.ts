import { Container, Graphics, type Texture } from 'pixi.js';
import { noise } from '../level/noise.js';
import { type Box, heightAt, type Hill, TILE } from '../level/terrain.js';
import { CREAM, GOLD, INK, line, once, oval, paint, shape, standing } from './paint.js';

const SOIL = ['#59385c', '#472e52', '#382647'];
const GRASS = { lit: '#a4e06c', body: '#55b56f', shade: '#2f7d68' };
/** Grass does not grow on faces steeper than this, which shows the player where walking ends. */
const STEEP = 1.2;

function flower(colour: string): Texture {
  return paint(16, 22, (brush) => {
    line(brush, 'M8 22 Q6 14 8 7 M7.5 17 q4-1 5-4', GRASS.body, 1.6);
    for (let petal = 0; petal < 5; petal++) {
      shape(brush, oval(8 + 3 * Math.sin(petal * 1.257), 6 - 3 * Math.cos(petal * 1.257), 2.3), colour);
    }
    shape(brush, oval(8, 6, 1.8), GOLD);
  });
}

/** Small plants, to scatter over any grass. */
export const plants = once(() => {
  const tuft = paint(20, 14, (brush) => {
    shape(brush, 'M3 14 L1 4 L7 11 L9 0 L12 11 L19 3 L16 14Z', GRASS.lit);
  });
  return [tuft, tuft, tuft, flower(CREAM), flower('#ff8fb1')];
});

export const trees = once(() => {
  const crown = (blobs: number[][], colours: string[], trunk: string, size: [number, number]): Texture =>
    paint(...size, (brush) => {
      shape(brush, trunk, '#4a3460');
      colours.forEach((colour, tone) => {
        for (const [x, y, radius] of blobs) {
          shape(
            brush,
            oval(x + tone * radius * 0.12, y - tone * radius * 0.16, radius * (1 - tone * 0.22)),
            colour,
          );
        }
      });
    });
  const blobs = [
    [36, 72, 30],
    [104, 70, 30],
    [70, 74, 28],
    [68, 40, 36],
  ];
  const trunk =
    'M60 170 Q67 140 64 118 L44 92 L50 90 L68 108 L72 90 L78 90 L77 112 L94 94 L98 98 L77 124 Q76 150 83 170Z';
  return [
    crown(blobs, ['#2f6b73', '#3b8a78', '#55a67c'], trunk, [140, 170]),
    crown(blobs, ['#b5578c', '#dd7a9f', '#f6a3b4'], trunk, [140, 170]),
    crown(
      [
        [18, 34, 16],
        [58, 35, 15],
        [38, 26, 22],
      ],
      ['#2f6b73', '#3b8a78'],
      '',
      [76, 40],
    ),
  ];
});

/** Trees and bushes that stand behind a hill. */
export function woodsView(hill: Hill, places: number[]): Container {
  const children = places.map((x, index) => {
    const tree = standing(trees()[index % trees().length], x, heightAt(hill, x) + 8);
    tree.scale.set(0.9 + noise(x) * 0.35);
    return tree;
  });
  return new Container({ children });
}

/** Layered soil under grass and flowers. */
export function hillView(hill: Hill): Container {
  const { surface, bottom, cliffs = [] } = hill;
  const [left, right] = [surface[0].x, surface.at(-1)!.x];
  const soil = new Graphics();
  const view: Container = new Container({ children: [soil] });
  const base = [
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];

  soil.poly([...surface, ...base]).fill(SOIL[0]);
  for (const stratum of [1, 2]) {
    const seam = [];
    for (let index = 0, count = Math.ceil((right - left) / 14); index <= count; index++) {
      const x = Math.min(right, left + index * 14);
      seam.push({ x, y: heightAt(hill, x) + stratum * 44 + 5 * Math.sin(x / 31 + stratum * 2) });
    }
    soil.poly([...seam, ...base]).fill(SOIL[stratum]);
  }
  for (const { x, y } of [surface[0], surface.at(-1)!]) {
    if (!cliffs.includes(x)) continue;
    for (let top = y + 16; top < Math.min(bottom, 120); top += 22) {
      const width = 12 + noise(x, top) * 20;
      soil
        .roundRect(x === left ? x : x - width, top, width, 20, 5)
        .fill(noise(top, x) > 0.5 ? '#6b4670' : SOIL[0]);
    }
  }
  for (let x = left + 14; x < right - 14; x += 11) {
    const top = heightAt(hill, x) + 34;
    const y = top + noise(x, 1) * (bottom - top - 300);
    soil.ellipse(x, y, 3 + noise(x, 2) * 6, 2 + noise(x, 2) * 3).fill({ color: '#b07d9a', alpha: 0.2 });
  }

  for (const [color, width, drop] of [
    [GRASS.shade, 14, 12],
    [GRASS.body, 12, 6],
    [GRASS.lit, 5, 2],
  ] as const) {
    surface.slice(1).forEach((to, index) => {
      const from = surface[index];
      const steep = Math.abs(to.y - from.y) > STEEP * (to.x - from.x);
      if (steep && color !== GRASS.lit) return;
      soil.moveTo(from.x, from.y + drop).lineTo(to.x, to.y + drop);
      soil.stroke({ color: steep ? '#b992b5' : color, width, cap: 'round' });
    });
  }
  for (let x = left + 12; x < right - 12; x += 16 + noise(x, 3) * 46) {
    if (Math.abs(heightAt(hill, x + 4) - heightAt(hill, x - 4)) > STEEP * 6) continue;
    const plant = plants()[Math.floor(noise(x, 4) * plants().length)];
    view.addChild(standing(plant, x, heightAt(hill, x) + 3));
  }
  return view;
}

/** Masonry. A box wider than a tile is drawn as a row of bricks. */
export function stonesView(boxes: readonly Box[], shades = ['#a58bb0', '#967da6', '#b097b5']): Graphics {
  const stones = new Graphics();
  for (const { x, y, width, height } of boxes) stones.rect(x, y, width, height).fill('#4b3563');
  for (const { x, y, width, height } of boxes) {
    const brick = width === TILE ? TILE : 24;
    for (let left = x; left < x + width; left += brick) {
      stones
        .roundRect(left + 0.75, y, brick - 1.5, height - 1.5, 3)
        .fill(shades[Math.floor(noise(left, y) * 3)]);
      stones.roundRect(left + 2, y + 1, brick - 4, 3, 1.5).fill({ color: CREAM, alpha: 0.35 });
      if (height >= TILE && noise(y, left) > 0.6) {
        stones.roundRect(left + 6 + noise(left) * 10, y + 18, 9, 4, 2).fill({ color: INK, alpha: 0.15 });
      }
    }
  }
  return stones;
}

/** One-way planks. */
export function ledgesView(boxes: readonly Box[]): Graphics {
  const planks = new Graphics();
  for (const { x, y, width, height } of boxes) {
    for (const post of [x + 14, x + width - 14])
      planks.poly([post - 6, y, post + 6, y, post, y + 24]).fill('#6b3f4f');
    planks.roundRect(x, y, width, height, 4).fill('#c9804f').stroke({ color: INK, width: 1.5 });
    planks.roundRect(x + 2, y + 1.5, width - 4, 3, 1.5).fill('#f5b97a');
    for (let nail = x + 14; nail < x + width; nail += (width - 28) / 2)
      planks.circle(nail, y + 7.5, 1.2).fill(INK);
  }
  return planks;
}
