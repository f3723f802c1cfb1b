import Matter from 'matter-js';
import { Extent, type Box } from '../geometry/Box.js';
import type { List } from '../geometry/List.js';
import { Vec } from '../geometry/Vector.js';
import { BodyCollider } from './BodyCollider.js';
import type { Collider } from './Collider.js';
import { CharacterGrid } from './CharacterGrid.js';
import { Grid } from './Grid.js';
import type { Shape } from './Shape.js';
import { Watchlist } from './Watchlist.js';

/** Up to this many bodies, checking them all costs less than a ray does, so every query does it. */
const SMALL_WORLD = 128;

const worlds = new WeakMap<Matter.Engine, World>();

export function worldOf(engine: Matter.Engine): World {
  let world = worlds.get(engine);
  if (!world) worlds.set(engine, (world = new World(engine)));
  return world;
}

/** An index of one engine's bodies, kept up to date by comparing, since Matter announces no moves. */
export class World {
  /** Bodies that have never moved. What is found here holds until `stillRevision` rises. */
  readonly still = new Grid();
  readonly moving = new Grid();
  readonly characters = new CharacterGrid();
  stillRevision = 0;
  /** Rises when a body other than a character is added or removed. */
  listRevision = 0;
  /** Counts the times the bodies have been looked at. */
  looks = 0;
  /** The last look whose motion has been forgotten. */
  settledAt = 0;
  /** The bodies that have ever moved. */
  mobile: BodyCollider[] = [];

  /** Outlives a body's removal, so that one put back by a rollback keeps its serial. */
  private readonly known = new WeakMap<Matter.Body, Collider>();
  private readonly bySerial = new Map<number, Collider>();
  private watched = new Watchlist([]);
  private listed: readonly Matter.Body[] = [];
  private readonly extent = new Extent();
  private readonly scratch = new Vec();
  private nextSerial = 0;
  private lookedAtTime = NaN;
  private expectedCount = -1;

  constructor(readonly engine: Matter.Engine) {}

  /** Reads every body. */
  look(): void {
    this.lookAtMobile();
    const { watched } = this;
    for (let i = watched.nextChanged(0); i >= 0; i = watched.nextChanged(i + 1))
      this.lookAt(watched.colliders[i]);
  }

  /** Readies the index for a query between steps. In a large world, only the first reads every body. */
  refresh(): void {
    const { timestamp } = this.engine.timing;
    if (this.watched.colliders.length + this.mobile.length <= SMALL_WORLD || timestamp !== this.lookedAtTime)
      this.look();
    else this.readList();
    this.lookedAtTime = timestamp;
  }

  /** Takes present poses as the start of the next step's motion. */
  forgetMotion(): void {
    this.settledAt = this.looks;
    const { mobile } = this;
    for (let i = 0; i < mobile.length; i++) {
      const collider = mobile[i];
      if (collider.movedAt === 0) continue;
      collider.movedAt = 0;
      collider.lastPose.copy(collider.pose);
      this.place(collider);
    }
  }

  /** Reads the bodies that are known to move, at a cost that does not grow with the rest. */
  lookAtMobile(): void {
    this.looks++;
    this.readList();
    const { mobile } = this;
    for (let i = 0; i < mobile.length; i++) this.lookAt(mobile[i]);
  }

  lookAt(collider: Collider | undefined): void {
    if (collider instanceof BodyCollider && collider.hasChanged()) this.follow(collider);
  }

  query(box: Box, found: List<Shape>): void {
    this.still.query(box, found);
    this.moving.query(box, found);
    this.characters.query(box, found);
  }

  colliderOf(body: Matter.Body): Collider | undefined {
    return this.known.get(body);
  }

  find(serial: number): Collider | undefined {
    return this.bySerial.get(serial);
  }

  /** Adds a character's body to the Matter world. Its collider is placed by its owner, never read. */
  addCharacter<C extends Collider>(create: (serial: number) => C): C {
    const { world } = this.engine;
    // Listing the bodies again for each of a crowd would take quadratic time.
    const onlyCharactersAdded = world.bodies.length + world.composites.length === this.expectedCount;
    if (!onlyCharactersAdded || this.engine.timing.timestamp !== this.lookedAtTime) this.refresh();
    const collider = create(this.nextSerial++);
    this.known.set(collider.body, collider);
    this.enter(collider);
    Matter.Composite.add(world, collider.body);
    this.expectedCount = world.bodies.length + world.composites.length;
    return collider;
  }

  removeCharacter(collider: Collider): void {
    this.known.delete(collider.body);
    this.characters.catchUp();
    if (collider.present) this.leave(collider);
    this.listed = [];
    this.expectedCount--;
    Matter.Composite.remove(this.engine.world, collider.body, true);
  }

  /** Files a collider's shapes at its pose. */
  place(collider: Collider): void {
    const grid = this.gridOf(collider);
    const { shapes } = collider;
    for (let i = 0; i < shapes.length; i++) {
      shapes[i].place(this.extent);
      if (collider.present) grid.update(shapes[i]);
    }
    if (grid === this.still) this.stillRevision++;
  }

  /** Notices bodies that were added or removed. Matter makes a new array whenever that happens. */
  readList(): void {
    const listed = Matter.Composite.allBodies(this.engine.world);
    if (listed !== this.listed) this.relist(listed);
  }

  private relist(listed: readonly Matter.Body[]): void {
    this.listed = listed;
    const look = ++this.looks;
    const bodies: BodyCollider[] = [];
    const revision = this.listRevision;
    for (const body of listed) {
      let collider = this.known.get(body);
      if (!collider) this.known.set(body, (collider = new BodyCollider(body, this.nextSerial++)));
      if (collider.seenAt === look) continue;
      collider.seenAt = look;
      if (!collider.present) this.enter(collider);
      if (collider instanceof BodyCollider) bodies.push(collider);
    }
    for (const collider of this.bySerial.values()) if (collider.seenAt !== look) this.leave(collider);
    // Characters come and go without changing these.
    if (revision === this.listRevision) return;
    this.mobile = bodies.filter((collider) => collider.mobile);
    this.watched = new Watchlist(bodies.filter((collider) => !collider.mobile));
  }

  private enter(collider: Collider): void {
    if (collider instanceof BodyCollider) {
      if (!collider.readPose()) collider.readOutline();

      collider.mobile ||= !collider.body.isStatic;
      this.listRevision++;
    }
    collider.present = true;
    collider.movedAt = 0;
    collider.lastPose.copy(collider.pose);
    this.bySerial.set(collider.serial, collider);
    this.place(collider);
  }

  private leave(collider: Collider): void {
    this.unfile(collider);
    collider.present = false;
    this.bySerial.delete(collider.serial);
    if (collider instanceof BodyCollider) this.listRevision++;
  }

  private follow(collider: BodyCollider): void {
    if (!collider.mobile) {
      this.unfile(collider);
      collider.mobile = true;
      this.mobile.push(collider);
    }
    if (!collider.readPose(this.scratch)) {
      this.unfile(collider);
      collider.readOutline();
    }
    collider.movedAt = this.looks;
    this.place(collider);
  }

  private unfile(collider: Collider): void {
    const grid = this.gridOf(collider);
    for (const shape of collider.shapes) grid.remove(shape);
    if (grid === this.still) this.stillRevision++;
  }

  private gridOf(collider: Collider): Grid {
    if (!(collider instanceof BodyCollider)) return this.characters;
    return collider.mobile ? this.moving : this.still;
  }
}
