import type { Vector } from '../../../../geometry/Vector.js';
import { REACH } from '../../../../moves/shared/walls.js';
import { boxAround } from '../../../shapes/plane.js';
import type { Span } from '../../terrain/Span.js';
import type { Terrain } from '../../terrain/Terrain.js';
import type { Flight } from '../gaps.js';

/** Where a leap is going. */
export interface Landing {
  end: Vector;
  /** The way in which the character comes to it: 1 is rightward. */
  way: number;
  /** Just out from the edge that it comes over, if there is one, and as low as it may turn in. */
  brink?: Vector;
  /** The y at which the character stands on the first ground that will do. */
  level: number;
  /** Whether there is nothing on the way to duck under or to get over. */
  isOpen: boolean;
}

/** A landing at `end`. If that is at the near end of its span, it comes over the edge there. */
export function landingAt(end: Vector, way: number, to: Span, isOpen: boolean, terrain: Terrain): Landing {
  const { width, box } = terrain.settings;
  const near = to.safeAt(-way * Infinity);
  const plain = { end, way, isOpen, level: end.y };
  if (to.gait !== 'walk' || Math.abs(end.x - near.x) > width) return plain;
  const tip = to.tip(-way);
  // Where it would touch the wall under a square edge. A rounded one stands out further.
  const touching = Math.min(way * near.x - width / 16 - box.radius, way * tip.x);
  const brink = { x: way * (touching - (width * REACH) / 2), y: tip.y + width / 2 };
  // A span that ends at a hazard has no edge there.
  const out = { x: brink.x, y: near.y };
  const isAtHazard = terrain.piecesIn(boxAround([out])).some(({ deadly }) => deadly?.contains(out));
  return isAtHazard ? plain : { ...plain, brink, level: Math.max(end.y, near.y) };
}

/** Whether a full jump would meet nothing, and there is nothing to be jumped over. */
export function isOpenSky({ takeOff, end }: Flight, terrain: Terrain): boolean {
  const { tuning, height } = terrain.settings;
  const top = takeOff.y - tuning.jumpHeight;
  const low = Math.min(takeOff.y, end.y) - height / 4;
  const across = (y: number): Vector[] => [takeOff, end].map(({ x }) => ({ x, y }));
  return terrain.isClear([takeOff, ...across(top)]) && terrain.isClear(across(low));
}
