import type { RoundedBox } from '../../geometry/RoundedBox.js';
import type { Vector } from '../../geometry/Vector.js';
import { sweptBy, type Rounded } from './grow.js';
import { boxAround, contains, distanceToSegment, nearestOnRim, side, toward } from './plane.js';
import type { Box, Polygon } from './plane.js';

/** A hazard or a solid, for measuring exactly how near an agent's body comes to it. */
export class Barrier {
  /** The agent overlaps it when its centre is within `reach` of `core`. */
  private readonly core: Polygon;
  private readonly reach: number;
  readonly box: Box;

  constructor(shape: Rounded, agent: RoundedBox) {
    this.core = sweptBy(shape, agent.coreX, agent.coreY).points;
    this.reach = shape.radius + agent.radius;
    this.box = boxAround(this.core, this.reach);
  }

  /** The least room between it and an agent that goes from one point to another; negative if they overlap. */
  gapAlong(from: Vector, to: Vector): number {
    const { core, reach } = this;
    if (core.length > 2 && contains(core, from)) return -Infinity;
    let least = Infinity;
    core.forEach((a, i) => {
      const b = core[(i + 1) % core.length];
      const crosses = side(a, b, from) * side(a, b, to) < 0 && side(from, to, a) * side(from, to, b) < 0;
      least = crosses
        ? 0
        : Math.min(
            least,
            distanceToSegment(a, b, from),
            distanceToSegment(a, b, to),
            distanceToSegment(from, to, a),
          );
    });
    return least - reach;
  }

  /** The way that leads straight away from it, for an agent outside it. */
  normalAt(point: Vector): Vector {
    return toward(nearestOnRim(this.core, point), point);
  }
}
