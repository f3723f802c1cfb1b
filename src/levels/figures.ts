// The shapes that editors draw, as convex outlines.
import { Clipper, FillRule, PointInPolygonResult } from 'clipper2-ts';
import earcut from 'earcut';
import { DEGENERATE } from '../geometry/tolerances.js';
import { cos, sin } from '../geometry/trig.js';
import { lengthOf, type Vector } from '../geometry/Vector.js';
import { joinOutlines, type Corners } from '../world/joinOutlines.js';

/** In pixels. An ellipse or a capsule is `width` × `height` before it is turned clockwise by `angle`. */
export type Figure =
  | { type: 'polygon' | 'polyline'; points: readonly Vector[] }
  | { type: 'ellipse' | 'capsule'; centre: Vector; width: number; height: number; angle: number };

/** A polyline has no inside, so each stretch of it is a plank this thick. */
const LINE_THICKNESS = 1;
/** A curve's polygon is never further inside it than this. */
const CURVE_ERROR = 0.1;
const MAX_ARC_SIDES = 32;
/** A polygon that crosses itself is untangled to this many decimal places. */
const DECIMALS = 4;

/** Convex and clockwise on screen. There are none for a figure with no area and no length. */
export function outlinesOf(figure: Figure): Corners[] {
  if ('centre' in figure) return figure.width > 0 && figure.height > 0 ? [roundOutline(figure)] : [];
  const { type, points } = figure;
  return type === 'polygon' ? decompose(points) : points.slice(1).flatMap((end, i) => plank(points[i], end));
}

export function rectangle(left: number, top: number, width: number, height: number): Figure {
  const [right, bottom] = [left + width, top + height];
  // prettier-ignore
  const points = [{ x: left, y: top }, { x: right, y: top }, { x: right, y: bottom }, { x: left, y: bottom }];
  return { type: 'polygon', points };
}

function roundOutline({ type, centre, width, height, angle }: Extract<Figure, { centre: Vector }>): Corners {
  const radius = Math.min(width, height) / 2;
  const [radiusX, radiusY] = type === 'capsule' ? [radius, radius] : [width / 2, height / 2];
  const [coreX, coreY] = [width / 2 - radiusX, height / 2 - radiusY];
  const sideAngle = Math.sqrt((8 * CURVE_ERROR) / Math.max(radiusX, radiusY));
  const sides = Math.min(Math.ceil(Math.PI / 2 / sideAngle), MAX_ARC_SIDES);
  const corners: Vector[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let side = 0; side <= sides; side++) {
      const turn = (Math.PI / 2) * (quarter + side / sides);
      const x = radiusX * cos(turn) + (quarter === 0 || quarter === 3 ? coreX : -coreX);
      const y = radiusY * sin(turn) + (quarter < 2 ? coreY : -coreY);
      corners.push({
        x: centre.x + x * cos(angle) - y * sin(angle),
        y: centre.y + x * sin(angle) + y * cos(angle),
      });
    }
  }
  return withoutRepeats(corners);
}

function plank(start: Vector, end: Vector): Corners[] {
  const length = lengthOf(end.x - start.x, end.y - start.y);
  if (length < DEGENERATE) return [];
  const x = ((end.y - start.y) / length) * (LINE_THICKNESS / 2);
  const y = ((start.x - end.x) / length) * (LINE_THICKNESS / 2);
  const aside = (point: Vector, side: number): Vector => ({ x: point.x + side * x, y: point.y + side * y });
  return [[aside(start, 1), aside(end, 1), aside(end, -1), aside(start, -1)]];
}

function decompose(points: readonly Vector[]): Corners[] {
  const corners = withoutRepeats(points);
  if (corners.length < 3) return [];
  if (isConvex(corners)) return [areaOf(corners) > 0 ? corners : corners.reverse()];
  // A room drawn as one outline has a hole, and a careless outline crosses itself.
  const rings = Clipper.unionD([corners], [], FillRule.EvenOdd, DECIMALS);
  const triangles = rings
    .filter((ring) => areaOf(ring) > 0)
    .flatMap((outer) =>
      triangulate(
        outer,
        rings.filter((ring) => areaOf(ring) < 0 && outerOf(ring, rings) === outer),
      ),
    );
  return joinOutlines(joinOutlines(triangles));
}

/** The smallest ring round a hole. */
function outerOf(hole: Vector[], rings: Vector[][]): Vector[] | undefined {
  const isIn = (ring: Vector[]): boolean =>
    hole.every((point) => Clipper.pointInPolygonD(point, ring, DECIMALS) !== PointInPolygonResult.IsOutside);
  return rings.filter((ring) => areaOf(ring) > 0 && isIn(ring)).sort((a, b) => areaOf(a) - areaOf(b))[0];
}

function triangulate(outer: Vector[], holes: Vector[][]): Corners[] {
  const points = [outer, ...holes].flat();
  const indices = earcut(
    points.flatMap(({ x, y }) => [x, y]),
    holes.map(([first]) => points.indexOf(first)),
  );
  return Array.from({ length: indices.length / 3 }, (_, i) =>
    indices.slice(3 * i, 3 * i + 3).map((index) => points[index]),
  )
    .map((triangle) => (areaOf(triangle) < 0 ? triangle.reverse() : triangle))
    .filter((triangle) => areaOf(triangle) > DEGENERATE);
}

/** Whether it has area, turns one way at every corner, and goes round once. */
function isConvex(corners: Corners): boolean {
  const area = areaOf(corners);
  const at = (i: number): Vector => corners[i % corners.length];
  const turns = corners.map((_, i) => areaOf([at(i), at(i + 1), at(i + 2)]) * area);
  const ways = corners.map((corner, i) => Math.sign(at(i + 1).x - corner.x)).filter((way) => way !== 0);
  const reversals = ways.filter((way, i) => way !== ways.at(i - 1)).length;
  return Math.abs(area) > DEGENERATE && reversals === 2 && turns.every((turn) => turn > 0);
}

/** Positive for an outline that is clockwise on screen. */
function areaOf(corners: Corners): number {
  const [origin] = corners;
  let twice = 0;
  for (let i = 2; i < corners.length; i++) {
    const [a, b] = [corners[i - 1], corners[i]];
    twice += (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
  }
  return twice / 2;
}

function withoutRepeats(points: readonly Vector[]): Vector[] {
  return points.filter(
    ({ x, y }, i) => lengthOf(x - points.at(i - 1)!.x, y - points.at(i - 1)!.y) > DEGENERATE,
  );
}
