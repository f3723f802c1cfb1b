// Where Tiled draws a tile or an object, and so where its collision shapes are.

import { DEGENERATE } from '../../geometry/tolerances.js';
import { atan2, unitAt } from '../../geometry/trig.js';
import { lengthOf, vector, type Vector } from '../../geometry/Vector.js';
import { outlinesOf, rectangle, type Figure } from '../figures.js';
import type { Size, Stamp, TiledObject } from './TiledMap.js';

/** Takes a point from one frame to another. It keeps straight lines straight. */
type Transform = (point: Vector) => Vector;

export interface PlacedObject extends Size {
  centre: Vector;
  figures: Figure[];
  /** Only for a polyline or a polygon. */
  points?: Vector[];
}

/** The collision shapes of a tile in a layer, from the top left of its cell. A larger tile juts up and right. */
export function shapesInCell(stamp: Stamp, cell: Size): Figure[] {
  const size = stamp.tileset.fitsGrid ? cell : stamp.tile;
  const toCell = drawnIn(stamp, { x: 0, y: cell.height - size.height }, size);
  return shapesOf(stamp).map((figure) => transformed(figure, toCell));
}

/** `offset` is that of its layer. Its width and height are those from before it was turned. */
export function placeObject(object: TiledObject, offset: Vector): PlacedObject {
  const toWorld = turnedAt({ x: object.x + offset.x, y: object.y + offset.y }, object.rotation);
  if (object.stamp) return placeTileObject(object, object.stamp, toWorld);
  const { min, max } = extentOf(object);
  return {
    centre: toWorld({ x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }),
    width: max.x - min.x,
    height: max.y - min.y,
    figures: figuresOf(object).map((figure) => transformed(figure, toWorld)),
    points: object.form === 'polyline' || object.form === 'polygon' ? object.points.map(toWorld) : undefined,
  };
}

function placeTileObject({ width, height }: Size, stamp: Stamp, toWorld: Transform): PlacedObject {
  const { tile, tileset } = stamp;
  const corner = { x: -tileset.anchor.x * width, y: -tileset.anchor.y * height };
  const toObject = drawnIn(stamp, corner, { width, height });
  const tileToWorld: Transform = (point) => toWorld(toObject(point));
  const shapes = shapesOf(stamp);
  const figures = shapes.length > 0 ? shapes : [rectangle(0, 0, tile.width, tile.height)];
  return {
    centre: tileToWorld({ x: tile.width / 2, y: tile.height / 2 }),
    width: stamp.swapsAxes ? height : width,
    height: stamp.swapsAxes ? width : height,
    figures: figures.map((figure) => transformed(figure, tileToWorld)),
  };
}

/** A tile's collision shapes, from its own top left corner. */
function shapesOf({ tile }: Stamp): Figure[] {
  return tile.shapes.flatMap((shape) => placeObject(shape, { x: 0, y: 0 }).figures);
}

/** False for a point, a text, or what a stray click leaves. */
export function hasOutline(object: TiledObject): boolean {
  return figuresOf(object).length > 0;
}

/** From the object's x and y, before it is turned. A point or a text has none. */
function figuresOf({ form, points, width, height }: TiledObject): Figure[] {
  if (form === 'polygon' || form === 'polyline') return [{ type: form, points }];
  if (form === 'point' || form === 'text' || (width === 0 && height === 0)) return [];
  // A flat rectangle is drawn as a line, and is used as one.
  if (width === 0 || height === 0)
    return [{ type: 'polyline', points: [vector(0, 0), vector(width, height)] }];
  if (form === 'rectangle') return [rectangle(0, 0, width, height)];
  const centre = { x: width / 2, y: height / 2 };
  return [{ type: form, centre, width: Math.abs(width), height: Math.abs(height), angle: 0 }];
}

function extentOf({ form, points, width, height }: TiledObject): { min: Vector; max: Vector } {
  const far = form === 'point' ? vector(0, 0) : vector(width, height);
  return boundsAround(points.length > 0 ? points : [vector(0, 0), far]);
}

export function boundsAround(points: Vector[]): { min: Vector; max: Vector } {
  const most = (pick: (a: number, b: number) => number): Vector =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return { min: most(Math.min), max: most(Math.max) };
}

/** From a tile's own pixels to the box that it is drawn in. Turned on its side, it keeps the box's bottom left. */
function drawnIn(stamp: Stamp, corner: Vector, box: Size): Transform {
  const { tile, tileset, flipsX, flipsY, swapsAxes } = stamp;
  const scale = { x: box.width / tile.width, y: box.height / tile.height };
  if (tileset.keepsAspect) scale.x = scale.y = Math.min(scale.x, scale.y);
  const shift = swapsAxes ? (box.height - box.width) / 2 : 0;
  const centreX = corner.x + box.width / 2 + tileset.offset.x * scale.x + shift;
  const centreY = corner.y + box.height / 2 + tileset.offset.y * scale.y + shift;
  return (point) => {
    const across = (point.x - tile.width / 2) * scale.x;
    const down = (point.y - tile.height / 2) * scale.y;
    const [x, y] = swapsAxes ? [down, across] : [across, down];
    return { x: centreX + (flipsX ? -x : x), y: centreY + (flipsY ? -y : y) };
  };
}

/** Turns clockwise about 0, 0 and then moves that to `origin`. Quarter turns are exact. */
function turnedAt(origin: Vector, degrees: number): Transform {
  const axis = unitAt((degrees * Math.PI) / 180);
  if (degrees % 90 === 0) axis.set(Math.round(axis.x), Math.round(axis.y));
  return ({ x, y }) => vector(origin.x + x * axis.x - y * axis.y, origin.y + x * axis.y + y * axis.x);
}

function transformed(figure: Figure, transform: Transform): Figure {
  if ('points' in figure) return { ...figure, points: figure.points.map(transform) };
  const centre = transform(figure.centre);
  const axisAt = (x: number, y: number): Vector => {
    const tip = transform({ x: figure.centre.x + x, y: figure.centre.y + y });
    return { x: tip.x - centre.x, y: tip.y - centre.y };
  };
  const { x, y } = unitAt(figure.angle);
  const [across, down] = [axisAt(x, y), axisAt(-y, x)];
  const [scaleX, scaleY] = [lengthOf(across.x, across.y), lengthOf(down.x, down.y)];
  const isSkewed = Math.abs(across.x * down.x + across.y * down.y) > DEGENERATE;
  const isEven = Math.abs(scaleX - scaleY) < DEGENERATE;
  if (isSkewed || (figure.type === 'capsule' && !isEven))
    return { type: 'polygon', points: outlinesOf(figure).flat().map(transform) };
  // One scale for both keeps a circle exactly a circle.
  const [width, height] = [figure.width * scaleX, figure.height * (isEven ? scaleX : scaleY)];
  return { type: figure.type, centre, width, height, angle: atan2(across.y, across.x) };
}
