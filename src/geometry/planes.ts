import { EPSILON } from './tolerances.js';
import type { Vec } from './Vector.js';

/** Allows the translations `t` for which `normal · t ≥ push`. */
export class Plane {
  normalX = 0;
  normalY = 0;
  push = 0;
}

/**
 * Writes to `out` the shortest translation that the first `count` planes all allow, and returns
 * false if there is none. It is exact: whenever a plane rejects the answer so far, the new answer lies
 * on that plane, within the span that the earlier planes leave of it.
 */
export function solvePlanes(planes: readonly Plane[], count: number, out: Vec): boolean {
  out.clear();
  for (let i = 0; i < count; i++) {
    const { normalX, normalY, push } = planes[i];
    if (out.x * normalX + out.y * normalY >= push - EPSILON) continue;

    let min = -Infinity;
    let max = Infinity;
    for (let j = 0; j < i; j++) {
      const other = planes[j];
      const gain = other.normalY * normalX - other.normalX * normalY;
      const lack = other.push - push * (other.normalX * normalX + other.normalY * normalY);
      if (gain > EPSILON) min = Math.max(min, lack / gain);
      else if (gain < -EPSILON) max = Math.min(max, lack / gain);
      else if (lack > EPSILON) return false;
    }
    if (min > max + EPSILON) return false;
    const along = Math.min(Math.max(0, min), max);
    out.x = normalX * push - normalY * along;
    out.y = normalY * push + normalX * along;
  }
  return true;
}
