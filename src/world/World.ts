import type Matter from 'matter-js';
import { none } from '../core/none.js';
import { undoAll, type Undo } from '../core/undo.js';
import { Bounds } from '../geometry/Bounds.js';
import { List } from '../geometry/List.js';
import type { Pose } from '../geometry/Pose.js';
import { BodyList } from './BodyList.js';
import { CharacterGrid, type DrivenCollider } from './CharacterGrid.js';
import type { Collider } from './Collider.js';
import { Grid } from './Grid.js';
import { BodyCollider, type Reading } from './matter/BodyCollider.js';
import { Watchlist } from './matter/Watchlist.js';
import { PoseHistory } from './PoseHistory.js';
import { ReadingArchive } from './ReadingArchive.js';
import type { Shape } from './Shape.js';
import { StillGrid } from './StillGrid.js';

/** Up to this many bodies, checking them all costs less than a ray does, so every query does it. */
const SMALL_WORLD = 128;

const worlds = /* @__PURE__ */ new WeakMap<Matter.Engine, World>();

export function worldOf(engine: Matter.Engine): World {
  let world = worlds.get(engine);
  if (!world) worlds.set(engine, (world = new World(engine)));
  return world;
}

/** An index of one engine's bodies, kept up to date by comparing, since Matter announces no moves. */
export class World {
  readonly still = new StillGrid();
  readonly moving = new Grid();
  readonly characters = new CharacterGrid();
  readonly bodies: BodyList;
  /** Rises when a body other than a character is added or removed. */
  levelRevision = 0;
  /** Rises when a body's outline changes. */
  outlineRevision = 0;
  /** Counts the times the bodies have been looked at. */
  looks = 0;
  /** Holds all the static bodies that have moved in the step being taken, if any has. */
  platformMotion: Bounds | undefined = undefined;
  /** Those bodies, in no set order. */
  readonly movedPlatforms = new List<Collider>();

  /** Each body other than a character is in one of these two. */
  private readonly watched = new Watchlist();
  readonly mobile = new Set<BodyCollider>();
  private readonly readings = new ReadingArchive((collider, reading) => this.reread(collider, reading));
  private histories = new Set<PoseHistory>();
  private refreshedAtTime = NaN;

  constructor(readonly engine: Matter.Engine) {
    this.bodies = new BodyList(engine, this);
  }

  /** Reads every body. */
  look(): void {
    this.lookAtMobile();
    const { watched } = this;
    // One that has changed leaves the list, and another takes its place.
    for (let i = watched.nextChanged(0); i >= 0; i = watched.nextChanged(i))
      this.follow(watched.colliders[i]);
  }

  /** Reads the bodies that are known to move, at a cost that does not grow with the rest. */
  lookAtMobile(): void {
    this.looks++;
    this.bodies.read();
    if (this.mobile.size > 0) this.mobile.forEach(this.lookAt, this);
  }

  lookAt(collider: Collider | undefined): void {
    if (collider instanceof BodyCollider && collider.present && collider.hasChanged()) this.follow(collider);
  }

  /** Readies the index for a query between steps. In a large world, only the first reads every body. */
  refresh(): void {
    const { timestamp } = this.engine.timing;
    const isSmall = this.watched.colliders.length + this.mobile.size <= SMALL_WORLD;
    if (isSmall || timestamp !== this.refreshedAtTime) this.look();
    else this.bodies.read();
    this.refreshedAtTime = timestamp;
  }

  /** For a step that the engine's clock does not show: the next query reads every body again. */
  expectChanges(): void {
    this.refreshedAtTime = NaN;
  }

  query(bounds: Bounds, found: List<Shape>): void {
    this.still.query(bounds, found);
    this.moving.query(bounds, found);
    this.characters.query(bounds, found);
  }

  /** Adds a character's body to the Matter world. */
  addCharacter<C extends DrivenCollider>(create: (serial: number) => C): C {
    // Listing the bodies again for each of a crowd would take quadratic time.
    if (this.bodies.mayHaveChanged || this.engine.timing.timestamp !== this.refreshedAtTime) this.refresh();
    return this.bodies.add(create);
  }

  startHistory(): PoseHistory {
    const history = new PoseHistory();
    for (const collider of this.mobile) history.rebase(collider);
    this.histories.add(history);
    return history;
  }

  endHistory(history: PoseHistory): void {
    this.histories.delete(history);
  }

