import { List } from '../../geometry/List.js';
import type { Collider } from '../../world/Collider.js';
import type { Shape } from '../../world/Shape.js';
import { Region } from '../../world/StillGrid.js';
import type { World } from '../../world/World.js';
import { characterOf } from '../CharacterCollider.js';
import { compareNames, hashOfName, isKeyed, Need, type BodyName } from './BodyName.js';
import { describe, enclosePlace } from './describe.js';

/** It remembers at least this many names, and at most twice as many. A body that moves has a new one each step. */
const GENERATION = 2 ** 14;

const namers = /* @__PURE__ */ new WeakMap<World, Namer>();
const moving = /* @__PURE__ */ new List<Shape>();

export function namerOf(world: World): Namer {
  let namer = namers.get(world);
  if (!namer) namers.set(world, (namer = new Namer(world)));
  return namer;
}

/** A name that was given to a body. */
export interface Naming {
  readonly name: BodyName;
  readonly hash: number;
  /** Weakly held, since a game that rolls back keeps its bodies, and any other need not. */
  readonly collider: WeakRef<Collider>;
  readonly serial: number;
  readonly isSensor: boolean;
  /** For a body that has never moved: the name holds until something changes here. */
  readonly place: Region | undefined;
}

/** Names the bodies of one world. It remembers its latest names, to know a body that has since moved or left. */
export class Namer {
  private newer = new Map<number, Naming>();
  private older = new Map<number, Naming>();
  private readonly latest = new WeakMap<Collider, Naming>();

  constructor(private readonly world: World) {}

  /** `need` is for a body that is in the world. */
  nameOf(collider: Collider, need: Need): BodyName {
    // It may be moving for the first time.
    this.world.lookAt(collider);
    const { key } = collider;
    if (!collider.present) need = Need.Gone;
    else if (key !== undefined) return [need, key];

    let naming = this.latest.get(collider);
    if (naming?.name[0] !== need || !this.stillFits(naming, collider)) {
      const name: BodyName = key === undefined ? describe(this.world, collider, need) : [need, key];
      naming = {
        name,
        hash: hashOfName(name),
        collider: naming?.collider ?? new WeakRef(collider),
        serial: collider.serial,
        isSensor: collider.body.isSensor,
        place: this.placeToWatch(collider, name),
      };
      this.latest.set(collider, naming);
    }
    if (this.newer.size === GENERATION) [this.older, this.newer] = [this.newer, new Map()];
    this.newer.set(naming.hash, naming);
    return naming.name;
  }

  recall(name: BodyName): Naming | undefined {
    const hash = hashOfName(name);
    const naming = this.newer.get(hash) ?? this.older.get(hash);
    return naming && (naming.name === name || compareNames(naming.name, name) === 0) ? naming : undefined;
  }

  /** The body that a name is sure to stand for, if that can be told without a search. */
  findUnchanged(naming: Naming): Collider | undefined {
    const collider = this.world.bodies.find(naming.serial);
    // After `restoreWorld`, another may have that serial.
    const isSame = collider !== undefined && this.latest.get(collider) === naming;
    return isSame && this.stillFits(naming, collider) ? collider : undefined;
  }

  /** Whether the body is sure to have that name now. Most are tiles, and this spares a search for their twins. */
  private stillFits({ place, isSensor }: Naming, { body }: Collider): boolean {
    if (!place || !body.isStatic || body.isSensor !== isSensor) return false;
    return this.world.still.renew(place) && !this.isVisited(place);
  }

  private placeToWatch(collider: Collider, name: BodyName): Region | undefined {
    if (isKeyed(name) || !collider.present || collider.mobile || characterOf(collider)) return undefined;
    const place = new Region();
    enclosePlace(place, name[2], name[3]);
    this.world.still.fill(place);
    // Only its revision is wanted, and its shapes would keep their bodies from being collected.
    place.shapes.clear();
    return this.isVisited(place) ? undefined : place;
  }

  private isVisited(place: Region): boolean {
    this.world.moving.query(place, moving);
    const isVisited = moving.length > 0;
    moving.clear();
    return isVisited;
  }
}
