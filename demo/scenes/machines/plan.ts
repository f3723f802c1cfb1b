import type { Vector } from 'matter-character';
import { arc, type Box, box, points } from '../../level/terrain.js';

/** Swings between its box and that box moved by `travel`, once in `period` seconds. */
export interface Mover extends Box {
  travel: Vector;
  period: number;
  oneWay?: boolean;
}

export const plan = {
  bounds: { left: -200, right: 3260, bottom: 150 },
  start: { x: 40, y: -24 },
  metalLevel: 90,
  pitDepth: 140,
  floors: [
    box(-520, -1100, 384, 1800),
    box(-136, 0, 656, 700),
    box(520, 16, 288, 684),
    box(808, 0, 96, 700),
    box(1300, 0, 100, 700),
    box(1400, 16, 320, 684),
    box(1720, 0, 640, 700),
    box(2360, -320, 120, 1020),
    box(2480, -304, 320, 1004),
    box(2800, -320, 400, 1020),
    box(3200, -1100, 384, 1800),
  ],
  conveyors: [
    { ...box(520, 0, 288, 16), speed: -130 },
    { ...box(2480, -320, 320, 16), speed: 110 },
  ],
  ice: box(1400, 0, 320, 16),
  oneWays: [box(330, -120, 96, 10), box(2080, -84, 96, 10), box(2080, -168, 96, 10), box(2080, -252, 96, 10)],
  crates: [
    { ...box(190, -36, 36, 36), density: 0.001 },
    { ...box(420, -56, 56, 56), density: 0.004 },
    { ...box(1520, -36, 36, 36), density: 0.001 },
  ],
  lifts: [
    { ...box(912, 0, 112, 16), travel: { x: 268, y: 0 }, period: 6 },
    { ...box(2240, -16, 112, 16), travel: { x: 0, y: -304 }, period: 7, oneWay: true },
  ],
  press: { ...box(2600, -500, 80, 48), travel: { x: 0, y: 128 }, period: 3 },
  seesaw: { pivot: { x: 1900, y: -34 }, length: 240 },
  checkpoints: points([856, 0], [1350, 0], [2420, -320]),
  goal: { x: 3040, y: -320 },
  coins: [
    ...arc([352, -150], [404, -150], 2),
    ...arc([580, -30], [750, -30], 4),
    ...arc([1020, -50], [1180, -50], 4, 40),
    ...arc([1600, -30], [1690, -30], 3),
    ...arc([1850, -110], [1950, -110], 3, 20),
    ...arc([2128, -114], [2128, -198], 2),
    ...arc([2540, -350], [2740, -350], 3),
  ],
  signs: [
    { x: 120, y: 0, text: 'Heavy crates\nresist' },
    { x: 2128, y: -252, text: 'Down + Jump\ndrops through' },
  ],
};
