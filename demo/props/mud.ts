import type Matter from 'matter-js';
import { setSurface } from 'matter-character';
import type { Errand } from '../level/Errand.js';
import { type Box, boxBody, contains } from '../level/terrain.js';

/** Mud takes this many times as long to cross, so that is what a path pays for it. */
export const MUD_COST = 3;

export function mudBody(patch: Box): Matter.Body {
  const body = boxBody(patch, { isSensor: true });
  setSurface(body, { cost: MUD_COST });
  return body;
}

/** A cost only guides paths. This is what slows an agent whose centre is in the mud. */
export function slowInMud(errand: Errand, patches: readonly Box[]): void {
  const { agent } = errand;
  const drySpeed = agent.speed;
  errand.Add({
    Update() {
      const isWading = patches.some((patch) => contains(patch, agent.controller.position));
      agent.speed = isWading ? drySpeed / MUD_COST : drySpeed;
    },
  });
}
