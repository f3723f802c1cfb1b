// Where a path may cross from one cost to another. It bends there, as light does between air and glass.
import type { Vector } from '../../geometry/Vector.js';
import { between, distance, dot, toward } from '../shapes/plane.js';
import { isFloor, nudged, type Cell, type Portal } from './Cell.js';
import type { Bend, Gate } from './shortestPath.js';

/** A longer border has its gates further apart. */
const MOST_GATES = 128;
/** Gates have settled when none moves by this many pixels. */
const SETTLED = 0.01;
const MOST_SWEEPS = 64;
const BISECTIONS = 24;

/** Gates at the ends of a cell's borders, and about `spacing` apart along them. */
export function gatesAround(cell: Cell, spacing: number): readonly Gate[] {
  return (cell.gates ??= findGates(cell, spacing));
}

function findGates(cell: Cell, spacing: number): Gate[] {
  const gates: Gate[] = [];
  for (const portal of cell.portals) {
    if (portal.to.cost === cell.cost || !isFloor(portal.to)) continue;
    const { left, right } = portal;
    const length = distance(left, right);
    let stride = spacing;
    while (length > MOST_GATES * stride) stride *= 2;
    gates.push(gateAt(cell, portal, left), gateAt(cell, portal, right));
    // Measured from the origin, so that the gates on the two banks of a stream face each other.
    const offset = dot(left, toward(left, right));
    for (let along = (Math.floor(offset / stride) + 1) * stride - offset; along < length; along += stride)
      gates.push(gateAt(cell, portal, between(left, right, along / length)));
  }
  return gates;
}

/** The gates that a path would do best to cross its borders by, if nothing stood in the way of that. */
export function betterGates(path: readonly Bend[]): Gate[] {
  const points = path.map(({ point }) => point);
  const crossings = path.flatMap(({ gate }, i) => (gate?.border ? [{ i, gate, border: gate.border }] : []));
  for (let sweep = 0, most = Infinity; sweep < MOST_SWEEPS && most > SETTLED; sweep++) {
    most = 0;
    for (const { i, gate, border } of crossings) {
      const point = refraction(points[i - 1], gate.from.cell.cost, border, points[i + 1]);
      most = Math.max(most, distance(point, points[i]));
      points[i] = point;
    }
  }
  return crossings.map(({ i, gate, border }) => gateAt(gate.from.cell, border, points[i]));
}

function gateAt(cell: Cell, border: Portal, point: Vector): Gate {
  return { from: nudged({ point, cell }), to: nudged({ point, cell: border.to }), cost: 0, border };
}

/** The point of a border by which the way from one point to another is cheapest. */
function refraction(
  from: Vector,
  costBefore: number,
  { left, right, to: beyond }: Portal,
  to: Vector,
): Vector {
  const along = toward(left, right);
  let [low, high] = [0, 1];
  for (let i = 0; i < BISECTIONS; i++) {
    const share = (low + high) / 2;
    const point = between(left, right, share);
    const slope = costBefore * dot(toward(from, point), along) + beyond.cost * dot(toward(to, point), along);
    if (slope > 0) high = share;
    else low = share;
  }
  return between(left, right, (low + high) / 2);
}
