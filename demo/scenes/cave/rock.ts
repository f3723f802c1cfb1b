import { Container, Graphics, Sprite, type Texture } from 'pixi.js';
import { glow, line, once, oval, paint, shape, standing } from '../../art/paint.js';
import { noise } from '../../level/noise.js';
import { type Box, TILE } from '../../level/terrain.js';
import { SPIKE_LENGTH } from './bodies.js';
import { cellsWith, plan } from './plan.js';

const BEDROCK = '#1c1530';
/** What is behind the play is all of this colour, so that none of it seems solid. */
const SHADOW = '#262450';
/** Bedrock goes on this far beyond the map, for a screen of any shape. */
const MARGIN = 1200;
const VARIANTS = 5;

function stone(seed: number): Texture {
  const corner = (index: number): number => 5 + noise(seed, index) * 7;
  const [a, b, c, d] = [0, 1, 2, 3].map(corner);
  const outline = `M${2 + a} 2 H${34 - b} Q34 2 34 ${2 + b} V${34 - c} Q34 34 ${34 - c} 34 H${2 + d} Q2 34 2 ${34 - d} V${2 + a} Q2 2 ${2 + a} 2Z`;
  return paint(36, 36, (brush) => {
    shape(brush, outline, ['#6f5f9c', '#66568f', '#7868a4'][seed % 3], 1);
    brush.clip(new Path2D(outline));
    shape(brush, `M0 ${22 + a} L${12 + b} ${20 + c} L${22 + d} ${24 - a} L36 ${16 - b} V36 H0Z`, '#2a1b3d38');
    line(brush, `M6 ${8 + a} Q6 6 ${8 + a} 6 H${26 - b}`, '#d9c9ff55', 2.2);
    if (seed % 2) line(brush, `M${10 + c} 14 l4 4 l-2 5`, '#2a1b3d66', 1.2);
  });
}

function mushrooms(cap: string): Texture {
  return paint(28, 26, (brush) => {
    line(brush, 'M10 26 Q8 18 10 10 M21 26 Q22 21 21 18', '#dff6ff', 2.6);
    shape(brush, 'M2 12 Q3 2 10 2 Q17 2 18 12Z M16 19 Q17 13 21 13 Q26 13 26 19Z', cap);
    for (const x of [7, 13]) shape(brush, oval(x, 4 + x / 3, 1.3), '#fff');
  });
}

const GLOWS = ['#5fe3ff', '#7dffc4'];

const textures = once(() => ({
  stones: Array.from({ length: VARIANTS }, (_, seed) => stone(seed)),
  lump: paint(64, 64, (brush) => shape(brush, 'M6 22 L22 4 L46 6 L61 26 L56 50 L34 61 L10 52Z', SHADOW)),
  stalactite: paint(32, 64, (brush) => shape(brush, 'M0 0 H32 L24 24 L20 30 L16 63 L11 34 L7 26Z', SHADOW)),
  turf: paint(38, 14, (brush) => {
    shape(brush, 'M4 1 H34 Q38 4 34 8 Q30 13 26 8 Q21 11 17 8 Q11 14 7 8 Q0 7 4 1Z', '#2f8f8c');
    line(brush, 'M4 2.5 H34', '#74e0bd', 3);
  }),
  mushrooms: GLOWS.map(mushrooms),
  vine: paint(24, 44, (brush) => {
    line(brush, 'M12 2 C2 12 22 28 12 42', '#2f7d68', 4);
    for (let leaf = 0; leaf < 4; leaf++) {
      const [y, side] = [7 + leaf * 9, leaf % 2 ? 1 : -1];
      const path = `M12 ${y} q${side * 6}-7 ${side * 10} 2 q${-side * 5} 6 ${-side * 10}-2Z`;
      shape(brush, path, leaf % 3 ? '#a4e06c' : '#55b56f', 0.8);
    }
  }),
  spikes: paint(36, 36, (brush) => {
    shape(brush, 'M1 36 L6 9 L13 36Z M23 36 L30 6 L35 36Z M10 36 L18 2 L26 36Z', '#ff4f7b', 1);
    shape(brush, 'M6 9 L6 36 H2Z M30 6 L29 36 H25Z M18 2 L17 36 H11Z', '#ffb3c6');
  }),
}));

/** Whether the cell so many columns and rows from this one is rock. All beyond the map is. */
function isRock({ x, y }: Box, right: number, down: number): boolean {
  return '#V'.includes(plan.map[y / TILE + down]?.[x / TILE + right] ?? '#');
}

