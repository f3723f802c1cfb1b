import type { Vector } from '../../geometry/Vector.js';
import { haveOneGoal, type Claim, type Journey } from '../Journey.js';
import type { Other } from '../Pilot.js';
import { distance, dot, moved, unit } from '../shapes/plane.js';
import { fan } from './avoid.js';
import type { IsOpen } from '../Barriers.js';

/** A claim is passed on by at most this many agents, so that it dies out once nobody makes it. */
const LONGEST_CHAIN = 24;

/** Enough directions on each side to go half way round. */
const HALF_TURN = 16;

/** How an agent makes way: by walking in `direction`, or by waiting where it is. */
export interface Courtesy {
  claim: Claim;
  direction: Vector;
  waits: boolean;
}

function compareClaims(a: Claim, b: Claim): number {
  return a.concessions - b.concessions || a.serial - b.serial || a.depth - b.depth;
}

/** Whether an agent must heed the claim of another. `own` is the claim that it would make itself. */
export function heeds(journey: Journey, own: Claim, other: Other): boolean {
  const theirs = other.journey;
  if (!theirs?.claim || theirs.claim.serial === own.serial || theirs.claim.depth >= LONGEST_CHAIN)
    return false;
  // Those bound for one goal form a queue: the nearer goes first.
  if (theirs.claim.depth === 0 && haveOneGoal(journey, theirs, 2 * other.radius)) {
    return !journey.hasArrived && theirs.left < journey.left;
  }
  return journey.hasArrived || compareClaims(theirs.claim, own) < 0;
}

/**
 * What an agent owes to the strongest of some claimants in whose way it stands.
 * It steps out of the claimant's lane where there is room, and backs along it where there is none.
 */
export function makeWay(
  position: Vector,
  radius: number,
  claimants: readonly Other[],
  isOpen: IsOpen,
): Courtesy | undefined {
  let courtesy: Courtesy | undefined;
  for (const other of claimants) {
    const { claim, intent } = other.journey ?? {};
    if (!claim || !intent) continue;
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
    const hasRoom = (way: number): boolean => isOpen(moved(position, right, way * lane * 1.05 - aside));
    const way = [near, -near].find(hasRoom);
    const [back, sideways] = way ? [way === near ? 0.3 : 1, way] : [1, near / 2];
    const direction = unit(intent.x * back + right.x * sideways, intent.y * back + right.y * sideways);
    courtesy = {
      claim: passed,
      direction: waits ? intent : wayOut(position, radius, direction, other, isOpen),
      waits,
    };
  }
  return courtesy;
}

/** The direction nearest to `wanted` that leads neither into a wall nor into the other agent. */
function wayOut(position: Vector, radius: number, wanted: Vector, other: Other, isOpen: IsOpen): Vector {
  const isClear = (direction: Vector): boolean => {
    const probe = moved(position, direction, radius / 2);
    return distance(probe, other.position) >= radius + other.radius && isOpen(probe);
  };
  const [right, left] = [1, -1].map((turn) => fan(wanted, turn, HALF_TURN).find(isClear));
  if (!right || !left) return right ?? left ?? wanted;
  return dot(right, wanted) >= dot(left, wanted) ? right : left;
}
