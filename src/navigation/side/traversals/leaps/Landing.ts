import type { Vector } from '../../../../geometry/Vector.js';
import { REACH } from '../../../../moves/shared/walls.js';
import type { Span } from '../../terrain/Span.js';
import type { Terrain } from '../../terrain/Terrain.js';

/** Where a leap is going. */
export interface Landing {
  end: Vector;
  /** The way in which the character comes to it: 1 is rightward. */
  way: number;
  /** Just out from the edge that it comes over, if there is one, and as low as it may turn in. */
  brink?: Vector;
  /** Whether there is nothing on the way to duck under or to get over. */
  isOpen: boolean;
}

/** A landing at `end`. If that is at the near end of its span, it comes over the edge there. */
export function landingAt(
  end: Vector,
  way: number,
  to: Span,
  isOpen: boolean,
  { settings }: Terrain,
): Landing {
  const { width, box } = settings;
  const near = to.safeAt(-way * Infinity);
  if (to.gait !== 'walk' || Math.abs(end.x - near.x) > width) return { end, way, isOpen };
  const tip = to.tip(-way);
  // Where it would touch the wall under a square edge. A rounded one stands out further.
  const touching = Math.min(way * near.x - width / 16 - box.radius, way * tip.x);
  return { end, way, isOpen, brink: { x: way * (touching - (width * REACH) / 2), y: tip.y + width / 2 } };
}
