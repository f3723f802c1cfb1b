// How each thing looks. All but the scenery is drawn about the origin.
import type Matter from 'matter-js';
import { CRATE, HEIGHT, KERB, LIFT, MAP, TILE, WIDTH } from '../game/plan.js';

type Pen = CanvasRenderingContext2D;

const INK = '#1d2140';
const GRASS = '#6fd49a';
const WOOD = '#c98f56';
export const GOLD = '#ffd35c';

export function drawScenery(pen: Pen, tiles: Matter.Body[]): void {
  drawSky(pen);
  pen.fillStyle = '#ffffff22';
  for (const side of [-1, 1]) pen.fillRect(LIFT.x + side * 40 - 1, 0, 2, HEIGHT);
  box(pen, WOOD, KERB.x, KERB.y + 2, KERB.width, KERB.height + 4, 3);

  const land = new Path2D();
  for (const { vertices } of tiles) {
    land.moveTo(vertices[0].x, vertices[0].y);
    for (const { x, y } of vertices) land.lineTo(x, y);
    land.closePath();
  }
  // The rock is the land moved down a little, which leaves grass on all that faces up.
  pen.save();
  pen.clip(land);
  pen.fillStyle = GRASS;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.translate(0, 6);
  pen.fillStyle = '#3b3560';
  pen.fill(land);
  pen.restore();
  MAP.forEach((cells, row) => {
    for (const { index } of cells.matchAll(/#/g)) {
      const [x, y] = [
        (index + 0.2 + 0.6 * scatter(index + row)) * TILE,
        (row + 0.4 + 0.4 * scatter(index * row)) * TILE,
      ];
      box(pen, '#4a4376', x, y, 10, 5, 3);
    }
  });
}

function drawSky(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  ['#222a55', '#474a86', '#a8709a', '#f0a988'].forEach((colour, i) => sky.addColorStop(i / 3, colour));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (let i = 0; i < 60; i++) disc(pen, '#ffffff77', scatter(i) * WIDTH, scatter(i + 99) ** 2 * 260, 1);
  disc(pen, '#fff3d6', 230, 70, 26);
  for (let i = 0; i < 16; i++) disc(pen, '#ffffff1c', i * 66, HEIGHT + 10, 50 + 60 * scatter(i));
}

export function drawLift(pen: Pen): void {
  box(pen, '#dfe4ff', 0, 0, LIFT.width, LIFT.height, 5);
  for (const side of [-1, 1]) disc(pen, INK, side * 40, 0, 3);
}

export function drawCrate(pen: Pen): void {
  box(pen, WOOD, 0, 0, CRATE.size, CRATE.size, 3);
  for (const plank of [-1, 0, 1]) box(pen, '#a56d3d', plank * 11, 0, 9, CRATE.size - 10, 1);
}

export function drawCoin(pen: Pen, spin: number): void {
  pen.scale(0.3 + 0.7 * Math.abs(Math.cos(spin)), 1);
  disc(pen, GOLD, 0, 0, 9);
  box(pen, '#e0a52e', 0, 0, 4, 10, 2);
}

export function drawPlayer(pen: Pen, colour: string, name: string, facesLeft: boolean): void {
  box(pen, colour, 0, 0, 24, 48, 12);
  pen.font = '600 12px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillText(name, 0, -31);
  pen.scale(facesLeft ? -1 : 1, 1);
  for (const x of [-1, 7]) {
    disc(pen, '#fff', x, -10, 4);
    disc(pen, INK, x + 1, -10, 2);
  }
}

/** A ring of specks, which spreads and fades as `age` goes from 0 to 1. */
export function drawPuff(pen: Pen, colour: string, age: number): void {
  pen.globalAlpha = 1 - age;
  for (let i = 0; i < 8; i++) {
    pen.rotate(Math.PI / 4);
    disc(pen, colour, 6 + 18 * age, 0, 2.5);
  }
}

function box(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fill();
}

function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  box(pen, colour, x, y, 2 * radius, 2 * radius, radius);
}

/** Looks random, from 0 to 1, and is the same each time. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}
