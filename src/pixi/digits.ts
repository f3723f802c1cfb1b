import type { Graphics } from 'pixi.js';
import type { Vector } from '../geometry/Vector.js';
import { traceLine } from './lines.js';

/** Each digit is one stroke through a grid of 3 × 5 points, written as column and row. */
const STROKES = [
  '10 01 03 14 23 21 10',
  '01 10 14',
  '01 10 21 04 24',
  '00 20 12 23 14 04',
  '24 20 03 23',
  '20 00 02 12 23 14 04',
  '10 02 03 14 23 12 02',
  '00 20 14',
  '12 01 10 21 12 03 14 23 12',
  '14 22 21 10 01 12 22',
];
const GRID = 2.2;
const ADVANCE = 3;

/** Adds a whole number to the path. A Pixi Text would mean loading Pixi, which cannot be done outside a browser. */
export function traceNumber(graphics: Graphics, number: number, centre: Readonly<Vector>): void {
  const digits = [...String(number)];
  const left = -(digits.length * ADVANCE - 1) / 2;
  digits.forEach((digit, place) => {
    const stroke = STROKES[Number(digit)].split(' ').map(([column, row]) => ({
      x: centre.x + (left + place * ADVANCE + Number(column)) * GRID,
      y: centre.y + (Number(row) - 2) * GRID,
    }));
    traceLine(graphics, stroke);
  });
}
