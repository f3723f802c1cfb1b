import type { Vector } from '../../geometry/Vector.js';
import { distance } from '../shapes/plane.js';
import type { Portal } from './Cell.js';
import type { Bend } from './shortestPath.js';

/** In pixels. Well above rounding, so that a beam is never dropped for a path that is its own. */
const CLEARLY = 1e-3;

/** Drops the beams that cannot hold a cheapest path, by the filter in Xin and Wang's Improved Chen-Han search. */
export class Frontier {
  /** For each weight, the least that a beam has paid to light each corner. */
  private readonly costs = new Map<number, Map<Vector, number>>();

  /**
   * Notes the corners that a beam lights, as it passes a portal between `left` and `right`. Returns false if
   * it is cheaper to get to all of that stretch by way of one of the portal's ends.
   */
  admits({ point, cost, weight }: Bend, portal: Portal, left: Vector, right: Vector): boolean {
    let costs = this.costs.get(weight);
    if (!costs) this.costs.set(weight, (costs = new Map()));
    const toLeft = cost + weight * distance(point, left);
    const toRight = cost + weight * distance(point, right);
    const byLeft = costs.get(portal.left) ?? Infinity;
    const byRight = costs.get(portal.right) ?? Infinity;
    if (left === portal.left && toLeft < byLeft) costs.set(left, toLeft);
    if (right === portal.right && toRight < byRight) costs.set(right, toRight);
    return (
      toRight < byLeft + weight * distance(portal.left, right) + CLEARLY &&
      toLeft < byRight + weight * distance(portal.right, left) + CLEARLY
    );
  }
}
