import { POINT } from '../geometry/ray.js';
import { separate } from '../geometry/separation.js';
import type { Move } from './Move.js';
import type { Near } from './Near.js';

/** Two shapes this close at a corner are one surface. */
const SEAM = 0.5;

/** Whether a touched corner lies on another shape. If so, `move.probe` measures that one from the same place. */
export function measureAtSeam({ around, probe }: Move, corner: Near, other: Near): boolean {
  if (other === corner) return false;
  probe.x = corner.pointX;
  probe.y = corner.pointY;
  separate(POINT, other, probe);
  if (probe.gap > SEAM) return false;
  probe.x = corner.x;
  probe.y = corner.y;
  separate(around.capsule, other, probe);
  return true;
}