  /** Takes what has moved since `history` as the motion of the coming step. */
  showMotionSince(history: PoseHistory): void {
    this.platformMotion = undefined;
    this.movedPlatforms.clear();
    history.poses.forEach(this.showMotion, this);
  }

  /** Takes the index as it stands. To look first would make a run that is saved differ from one that is not. */
  save(): Undo {
    const { looks, refreshedAtTime } = this;
    const histories = [...this.histories];
    // The histories come before the readings, since a collider's bounds cover its pose in one.
    return undoAll([
      this.bodies.save(),
      ...histories.map((history) => history.save()),
      this.readings.save(this.bodies.departed ?? none),
      () => {
        this.histories = new Set(histories);
        this.looks = looks;
        this.refreshedAtTime = refreshedAtTime;
      },
    ]);
  }

  /** For `BodyList`: a body has come into the world. */
  enter(collider: Collider): void {
    if (!(collider instanceof BodyCollider)) return this.characters.noteMove(collider as DrivenCollider);
    this.readings.enter(collider);
    if (!collider.readPose()) collider.readOutline();
    this.levelRevision++;
    if (collider.mobile || !collider.body.isStatic) this.makeMobile(collider);
    else this.watched.add(collider);
    this.file(collider);
  }

  /** For `BodyList`: a body has left the world. */
  leave(collider: Collider): void {
    if (!(collider instanceof BodyCollider)) {
      this.characters.catchUp();
      return this.characters.remove(collider.shapes[0]);
    }
    this.unfile(collider);
    this.levelRevision++;
    collider.lastPose = undefined;
    this.readings.leave(collider);
    this.unwatch(collider);
    for (const history of this.histories) history.poses.delete(collider);
  }

  /** Counts a body as one that moves, and as having just done so. */
  noteMove(collider: BodyCollider): void {
    if (!collider.mobile) {
      this.unfile(collider);
      this.watched.remove(collider);
      this.makeMobile(collider);
      this.file(collider);
    }
    collider.movedAt = this.looks;
  }

  /** The way that a body has come since the last step was no motion. */
  noteTeleport(collider: Collider): void {
    if (collider instanceof BodyCollider && collider.mobile) this.makeMobile(collider);
  }

  private follow(collider: BodyCollider): void {
    this.noteMove(collider);
    if (!collider.readPose()) {
      this.unfile(collider);
      collider.readOutline();
      this.outlineRevision++;
      // A new outline is no motion, so it carries nobody.
      this.makeMobile(collider);
    }
    this.file(collider);
  }

  /** Its motion counts from its present pose. */
  private makeMobile(collider: BodyCollider): void {
    this.readings.noteChange(collider);
    collider.mobile = true;
    this.mobile.add(collider);
    for (const history of this.histories) history.rebase(collider);
  }

  private reread(collider: BodyCollider, reading: Reading): void {
    if (collider.shapes !== reading.shapes) this.outlineRevision++;
    const changesPlace = !collider.mobile || !reading.mobile || collider.shapes !== reading.shapes;
    if (changesPlace) {
      this.unfile(collider);
      this.unwatch(collider);
    }
    collider.restore(reading);
    if (!collider.mobile) this.watched.add(collider);
    else if (changesPlace) this.mobile.add(collider);
    this.file(collider);
  }

  private unwatch(collider: BodyCollider): void {
    if (!this.mobile.delete(collider)) this.watched.remove(collider);
  }

  private showMotion(before: Pose, collider: BodyCollider): void {
    const hasMoved = !before.equals(collider.pose);
    if (!hasMoved && !collider.lastPose) return;
    collider.lastPose = hasMoved ? before : undefined;
    this.file(collider);
    if (!hasMoved || !collider.body.isStatic) return;
    this.movedPlatforms.push(collider);
    const all = (this.platformMotion ??= new Bounds());
    for (const { minX, minY, maxX, maxY } of collider.shapes) {
      all.minX = Math.min(all.minX, minX);
      all.minY = Math.min(all.minY, minY);
      all.maxX = Math.max(all.maxX, maxX);
      all.maxY = Math.max(all.maxY, maxY);
    }
  }

  private file(collider: BodyCollider): void {
    const { shapes } = collider;
    for (let i = 0; i < shapes.length; i++) {
      shapes[i].place();
      this.gridOf(collider).update(shapes[i]);
    }
  }

  private unfile(collider: BodyCollider): void {
    for (const shape of collider.shapes) this.gridOf(collider).remove(shape);
  }

  private gridOf(collider: BodyCollider): Grid {
    return collider.mobile ? this.moving : this.still;
  }
}
