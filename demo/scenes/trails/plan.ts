import type { ErrandPlan } from '../../level/Errand.js';
import {
  box,
  boxBody,
  curve,
  type Hill,
  hillBodies,
  points,
  surfaceBody,
  tiles,
} from '../../level/terrain.js';

const bottom = 700;

export const hills: Hill[] = [
  { bottom, surface: [...curve([-400, -48], [-330, -48], [-190, 0]), { x: -60, y: 0 }], cliffs: [-400, -60] },
  { bottom, surface: points([44, 0], [400, 0]), cliffs: [44, 400] },
];
export const stones = [...tiles(240, -64, 2, 2), ...tiles(304, -128, 3, 4), ...tiles(-360, -240, 3, 1)];
export const ledges = [
  box(-200, -84, 96, 12),
  box(-200, -164, 96, 12),
  box(150, -200, 96, 12),
  box(-20, -236, 96, 12),
];

export const plan: ErrandPlan = {
  name: 'trails',
  view: 'side',
  area: box(-400, -340, 800, 350),
  start: { x: -130, y: -24 },
  coins: points([-365, -74], [-312, -266], [28, -262], [352, -154], [150, -26]),
  createBodies: () => [
    ...hills.flatMap(hillBodies),
    ...stones.map((stone) => boxBody(stone)),
    ...ledges.map((ledge) => surfaceBody(ledge, { oneWay: true })),
  ],
};
