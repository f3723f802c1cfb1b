import type Matter from 'matter-js';
import { setSurface, tileBodies } from 'matter-character';
import { box, type Box, boxBody, TILE } from '../../level/terrain.js';
import { cellsWith, plan } from './plan.js';

/** The label of the walls that give grip. */
export const VINES = 'Vines';

const OPEN = { o: 'empty', '^': 'empty', v: 'empty' } as const;
/** How far spikes stand from the rock that they grow on. */
export const SPIKE_LENGTH = { floor: 24, ceiling: 34 };
/** Spikes hurt only this far inside their cell, so that a near miss is a miss. */
const MERCY = 6;

function sensorBody(area: Box, surface: Parameters<typeof setSurface>[1]): Matter.Body {
  const body = boxBody(area, { isSensor: true });
  setSurface(body, surface);
  return body;
}

/** All that stands still: rock, planks, vines, ladders and water. */
export function caveBodies(): Matter.Body[] {
  const rock = tileBodies(plan.map, { legend: { ...OPEN, V: 'empty' } });
  const vines = tileBodies(plan.map, { legend: { ...OPEN, V: 'solid', '#': 'empty', '-': 'empty' } });
  for (const body of vines) body.label = VINES;
  return [
    ...rock,
    ...vines,
    ...plan.ladders.map((area) => sensorBody(area, { ladder: true })),
    ...plan.waters.map((area) => sensorBody(area, { water: true })),
  ];
}

/** Hazards, which the companion's paths keep out of. */
export function spikeBodies(): Matter.Body[] {
  const { floor, ceiling } = SPIKE_LENGTH;
  const width = TILE - 2 * MERCY;
  return [
    ...cellsWith('^').map(({ x, y }) => box(x + MERCY, y + TILE - floor, width, floor)),
    ...cellsWith('v').map(({ x, y }) => box(x + MERCY, y, width, ceiling)),
  ].map((area) => sensorBody(area, { cost: Infinity }));
}
