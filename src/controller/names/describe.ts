// What tells one body with no key from another.
import type Matter from 'matter-js';
import { hashOf, hashOfIntegers, hashOfText } from '../../core/hash.js';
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
/** Not a half, so that the round numbers of level design never lie where the last bit tips the rounding. */
const ROUNDING_OFFSET = Math.SQRT2 - 1;
/** Up to here, places can be added and subtracted exactly. */
const FARTHEST = 2 ** 52;

/** Three bytes on the wire. Two bodies are mistaken only if they are also in one place, or of one rank. */
const SHAPE_MASK = 2 ** 21 - 1;

/** The characters of a world, or all its other bodies, oldest first. */
type Roster = readonly Collider[];

/** By Matter's list of bodies, which is replaced whenever one comes or goes. */
const rosters = /* @__PURE__ */ new WeakMap<readonly Matter.Body[], readonly Roster[]>();
const extent = /* @__PURE__ */ new Extent();
const spot = /* @__PURE__ */ new Bounds();
const near = /* @__PURE__ */ new List<Shape>();

export function describe(world: World, collider: Collider, need: Need): Description {
  const shape = shapeOf(collider);
  const point = landmarkOf(collider);
  const x = rounded(point.x);
  const y = rounded(point.y);
  if (need === Need.Gone) return [need, shape, x, y, 0, 0];
  const isCharacter = collider instanceof CharacterCollider;
  if (collider.body.isStatic && !isCharacter) {
    return [need, shape, x, y, rankIn(bodiesAt(world, shape, x, y), collider), 0];
  }
  const roster = rostersOf(world)[Number(isCharacter)];
  return [need, shape, x, y, rankIn(roster, collider), hashOfRoster(roster, collider)];
}

/** Makes `bounds` a little larger than a description's place. */
export function enclosePlace(bounds: Bounds, x: number, y: number): void {
  extent.minX = x / PLACE_STEPS - 1;
  extent.minY = y / PLACE_STEPS - 1;
  extent.maxX = x / PLACE_STEPS + 1;
  extent.maxY = y / PLACE_STEPS + 1;
  bounds.enclose(extent);
}

/** The bodies of a shape that are in a place, oldest first. */
export function bodiesAt(world: World, shape: number, x: number, y: number): Collider[] {
  enclosePlace(spot, x, y);
  world.query(spot, near);
  const found: Collider[] = [];
  for (let i = 0; i < near.length; i++) {
    const { collider } = near.at(i);
    const point = landmarkOf(collider);
    const isThere = rounded(point.x) === x && rounded(point.y) === y;
    if (isThere && shapeOf(collider) === shape && !found.includes(collider)) found.push(collider);
  }
  near.clear();
  return found.length > 1 ? found.sort(byAge) : found;
}

/** The dynamic body or character that has the same rank here, if this world was built alike. */
export function counterpartOf(world: World, [, shape, , , rank, hash]: Description): Collider | undefined {
  return rostersOf(world).find(
    (roster) =>
      roster[rank] && shapeOf(roster[rank]) === shape && hashOfRoster(roster, roster[rank]) === hash,
  )?.[rank];
}

/** It is the same wherever the body is, and however it is turned. */
function shapeOf(collider: Collider): number {
  const character = characterOf(collider);
  if (character) return hashOfText(character.settings.shapeName) & SHAPE_MASK;
  const { parts, isSensor } = collider.body;
  const { area, vertices } = firstPartOf(collider.body);
  const [from, to = from] = vertices;
  const edge = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const sizes = [parts.length, vertices.length, rounded(Math.sqrt(area)), rounded(edge), Number(isSensor)];
  return hashOfIntegers(sizes) & SHAPE_MASK;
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

function rostersOf({ engine, bodies }: World): readonly Roster[] {
  const listed = allBodies(engine);
  let known = rosters.get(listed);
  if (!known) {
    const all = [...new Set(listed)].map((body) => bodies.colliderOf(body)!).sort(byAge);
    known = [all.filter((each) => !characterOf(each)), all.filter(characterOf)];
    rosters.set(listed, known);
  }
  return known;
}

/** Never 0. Characters often look alike, so where one was made shows whether they came in the same order. */
function hashOfRoster(roster: Roster, member: Collider): number {
  const madeAt = member instanceof CharacterCollider ? member.madeAt : undefined;
  return hashOf([roster.length, madeAt?.x ?? 0, madeAt?.y ?? 0]) | 1;
}

/** How many of these, which are oldest first, are older. */
function rankIn(colliders: readonly Collider[], { serial }: Collider): number {
  let low = 0;
  for (let high = colliders.length; low < high;) {
    const middle = (low + high) >> 1;
    if (colliders[middle].serial < serial) low = middle + 1;
    else high = middle;
  }
  return low;
}

function byAge(a: Collider, b: Collider): number {
  return a.serial - b.serial;
}
