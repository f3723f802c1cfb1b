import type Phaser from 'phaser';
import { setSurface, type Vector } from 'matter-character';

const TILE = 32;
/** A collision category. */
export const CRATES = 2;

// # ground   - a plank to jump through   = a ferry   H a ladder   x a crate   o a coin   ^ spikes   F a flag
const MAP = [
  '........................................................',
  '........................................................',
  '........................................................',
  '........................................................',
  '...................................o....................',
  '........................................................',
  '......o..........................H#####.....o...........',
  '.................................H#####.................',
  '.................................H#####.....-...........',
  '......-..........................H#####.................',
  '.................o...............H#####...........o.....',
  '....-............................H#####.................',
  '.F.......#..............F...x....H...o...F.....^^^....F.',
  '############.=........##################################',
  '############..........##################################',
];

export const WIDTH = MAP[0].length * TILE;
export const HEIGHT = MAP.length * TILE;

/** The centres of the cells that hold this symbol. */
export function cellsOf(symbol: string): Vector[] {
  return MAP.flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === symbol ? { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE } : [])),
  );
}

/** All of this is plain Phaser, but for `setSurface`. */
export function buildLevel(scene: Phaser.Scene): void {
  const { add, matter } = scene;
  add.tileSprite(0, HEIGHT, WIDTH, 256, 'hills').setOrigin(0, 1).setScrollFactor(0.4);
  addGround(scene);
  addLadder(scene);
  for (const cell of cellsOf('=')) addFerry(scene, cell);
  for (const cell of cellsOf('-')) setSurface(addPlank(scene, cell).body, { oneWay: true });
  for (const { x, y } of cellsOf('x')) matter.add.image(x, y, 'crate').setCollisionCategory(CRATES);
  for (const { x, y } of cellsOf('o')) addSensor(scene, x, y, 'coin');
  for (const { x, y } of cellsOf('^')) addSensor(scene, x, y + 8, 'spikes');
  for (const { x, y } of cellsOf('F')) addSensor(scene, x, y - 16, 'flag');
}

function addGround({ make, matter }: Phaser.Scene): void {
  // Tile 0 has grass, and tile 1 has none.
  const data = MAP.map((row, y) => [...row].map((cell, x) => (cell === '#' ? +(MAP[y - 1][x] === '#') : -1)));
  const map = make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  map.createLayer(0, map.addTilesetImage('tiles')!);
  map.setCollision([0, 1]);
  matter.world.convertTilemapLayer(map.getLayer()!.tilemapLayer);
  matter.world.setBounds(0, -HEIGHT, WIDTH, 3 * HEIGHT, 64, true, true, false, false);
}

function addLadder({ add, matter }: Phaser.Scene): void {
  const cells = cellsOf('H');
  const [{ x, y: top }] = cells;
  const height = cells.length * TILE;
  const y = top + (height - TILE) / 2;
  add.tileSprite(x, y, TILE, height, 'rung');
  setSurface(matter.add.rectangle(x, y, TILE, height, { isStatic: true, isSensor: true }), { ladder: true });
  // Something to stand on at the top.
  setSurface(matter.add.rectangle(x, top - 12, TILE, 8, { isStatic: true }), { oneWay: true });
}

function addFerry(scene: Phaser.Scene, cell: Vector): void {
  const ferry = addPlank(scene, cell, 'ferry');
  const x = cell.x + 7 * TILE;
  scene.tweens.add({ targets: ferry, x, duration: 2500, ease: 'Sine.inOut', yoyo: true, repeat: -1 });
}

function addPlank({ matter }: Phaser.Scene, { x, y }: Vector, label = 'plank'): Phaser.Physics.Matter.Image {
  return matter.add.image(x, y - 10, 'plank', undefined, { isStatic: true, label });
}

/** Its label is the key of its texture. */
function addSensor({ matter }: Phaser.Scene, x: number, y: number, label: string): void {
  matter.add.image(x, y, label, undefined, { isStatic: true, isSensor: true, label });
}
