import type { RoundedBox } from '../../geometry/RoundedBox.js';
import { OVERLAP } from '../../geometry/tolerances.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Outline } from '../../world/outlines.js';
import { extent, grow, sweptBy, type Rounded } from '../shapes/grow.js';
import {
  boxAround,
  cornersOf,
  cut,
  distance,
  encloses,
  nearestOnRim,
  overlap,
  side,
  toward,
  widened,
} from '../shapes/plane.js';
import type { Box, Polygon } from '../shapes/plane.js';

/** How far a rounded corner may stand out, as a share of the agent's radius: four facets to a right angle. */
const BULGE = 0.02;

/** The room that paths leave round costly ground, as a share of the agent's radius. Nothing holds it off that. */
export const BERTH = 1 / 16;

/** A greater cost counts as this. It would round away the rest of a path's length, or overflow. */
const DEAREST = 1e6;

/** A convex wall, or a patch of ground and what distance costs on it. */
export interface Shape extends Rounded {
  cost: number | 'wall';
}

export function costOf({ isSensor, surface }: Outline, stepHeight: number): Shape['cost'] {
  const cost = surface.cost!;
  if (!isSensor && surface.height > stepHeight) return 'wall';
  return cost < Infinity ? Math.min(cost, DEAREST) : cost;
}

/** A wall or a costly patch, with the zone in which the agent's centre is when its body meets that. */
export class Obstacle {
  readonly cost: Shape['cost'];
  readonly zone: Polygon;
  readonly box: Box;
  /** The obstacle, swept by the agent's core. */
  readonly shape: Rounded;
  private readonly clearance: number;
  /** Half the agent's width. */
  private readonly size: number;

  constructor(shape: Shape, agent: RoundedBox) {
    this.cost = shape.cost;
    this.shape = sweptBy(shape, agent.coreX, agent.coreY);
    // The controller allows a trace of overlap, so it fits a gap of exactly its own width.
    this.clearance = agent.radius + (shape.cost === 'wall' ? -0.8 * OVERLAP : BERTH * agent.halfWidth);
    this.size = agent.coreX + this.clearance;
    this.zone = grow(this.shape, this.clearance, this.size * BULGE).map(({ start }) => start);
    this.box = boxAround(this.zone, this.size / 2);
  }

  /** Whether the zone is in the box, or so near that it may narrow a gap in it. */
  affects(box: Box): boolean {
    if (!overlap(this.box, box)) return false;
    if (encloses(box, this.box)) return true;
    const corners = cornersOf(widened(box, this.size / 2));
    return this.zone.every((a, i, zone) => {
      const b = zone[(i + 1) % zone.length];
      return distance(a, b) < this.size || corners.some((corner) => side(a, b, corner) >= 0);
    });
  }

  /** The zone, shaved to its exact width wherever its bulge could close a gap that the agent fits through. */
  zoneAmong(obstacles: readonly Obstacle[]): Polygon {
    const { shape, clearance } = this;
    let zone = this.zone;
    for (const other of obstacles) {
      if (other === this || !overlap(this.box, other.box)) continue;
      const across = directionBetween(shape.points, other.shape.points);
      const face = extent(shape, across);
      const room =
        -extent(other.shape, { x: -across.x, y: -across.y }) - face - (clearance + other.clearance);
      if (room > 0 && room < 4 * BULGE * this.size) zone = cut(zone, across, face + clearance);
    }
    return zone;
  }
}

/** Across the narrowest part of the gap between two polygons. */
function directionBetween(from: Polygon, to: Polygon): Vector {
  const bridges = [
    ...from.map((point) => [point, nearestOnRim(to, point)]),
    ...to.map((point) => [nearestOnRim(from, point), point]),
  ];
  const [start, end] = bridges.reduce((a, b) => (distance(b[0], b[1]) < distance(a[0], a[1]) ? b : a));
  return toward(start, end);
}
