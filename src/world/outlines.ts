import type Matter from 'matter-js';
import { hashOf } from '../core/hash.js';
import { Bounds } from '../geometry/Bounds.js';
import { hullPoints, STRIDE } from '../geometry/Convex.js';
import { List } from '../geometry/List.js';
import type { Pose } from '../geometry/Pose.js';
import { OUTLINE_STEPS } from '../geometry/tolerances.js';
import { vector, type Vector } from '../geometry/Vector.js';
import type { Collider } from './Collider.js';
import { blocks } from './filters.js';
import { BodyCollider } from './matter/BodyCollider.js';
import { isCharacterBody, matterOf } from './matter/copies.js';
import { allBodies } from './matter/engine.js';
import { staticCircle, staticPolygon } from './matter/staticBodies.js';
import type { Shape } from './Shape.js';
import { setSurface, surfaceOf, type Surface } from './surfaces.js';
import { worldOf } from './World.js';

/** One convex part of a body as it stands now: a polygon, or a single point and a radius. */
export interface Outline {
  points: Vector[];
  radius: number;
  surface: Readonly<Surface>;
  isSensor: boolean;
  /** Whatever else the reader asked to know of its body, as bits. */
  marks?: number;
  /** The same for equal outlines, and all but never for others. */
  hash: number;
}

export interface OutlineChanges {
  removed: Outline[];
  added: Outline[];
}

export type Turn = Pick<Pose, 'cos' | 'sin'>;

interface Watched {
  collider: BodyCollider;
  outlines: Outline[];
  wasSensor: boolean;
  surface: Readonly<Surface>;
  marks: number;
}

/** Follows the outlines of the bodies, other than characters, that a test accepts. Sensors that mean nothing are left out. */
export class LevelOutlines {
  /** Stands for all the outlines there are now, however they came to be there. */
  fingerprint = 0;
  /** Whether the world has nothing in it but characters. */
  isEmpty = true;
  private listed: readonly Matter.Body[] = [];
  private watched = new Map<Matter.Body, Watched>();

  constructor(
    private readonly engine: Matter.Engine,
    private readonly accepts: (body: Matter.Body) => boolean,
    private readonly marksOf: (body: Matter.Body) => number = () => 0,
  ) {}

  /** What has changed since the last call, if anything has. */
  read(): OutlineChanges | undefined {
    const bodies = allBodies(this.engine);
    const watched = bodies === this.listed ? this.watched : this.relist(bodies);
    // The tests are the game's and may throw, so nothing changes until they have answered for every body.
    const stale: [entry: Watched, isWanted: boolean, marks?: number][] = [];
    for (const entry of watched.values()) {
      const { collider, outlines } = entry;
      const { body } = collider;
      const isWanted = this.accepts(body);
      const marks = isWanted ? this.marksOf(body) : 0;
      const isStale = isWanted
        ? collider.hasChanged() ||
          entry.marks !== marks ||
          entry.surface !== surfaceOf(body) ||
          entry.wasSensor !== body.isSensor
        : outlines.length > 0;
      if (isStale) stale.push([entry, isWanted, marks]);
    }
    if (watched !== this.watched) {
      for (const [body, entry] of this.watched) if (!watched.has(body)) stale.push([entry, false]);
    }
    this.listed = bodies;
    this.watched = watched;
    this.isEmpty = watched.size === 0;

    const removed = stale.flatMap(([{ outlines }]) => outlines);
    const added = stale.flatMap(
      ([entry, isWanted, marks]) =>
        Object.assign(entry, watch(entry.collider.body, isWanted, marks)).outlines,
    );
    this.fingerprint = (this.fingerprint + fingerprintOf(added) - fingerprintOf(removed)) | 0;
    return removed.length + added.length > 0 ? { removed, added } : undefined;
  }

  /** Reads one body ahead of the first `read`, which then has that much less to do. */
  readAhead(body: Matter.Body): Outline[] {
    if (isCharacterBody(body) || this.watched.has(body)) return [];
    const isWanted = this.accepts(body);
    const entry = watch(body, isWanted, isWanted ? this.marksOf(body) : 0);
    this.watched.set(body, entry);
    this.isEmpty = false;
    this.fingerprint = (this.fingerprint + fingerprintOf(entry.outlines)) | 0;
    return entry.outlines;
  }

  /** A body's outlines as last read. */
  of(body: Matter.Body): readonly Outline[] {
    return this.watched.get(body)?.outlines ?? [];
  }

  private relist(bodies: readonly Matter.Body[]): Map<Matter.Body, Watched> {
    const entryOf = (body: Matter.Body): Watched => this.watched.get(body) ?? watch(body, false);
    return new Map(bodies.filter((body) => !isCharacterBody(body)).map((body) => [body, entryOf(body)]));
  }
}

function watch(body: Matter.Body, isWanted: boolean, marks = 0): Watched {
  const collider = new BodyCollider(body, 0);
  return {
    collider,
    outlines: isWanted ? readOutlines(collider, marks) : [],
    wasSensor: body.isSensor,
    surface: surfaceOf(body),
    marks,
  };
}

