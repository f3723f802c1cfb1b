// Finds the bodies that a snapshot names, or refuses it. Nothing here changes a character or the world.
import { fail, show } from '../../core/errors.js';
import type { Collider } from '../../world/Collider.js';
import type { World } from '../../world/World.js';
import { isKeyed, Need, type BodyName, type Description, type Found, type Keyed } from './BodyName.js';
import { bodiesNear, counterpartOf, distanceOf, NEARLY, PLACE_STEPS, rosterOf, shapeOf } from './describe.js';
import { namerOf } from './Namer.js';

interface Search {
  /** Completes "Cannot …". */
  readonly doing: string;
  /** Its moving bodies have just been read. */
  readonly world: World;
  /** The character that is being restored, which no name may stand for. */
  readonly self?: Collider;
}

export function findNamed(search: Search, names: readonly BodyName[]): Found {
  const found = new Array<Collider | undefined>(names.length);
  for (let i = 0; i < names.length; i++) {
    const name = names[i];
    const collider = isKeyed(name) ? findKeyed(search, name) : findDescribed(search, name);
    const isTaken =
      collider !== undefined && (collider === search.self || (i > 0 && found.includes(collider)));
    if (isTaken && name[0] === Need.Required) refuseTaken(search, name, collider);
    found[i] = isTaken ? undefined : collider;
  }
  return found;
}

function findKeyed({ doing, world }: Search, name: Keyed): Collider | undefined {
  const [need, key] = name;
  const holders = world.bodies.keys.holdersOf(key);
  if (holders.length > 1) {
    fail(doing, `${holders.length} bodies in this world have the key ${show(key)}`, 'Give each its own.');
  }
  if (holders.length === 0 && need === Need.Required) {
    fail(
      doing,
      `no body in this world has the key ${show(key)}`,
      'Add that body, and give it its key with setKey, before you restore.',
    );
  }
  if (need !== Need.Gone) return holders[0];
  const namer = namerOf(world);
  return current(world, namer.bearerOf(name) ?? namer.recall(name)?.deref()) ?? holders[0];
}

function findDescribed(search: Search, name: Description): Collider | undefined {
  const { world, self } = search;
  const namer = namerOf(world);
  const need = name[0];
  const bearer = current(world, namer.bearerOf(name));
  if (bearer && (bearer.present || need === Need.Gone)) return bearer;

  // The snapshot is a copy, or is of another engine, or its body has left and another may have replaced it.
  const [, shape, x, y, , roster] = name;
  const recalled = namer.recall(name);
  const former = bearer ?? current(world, recalled?.deref());
  // Platforms are put back first, so their place is the best witness. Other bodies may be anywhere.
  const isPlatform = roster === 0 && need !== Need.Gone;
  if (!isPlatform && former?.present && former !== self) return former;
  const inPlace = findInPlace(search, name, bodiesNear(world, shape, x, y));
  // One that was moved or removed here, and not put back, is no mismatch.
  if (inPlace || bearer || recalled || need === Need.Gone) return inPlace ?? former;

  // It may have been put in its place without ever having been seen to move.
  const found =
    findInPlace(search, name, rosterOf(world, shape)) ??
    (isPlatform ? undefined : counterpartOf(world, name));
  if (!found && need === Need.Required) refuseUnmatched(search, name, 'and no body here matches it');
  return found;
}

function findInPlace(
  { world, self }: Search,
  name: Description,
  candidates: readonly Collider[],
): Collider | undefined {
  const [, shape, x, y, rank, roster] = name;
  const distance = (collider: Collider): number => distanceOf(collider, x, y);
  const reach = roster === 0 ? NEARLY : 0;
  const there = candidates.filter(
    (collider) => collider !== self && distance(collider) <= reach && shapeOf(collider) === shape,
  );
  if (roster === 0) return there.sort((a, b) => distance(a) - distance(b) || a.serial - b.serial)[rank];
  return there.length > 1 ? there.find((collider) => collider === counterpartOf(world, name)) : there[0];
}

/** After `restoreWorld`, a body that is added again may have a new collider. */
function current(world: World, collider: Collider | undefined): Collider | undefined {
  return !collider || collider.present ? collider : (world.bodies.colliderOf(collider.body) ?? collider);
}

function refuseTaken(search: Search, name: BodyName, collider: Collider): never {
  const which =
    collider === search.self ? "this character's own body" : 'a body that it also names otherwise';
  if (!isKeyed(name)) refuseUnmatched(search, name, `and here that is ${which}`);
  fail(
    search.doing,
    `the key ${show(name[1])} belongs to ${which}`,
    'Give each body the same key on every engine.',
  );
}

function refuseUnmatched({ doing }: Search, [, , x, y]: Description, problem: string): never {
  const place = show({ x: Math.round(x / PLACE_STEPS), y: Math.round(y / PLACE_STEPS) });
  fail(
    doing,
    `the snapshot names a body with no key, at ${place}, ${problem}`,
    'Put the level back as it was first, or give that body the same key on every engine with setKey.',
  );
}
