import type { Vector } from '../../geometry/Vector.js';
import type { Claim } from '../Journey.js';
import type { Other } from '../Pilot.js';
import { dot, moved, unit } from '../shapes/plane.js';
import type { Floor } from './Floor.js';

/** A claim is passed on by at most this many agents, so that it dies out once nobody makes it. */
const LONGEST_CHAIN = 24;

/** How an agent makes way: by walking in `direction`, or by waiting where it is. */
export interface Courtesy {
  claim: Claim;
  direction: Vector;
  waits: boolean;
}

export function compareClaims(a: Claim, b: Claim): number {
  return a.concessions - b.concessions || a.serial - b.serial || a.depth - b.depth;
}

/**
 * What an agent owes to the strongest claim made on the ground it stands on, if that beats its `own`.
 * It steps out of the claimant's lane where there is room, and backs along it where there is none.
 */
export function makeWay(
  position: Vector,
  radius: number,
  own: Claim | undefined,
  others: readonly Other[],
  floor: Floor,
): Courtesy | undefined {
  let courtesy: Courtesy | undefined;
  for (const other of others) {
    const { claim, intent } = other.journey ?? {};
    if (!claim || !intent || claim.depth >= LONGEST_CHAIN || (own && compareClaims(claim, own) >= 0))
      continue;
    const offset = { x: position.x - other.position.x, y: position.y - other.position.y };
    const right = { x: -intent.y, y: intent.x };
    const aside = dot(offset, right);
    const lane = radius + other.radius;
    if (dot(offset, intent) <= 0 || Math.abs(aside) > lane + radius) continue;

    const waits = other.gap > radius || Math.abs(aside) > lane;
    const passed = { ...claim, depth: claim.depth + 1 };
    if (courtesy && (Number(waits) - Number(courtesy.waits) || compareClaims(passed, courtesy.claim)) >= 0)
      continue;

    const near = aside < 0 ? -1 : 1;
    const hasRoom = (way: number): boolean =>
      floor.isWalkable(moved(position, right, way * lane * 1.05 - aside));
    const way = [near, -near].find(hasRoom);
    const [back, sideways] = way ? [way === near ? 0.3 : 1, way] : [1, near / 2];
    const direction = unit(intent.x * back + right.x * sideways, intent.y * back + right.y * sideways);
    courtesy = { claim: passed, direction: waits ? intent : direction, waits };
  }
  return courtesy;
}
