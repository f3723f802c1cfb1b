// What tells one body with no key from another.
import type Matter from 'matter-js';
import { hashOf, hashOfIntegers, hashOfText } from '../../core/hash.js';
import { none } from '../../core/none.js';
import { Bounds, Extent } from '../../geometry/Bounds.js';
import { List } from '../../geometry/List.js';
import type { Vector } from '../../geometry/Vector.js';
import type { Collider } from '../../world/Collider.js';
import { allBodies } from '../../world/matter/engine.js';
import type { Shape } from '../../world/Shape.js';
import type { World } from '../../world/World.js';
import { CharacterCollider, characterOf } from '../CharacterCollider.js';
import { Need, type Description } from './BodyName.js';

/** Places are in these parts of a pixel: far coarser than the rounding that moving a body to and fro gathers. */
export const PLACE_STEPS = 16;
/** A platform may be put back from numbers that were rounded to send them, so it is known a pixel from its place. */
export const NEARLY = PLACE_STEPS;
/** Not a half, so that the round numbers of level design never lie where the last bit tips the rounding. */
const ROUNDING_OFFSET = Math.SQRT2 - 1;
/** Up to here, places can be added and subtracted exactly. */
const FARTHEST = 2 ** 52;

/** Three bytes on the wire. Two bodies are mistaken only if they are also in one place, or of one rank. */
const SHAPE_MASK = 2 ** 21 - 2;
/** The bit of a shape that the mask leaves free. */
const SENSOR = 1;

/** Bodies of one shape, oldest first. */
type Roster = readonly Collider[];

interface Rosters {
  readonly outlineRevision: number;
  readonly byShape: ReadonlyMap<number, Roster>;
}

/** By Matter's list of bodies, which is replaced whenever one comes or goes. */
const rosters = /* @__PURE__ */ new WeakMap<readonly Matter.Body[], Rosters>();
const extent = /* @__PURE__ */ new Extent();
const spot = /* @__PURE__ */ new Bounds();
const near = /* @__PURE__ */ new List<Shape>();

export function describe(world: World, collider: Collider, need: Need): Description {
  const shape = shapeOf(collider);
  const point = landmarkOf(collider);
  const x = rounded(point.x);
  const y = rounded(point.y);
  if (need === Need.Gone) return [need, shape, x, y, 0, 0];
  if (isPlatform(collider)) {
    const twins = bodiesNear(world, shape, x, y).filter((other) => distanceOf(other, x, y) === 0);
    return [need, shape, x, y, twins.filter((twin) => twin.serial < collider.serial).length, 0];
  }
  const roster = rosterOf(world, shape);
  return [need, shape, x, y, rankIn(roster, collider), hashOfRoster(roster, collider)];
}

/** Or a tile: a body that only the game moves. */
export function isPlatform(collider: Collider): boolean {
  return collider.body.isStatic && !characterOf(collider);
}

/** The bodies of a shape within `NEARLY` of a place, but for any that has come there unseen. */
export function bodiesNear(world: World, shape: number, x: number, y: number): Collider[] {
  const reach = 2 * NEARLY;
  extent.minX = (x - reach) / PLACE_STEPS;
  extent.minY = (y - reach) / PLACE_STEPS;
  extent.maxX = (x + reach) / PLACE_STEPS;
  extent.maxY = (y + reach) / PLACE_STEPS;
  spot.enclose(extent);
  world.query(spot, near);
  const found: Collider[] = [];
  for (let i = 0; i < near.length; i++) {
    const { collider } = near.at(i);
    const isAlike = distanceOf(collider, x, y) <= NEARLY && shapeOf(collider) === shape;
    if (isAlike && !found.includes(collider)) found.push(collider);
  }
  near.clear();
  return found;
}

/** From a place, in its units, along the axis on which that is further. */
export function distanceOf(collider: Collider, x: number, y: number): number {
  const point = landmarkOf(collider);
  return Math.max(Math.abs(rounded(point.x) - x), Math.abs(rounded(point.y) - y));
}

/** The dynamic body or character that has the same rank here, if this world was built alike. */
export function counterpartOf(world: World, [, shape, , , rank, hash]: Description): Collider | undefined {
  const roster = rosterOf(world, shape);
  const member = roster[rank];
  return member && shapeOf(member) === shape && hashOfRoster(roster, member) === hash ? member : undefined;
}

/** It is the same wherever the body is, and however it is turned. */
export function shapeOf(collider: Collider): number {
  const character = characterOf(collider);
  if (character) return hashOfText(character.settings.shapeName) & SHAPE_MASK;
  const { parts, isSensor } = collider.body;
  const { area, vertices } = firstPartOf(collider.body);
  const [from, to = from] = vertices;
  const edge = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const sizes = [parts.length, vertices.length, rounded(Math.sqrt(area)), rounded(edge)];
  return (hashOfIntegers(sizes) & SHAPE_MASK) | (isSensor ? SENSOR : 0);
}

/** A point on the body. Unlike its position, a corner cannot lie outside it, and shows how it is turned. */
function landmarkOf(collider: Collider): Readonly<Vector> {
  return characterOf(collider) ?? firstPartOf(collider.body).vertices[0];
}

/** The very first of a compound body is only its hull. */
function firstPartOf(body: Matter.Body): Matter.Body {
  return body.parts.length > 1 ? body.parts[1] : body;
}

function rounded(length: number): number {
  const steps = Math.floor(length * PLACE_STEPS + ROUNDING_OFFSET);
  return Math.abs(steps) < FARTHEST ? steps : 0;
}

/** It has sensors and solids alike, since nothing tells us when one becomes the other. */
export function rosterOf(world: World, shape: number): Roster {
  const { engine, outlineRevision } = world;
  const listed = allBodies(engine);
  let known = rosters.get(listed);
  if (known?.outlineRevision !== outlineRevision) {
    rosters.set(listed, (known = { outlineRevision, byShape: groupByShape(world.bodies.all()) }));
  }
  return known.byShape.get(shape & ~SENSOR) ?? none;
}

function groupByShape(colliders: Collider[]): Map<number, Roster> {
  const groups = new Map<number, Collider[]>();
  for (const collider of colliders.sort((a, b) => a.serial - b.serial)) {
    const shape = shapeOf(collider) & ~SENSOR;
    const group = groups.get(shape);
    if (group) group.push(collider);
    else groups.set(shape, [collider]);
  }
  return groups;
}

/** Never 0. Characters often look alike, so where one was made shows whether they came in the same order. */
function hashOfRoster(roster: Roster, member: Collider): number {
  const madeAt = member instanceof CharacterCollider ? member.madeAt : undefined;
  return hashOf([roster.length, madeAt?.x ?? 0, madeAt?.y ?? 0]) | 1;
}

/** How many of them are older. */
function rankIn(roster: Roster, { serial }: Collider): number {
  let low = 0;
  for (let high = roster.length; low < high;) {
    const middle = (low + high) >> 1;
    if (roster[middle].serial < serial) low = middle + 1;
    else high = middle;
  }
  return low;
}
