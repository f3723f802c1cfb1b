import { List } from '../../geometry/List.js';
import type { Collider } from '../../world/Collider.js';
import { keyOf } from '../../world/keys.js';
import type { Shape } from '../../world/Shape.js';
import type { World } from '../../world/World.js';
import { compareNames, Need, type BodyName } from './BodyName.js';
import { describe, isPlatform } from './describe.js';

/** It recalls at least this many names, and at most twice as many. A body that moves has a new one each step. */
const GENERATION = 2 ** 14;

const namers = /* @__PURE__ */ new WeakMap<World, Namer>();
const moving = /* @__PURE__ */ new List<Shape>();

export function namerOf(world: World): Namer {
  let namer = namers.get(world);
  if (!namer) namers.set(world, (namer = new Namer(world)));
  return namer;
}

/** The latest name that a body was given. */
interface Naming {
  readonly name: BodyName;
  readonly text: string;
  /** Weakly held, since a game that rolls back keeps its bodies, and any other need not. */
  readonly collider: WeakRef<Collider>;
  readonly isSensor: boolean;
  /** Its `stillnessOf` when the name was last known to fit. */
  stillness: number;
}

/** Names the bodies of one world, and remembers whom it named, to know a body that has since moved or left. */
export class Namer {
  private latest = new WeakMap<Collider, Naming>();
  /** By the very array, so for as long as a snapshot holds it. */
  private readonly bearers = new WeakMap<BodyName, Collider>();
  /** By text, for copies of snapshots. */
  private newer = new Map<string, WeakRef<Collider>>();
  private older = new Map<string, WeakRef<Collider>>();

  constructor(private readonly world: World) {}

  /** `need` is for a body that is in the world. */
  nameOf(collider: Collider, need: Need): BodyName {
    // It may be moving for the first time.
    this.world.lookAt(collider);
    const key = keyOf(collider.body);
    if (!collider.present) need = Need.Gone;
    else if (key !== undefined) return [need, key];

    // Most are tiles, and this spares a search for their twins.
    const stillness = this.stillnessOf(collider);
    const latest = this.latest.get(collider);
    const isSameSort = latest?.name[0] === need && latest.isSensor === collider.body.isSensor;
    if (isSameSort && latest.stillness === stillness) return latest.name;

    const name: BodyName = key === undefined ? describe(this.world, collider, need) : [need, key];
    const naming = isSameSort && compareNames(latest.name, name) === 0 ? latest : this.give(name, collider);
    naming.stillness = stillness;
    this.remember(naming);
    return naming.name;
  }

  /** The body that it gave this very name to. */
  bearerOf(name: BodyName): Collider | undefined {
    return this.bearers.get(name);
  }

  /** The body that it last gave an equal name to, if that was not long ago. */
  recall(name: BodyName): WeakRef<Collider> | undefined {
    const text = JSON.stringify(name);
    return this.newer.get(text) ?? this.older.get(text);
  }

  private give(name: BodyName, collider: Collider): Naming {
    const naming = {
      name,
      text: JSON.stringify(name),
      collider: this.latest.get(collider)?.collider ?? new WeakRef(collider),
      isSensor: collider.body.isSensor,
      stillness: NaN,
    };
    this.latest.set(collider, naming);
    this.bearers.set(name, collider);
    return naming;
  }

  private remember({ text, collider }: Naming): void {
    if (this.newer.size === GENERATION) {
      [this.older, this.newer] = [this.newer, new Map()];
      // So that a tile which is still being named is remembered anew.
      this.latest = new WeakMap();
    }
    this.newer.set(text, collider);
  }

  /** While this stays equal, a body has its place and its twins. It is NaN if it moves, or one that does is on it. */
  private stillnessOf(collider: Collider): number {
    if (!collider.present || collider.mobile || !isPlatform(collider)) return NaN;
    if (collider.shapes.length > 0) this.world.moving.query(collider.shapes[0], moving);
    const isVisited = moving.length > 0;
    moving.clear();
    return isVisited ? NaN : this.world.still.revision;
  }
}