/** Whether a sensor with this surface makes any difference to getting about. */
export function isTerrain({ cost = 1, ladder, water }: Readonly<Surface>): boolean {
  return cost > 1 || ladder === true || water === true;
}

export function fingerprintOf(outlines: readonly Outline[]): number {
  return outlines.reduce((sum, { hash }) => (sum + hash) | 0, 0);
}

export function outlinesOf(body: Matter.Body): Outline[] {
  return readOutlines(new BodyCollider(body, 0)).filter(({ isSensor }) => !isSensor);
}

/** A character, as the others near it see it. */
export interface Neighbour {
  body: Matter.Body;
  position: Vector;
  /** Half its width. */
  radius: number;
  /** Its place in the order of creation. */
  serial: number;
}

/** The other characters within about `range` of one, which would block it, in the order of their creation. */
export function charactersNear(
  engine: Matter.Engine,
  self: Matter.Body,
  centre: Vector,
  range: number,
): Neighbour[] {
  return characterShapes(engine, centre, range)
    .filter(({ collider: { body } }) => body !== self && blocks(engine, body, self.collisionFilter))
    .sort((a, b) => a.order - b.order)
    .map(({ collider: { body, pose, serial }, local, radius }) => ({
      body,
      position: vector(pose.x, pose.y),
      radius: radius + Math.abs(local[0]),
      serial,
    }));
}

/** A character's place in the order of creation. Unlike its Matter id, this agrees between engines built alike. */
export function serialOf(engine: Matter.Engine, body: Matter.Body): number {
  return (
    characterShapes(engine, body.position, 0).find(({ collider }) => collider.body === body)?.collider
      .serial ?? -1
  );
}

function characterShapes(engine: Matter.Engine, centre: Vector, range: number): Shape[] {
  const bounds = new Bounds();
  bounds.span(centre.x - range, centre.y - range, centre.x + range, centre.y + range);
  const found = new List<Shape>();
  worldOf(engine).characters.query(bounds, found);
  return found.toArray();
}

/** A static body of the same shape and surface, for another engine. */
export function bodyLike(engine: Matter.Engine, { points, radius, surface, isSensor }: Outline): Matter.Body {
  const [first] = points;
  const offsets = points.map(({ x, y }) => ({ x: x - first.x, y: y - first.y }));
  const matter = matterOf(engine);
  const body = radius > 0 ? staticCircle(matter, first, radius) : staticPolygon(matter, first, offsets);
  body.isSensor = isSensor;
  setSurface(body, surface);
  return body;
}

function readOutlines(collider: BodyCollider, marks = 0): Outline[] {
  collider.readOutline();
  return collider.shapes
    .filter((shape) => !shape.isSensor || isTerrain(collider.surface))
    .map((shape) => {
      shape.place();
      return outlineOf(shape, verticesOf(shape.points), marks);
    });
}

/** The solid parts of a body at some turn, with its position at the origin. */
export function outlinesAbout({ shapes }: Collider, turn: Turn): Outline[] {
  return shapes
    .filter(({ isSensor }) => !isSensor)
    .map((shape) => outlineOf(shape, cornersAbout(shape, turn)));
}

/** The box round a body, with its position at the origin. */
export function boxAbout({ shapes, pose }: Collider): Record<'minX' | 'minY' | 'maxX' | 'maxY', number> {
  const box = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  for (const shape of shapes) {
    for (const { x, y } of shape.isSensor ? [] : cornersAbout(shape, pose)) {
      box.minX = Math.min(box.minX, x - shape.radius + 0);
      box.minY = Math.min(box.minY, y - shape.radius + 0);
      box.maxX = Math.max(box.maxX, x + shape.radius);
      box.maxY = Math.max(box.maxY, y + shape.radius);
    }
  }
  return box;
}

function cornersAbout({ local }: Shape, { cos, sin }: Turn): Vector[] {
  return verticesOf(local).map(({ x, y }) => vector(rounded(x * cos - y * sin), rounded(x * sin + y * cos)));
}

function outlineOf(shape: Shape, corners: Vector[], marks = 0): Outline {
  const { surface } = shape.collider;
  // Taking the hull again makes the first point the same whatever was rounded away.
  const points = verticesOf(hullPoints(corners));
  const radius = rounded(shape.radius);
  const { isSensor } = shape;
  // Exported meshes hold these hashes, so the list stays as it is.
  const { oneWay, conveyorSpeed, traction, height, ladder, water, cost } = surface;
  const traits = [isSensor, oneWay, conveyorSpeed, traction, height, ladder, water, cost].map(Number);
  const ofShape = points.reduce((sofar, { x, y }) => hashOf([x, y], sofar), hashOf([radius], marks));
  const hash = hashOf(traits, ofShape);
  return { points, radius, surface, isSensor, marks, hash };
}

function verticesOf(points: readonly number[]): Vector[] {
  const vertices: Vector[] = [];
  for (let i = 0; i < points.length; i += STRIDE)
    vertices.push(vector(rounded(points[i]), rounded(points[i + 1])));
  return vertices;
}

function rounded(value: number): number {
  return Math.round(value * OUTLINE_STEPS) / OUTLINE_STEPS;
}