/** How many cells it is from the open, up to 3. */
function depthOf(cell: Box): number {
  let depth = 3;
  for (let down = -2; down <= 2; down++) {
    for (let right = -2; right <= 2; right++) {
      if (!isRock(cell, right, down)) depth = Math.min(depth, Math.max(Math.abs(right), Math.abs(down)));
    }
  }
  return depth;
}

const isBare = ({ x, y }: Box): boolean => plan.map[y / TILE - 1]?.[x / TILE] === ' ';

function centred(texture: Texture, { x, y }: Box, options: object = {}): Sprite {
  return new Sprite({ texture, anchor: 0.5, x: x + TILE / 2, y: y + TILE / 2, ...options });
}

/** It never changes, so Pixi may keep it as it is and only move the whole. */
function still(children: Container[]): Container {
  return new Container({ children, isRenderGroup: true });
}

/** Crags, stalactites and glowing mushrooms, behind the play. */
export function cragsView(): Container {
  const { lump, stalactite, mushrooms } = textures();
  const crags: Sprite[] = [];
  const lights: Sprite[] = [];
  for (const cell of cellsWith('#V').filter((cell) => depthOf(cell) === 1)) {
    const { x, y } = cell;
    const chance = noise(x, y);
    crags.push(centred(lump, cell, { scale: 0.8 + chance * 0.7, rotation: noise(y, x) * 6 }));
    if (!isRock(cell, 0, 1) && chance > 0.45) {
      crags.push(new Sprite({ texture: stalactite, x, y: y + TILE, scale: { x: 1, y: 0.3 + noise(y, x) } }));
    }
    if (isBare(cell) && chance < 0.24) {
      const kind = noise(y, x) < 0.6 ? 0 : 1;
      const left = x + 8 + chance * 60;
      lights.push(glow(left, y - 12, 64, GLOWS[kind], 0.4), standing(mushrooms[kind], left, y + 2));
    }
  }
  return still([...crags, ...lights]);
}

function bedrockView(): Graphics {
  const [width, height] = [plan.map[0].length * TILE, plan.map.length * TILE];
  const bedrock = new Graphics();
  for (const y of [-MARGIN, height]) bedrock.rect(-MARGIN, y, width + 2 * MARGIN, MARGIN);
  for (const x of [-MARGIN, width]) bedrock.rect(x, 0, MARGIN, height);
  plan.map.forEach((row, down) => {
    for (const { index, 0: run } of row.matchAll(/[#V]+/g)) {
      bedrock.rect(index * TILE, down * TILE, run.length * TILE, TILE);
    }
  });
  return bedrock.fill(BEDROCK);
}

/** The rock itself, which fades into the dark away from the open, with its turf and vines. */
export function rockView(): Container {
  const { stones, turf, vine } = textures();
  const cells = cellsWith('#V');
  const faces = cells.flatMap((cell) => {
    const [depth, chance] = [depthOf(cell), noise(cell.y, cell.x)];
    const texture = stones[Math.floor(noise(cell.x, cell.y) * VARIANTS)];
    if (depth === 1) return [centred(texture, cell)];
    if (chance > (depth === 2 ? 0.85 : 0.14)) return [];
    const size = { scale: 1.05 - chance * 0.4, rotation: chance - 0.4 };
    return [centred(texture, cell, { ...size, alpha: depth === 2 ? 0.36 : 0.13 })];
  });
  const turfs = cells
    .filter((cell) => !isRock(cell, 0, -1))
    .map(({ x, y }) => new Sprite({ texture: turf, x: x - 3, y: y - 1 }));
  const vines = cellsWith('V').flatMap((cell) => {
    const side = isRock(cell, 1, 0) ? -1 : 1;
    return [9, -5].map((inset) =>
      centred(vine, { ...cell, x: cell.x + side * inset, y: cell.y + inset / 3 }),
    );
  });
  return still([bedrockView(), ...faces, ...turfs, ...vines]);
}

export function spikesView(): Container {
  const cluster = ({ x }: Box, root: number, length: number): Sprite[] => {
    const spikes = standing(textures().spikes, x + TILE / 2, root);
    spikes.scale.y = length / 33;
    return [glow(spikes.x, root - length / 2, 44, '#ff4f7b', 0.35), spikes];
  };
  return still([
    ...cellsWith('^').flatMap((cell) => cluster(cell, cell.y + TILE, SPIKE_LENGTH.floor)),
    ...cellsWith('v').flatMap((cell) => cluster(cell, cell.y, -SPIKE_LENGTH.ceiling)),
  ]);
}
