// Finds the bodies that a snapshot names, or refuses it. Nothing here changes a character or a body.
import { fail, show } from '../../core/errors.js';
import type { Collider } from '../../world/Collider.js';
import { holdersOf } from '../../world/keys.js';
import type { World } from '../../world/World.js';
import { isKeyed, Need, type BodyName, type Description, type Found, type Keyed } from './BodyName.js';
import { bodiesAt, counterpartOf, PLACE_STEPS } from './describe.js';
import { namerOf } from './Namer.js';

const DOING = 'restore a controller';

/** `self` is the character that is being restored. */
export function findNamed(world: World, self: Collider, names: readonly BodyName[]): Found {
  const found: (Collider | undefined)[] = [];
  for (const name of names) {
    const collider = isKeyed(name) ? findKeyed(world, name) : findDescribed(world, self, name);
    const isTaken = collider !== undefined && (collider === self || found.includes(collider));
    if (isTaken && name[0] === Need.Required) refuseTaken(name, collider === self);
    found.push(isTaken ? undefined : collider);
  }
  return found;
}

function findKeyed(world: World, name: Keyed): Collider | undefined {
  const [need, key] = name;
  const holders = holdersOf(world.engine, key);
  if (holders.length > 1) {
    fail(DOING, `${holders.length} bodies in this world have the key ${show(key)}`, 'Give each its own.');
  }
  if (holders.length === 0 && need === Need.Required) {
    fail(
      DOING,
      `no body in this world has the key ${show(key)}`,
      'Add that body, and give it its key with setKey, before you restore.',
    );
  }
  const former = need === Need.Gone ? namerOf(world).recall(name)?.collider.deref() : undefined;
  return former ? current(world, former) : holders[0] && world.bodies.colliderOf(holders[0]);
}

function findDescribed(world: World, self: Collider, name: Description): Collider | undefined {
  const [need, , , , , roster] = name;
  const namer = namerOf(world);
  const remembered = namer.recall(name);
  const former = current(world, remembered?.collider.deref());
  if (former && namer.stillFits(remembered!, former)) return former;

  // Platforms are put back first, so their place is the best witness. Other bodies may be anywhere.
  const isPlatform = roster === 0 && need !== Need.Gone;
  const platform = isPlatform ? findInPlace(world, self, name) : undefined;
  if (platform) return platform;
  if (former?.present && former !== self) return former;
  // One that was removed and not put back is no mismatch. It may have been made again.
  const inPlace = findInPlace(world, self, name);
  if (inPlace || remembered || need === Need.Gone) return inPlace ?? former;

  // It may have been put in its place without ever having been seen to move.
  world.look();
  const found = findInPlace(world, self, name) ?? counterpartOf(world, name);
  if (!found && need === Need.Required) refuseUnmatched(name, 'and no body here matches it');
  return found;
}

function findInPlace(world: World, self: Collider, name: Description): Collider | undefined {
  const [, shape, x, y, rank, roster] = name;
  const there = bodiesAt(world, shape, x, y).filter((collider) => collider !== self);
  if (roster === 0) return there[rank];
  return there.length > 1 ? there.find((collider) => collider === counterpartOf(world, name)) : there[0];
}

/** After `restoreWorld`, a body that is added again may have a new collider. */
function current(world: World, collider: Collider | undefined): Collider | undefined {
  return collider && (world.bodies.colliderOf(collider.body) ?? collider);
}

function refuseTaken(name: BodyName, isSelf: boolean): never {
  const which = isSelf ? "this character's own body" : 'a body that it also names otherwise';
  if (!isKeyed(name)) refuseUnmatched(name, `and here that is ${which}`);
  fail(DOING, `the key ${show(name[1])} belongs to ${which}`, 'Give each body the same key on every engine.');
}

function refuseUnmatched([, , x, y]: Description, problem: string): never {
  const place = show({ x: Math.round(x / PLACE_STEPS), y: Math.round(y / PLACE_STEPS) });
  fail(
    DOING,
    `the snapshot names a body with no key, at ${place}, ${problem}`,
    'Put the level back as it was first, or give that body the same key on every engine with setKey.',
  );
}
