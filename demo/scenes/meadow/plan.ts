import { arc, box, curve, type Hill, points, stairs, tiles } from '../../level/terrain.js';

const bottom = 700;

const hills: Hill[] = [
  // A cliff to close the level, and a gentle slope up and down.
  { bottom, surface: points([-520, -620], [-200, -620]), cliffs: [-200] },
  { bottom, surface: points([-200, 0], [300, 0], [480, -72], [570, -72], [750, 0], [832, 0]) },

  // A curve, and then a 60° slope.
  {
    bottom,
    surface: [
      { x: 1616, y: -64 },
      ...curve([1780, -64], [1940, 10], [2140, -96], [2360, 0]),
      ...points([2580, 0], [2695, -200], [3040, -200]),
    ],
    cliffs: [1616, 3040],
  },
  { bottom, surface: points([3290, -200], [4060, -200]), cliffs: [3290] },
  { bottom, surface: points([4060, -520], [4620, -520]), cliffs: [4060] },
  { bottom, surface: points([4620, -1200], [4940, -1200]), cliffs: [4620] },
];

export const plan = {
  bounds: { left: -300, right: 4700, bottom: 150 },
  start: { x: 60, y: -24 },
  waterLevel: 84,
  pitDepth: 170,
  hills,
  /** Each is a body of its own: the controller must not catch on the seams. */
  stones: [
    ...tiles(832, 0, 21, 3),
    ...stairs(1120, 0, 8),
    ...tiles(1312, -96, 6, 3),
    ...tiles(3872, -648, 2, 11),
  ],
  ledges: [
    box(600, -152, 96, 12),
    box(760, -200, 96, 12),
    box(930, -152, 96, 12),
    box(2740, -282, 96, 12),
    box(3600, -356, 128, 12),
  ],
  spring: { x: 2500, y: 0 },
  chest: { x: 3480, y: -200 },
  lever: { x: 3664, y: -356 },
  doorway: box(3888, -296, 32, 96),
  checkpoints: points([1700, -64], [2960, -200], [3350, -200]),
  goal: { x: 4420, y: -520 },
  coins: [
    ...arc([190, -30], [270, -30], 3),
    ...arc([485, -104], [565, -104], 3, 16),
    ...arc([776, -232], [840, -232], 3, 14),
    ...points([648, -184], [978, -184]),
    ...arc([1150, -56], [1270, -116], 4),
    ...arc([1500, -140], [1620, -120], 4, 60),
    ...points([1940, -22], [2040, -76], [2140, -128], [2250, -80]),
    ...arc([2510, -150], [2690, -280], 4, 110),
    ...points([2788, -314]),
    ...arc([3100, -310], [3230, -310], 4),
    ...arc([3998, -320], [3998, -500], 4),
    ...arc([4180, -550], [4300, -550], 4),
  ],
  signs: [
    { x: 1060, y: 0, text: 'Stairs need\nno jump' },
    { x: 1790, y: -64, text: 'Run these hills\nwith clamping off' },
    { x: 2360, y: 0, text: 'Too steep, unless the\nslope limit is off' },
    { x: 2880, y: -200, text: 'Jump,\nthen dash' },
    { x: 3770, y: -200, text: 'Beyond the door,\njump wall to wall' },
  ],
};
