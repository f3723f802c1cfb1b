import type Matter from 'matter-js';
import { ListArchive, type SavedList } from '../core/ListArchive.js';
import { none } from '../core/none.js';
import type { Undo } from '../core/undo.js';
import type { Collider } from './Collider.js';
import { Departed } from './Departed.js';
import { KeyIndex } from './keys.js';
import { BodyCollider } from './matter/BodyCollider.js';
import { addBodies, allBodies, removeBody } from './matter/engine.js';

/** Who is told when a body comes or goes. */
interface Index {
  enter(collider: Collider): void;
  leave(collider: Collider): void;
}

/** Which bodies are in an engine's world, and the collider of each. */
export class BodyList {
  /** Outlives a body's removal, so that one put back by a rollback keeps its serial. */
  private readonly colliders = new WeakMap<Matter.Body, Collider>();
  private readonly bySerial = new Map<number, Collider>();
  readonly keys = new KeyIndex(this.bySerial);
  /** Kept from the first save on. */
  departed: Departed<BodyCollider> | undefined = undefined;
  private nextSerial = 0;
  /** Matter's array as last read, and our copy of it. */
  private source: readonly Matter.Body[] | undefined = undefined;
  private listed: Matter.Body[] = [];
  private countAfterAdding = -1;
  private readonly archive = new ListArchive<Collider>();
  /** The colliders of `listed`, from when they are saved until they change. */
  private saved: SavedList<Collider> | undefined = undefined;

  constructor(
    private readonly engine: Matter.Engine,
    private readonly index: Index,
  ) {}

  /** False if, by the count, nothing has come or gone since the last `add`. */
  get mayHaveChanged(): boolean {
    return this.topCount !== this.countAfterAdding;
  }

  colliderOf(body: Matter.Body): Collider | undefined {
    return this.colliders.get(body);
  }

  find(serial: number): Collider | undefined {
    return this.bySerial.get(serial);
  }

  all(): Collider[] {
    return [...this.bySerial.values()];
  }

  /** Notices the bodies that were added or removed. The others cost one comparison each. */
  read(): void {
    const bodies = allBodies(this.engine);
    if (bodies === this.source) return;
    const { listed } = this;
    const gone: Matter.Body[] = [];
    let old = 0;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      if (body !== listed[old] && this.colliders.get(body)?.present) {
        while (old < listed.length && listed[old] !== body) gone.push(listed[old++]);
      }
      if (body === listed[old]) old++;
      else this.list(body);
    }
    // Last, so that a body which has only changed places never leaves.
    for (const body of [...gone, ...listed.slice(old)]) this.unlist(this.colliders.get(body)!);
    this.source = bodies;
    this.listed = bodies.slice();
    this.saved = undefined;
  }

  /** Adds a body that has a collider of its own kind. */
  add<C extends Collider>(create: (serial: number) => C): C {
    const collider = create(this.nextSerial++);
    const { body } = collider;
    this.listed.push(body);
    collider.listings++;
    this.enter(collider);
    addBodies(this.engine, [body]);
    this.countAfterAdding = this.topCount;
    return collider;
  }

  /** Removes a body that `add` added, and keeps nothing of it. */
  remove(collider: Collider): void {
    const { body } = collider;
    while (collider.present) {
      this.listed.splice(this.listed.lastIndexOf(body), 1);
      this.unlist(collider);
    }
    this.colliders.delete(body);
    this.source = undefined;
    this.countAfterAdding--;
    removeBody(this.engine, body);
  }

  /** For a restore: its body is out of the world, and is to have this collider if it comes back. */
  remember(collider: Collider): void {
    this.colliders.set(collider.body, collider);
  }

  /** Takes the list as last read, so that saving changes nothing. */
  save(): Undo {
    const { nextSerial, countAfterAdding } = this;
    const saved = (this.saved ??= this.archive.save(this.listedColliders()));
    const departed = [...(this.departed ??= new Departed())];
    return () => {
      const known = nextSerial < this.nextSerial ? [...this.bySerial.values(), ...this.departed!] : none;
      if (saved !== this.saved) this.replace(saved.writeTo([]));
      for (const collider of known) if (collider.serial >= nextSerial) this.forget(collider);
      for (const collider of departed) this.remember(collider);
      this.departed = new Departed(departed);
      this.saved = saved;
      this.nextSerial = nextSerial;
      this.countAfterAdding = countAfterAdding;
    };
  }

  private listedColliders(): Collider[] {
    return this.saved?.writeTo([]) ?? this.listed.map((body) => this.colliders.get(body)!);
  }

  /** Those that leave go first, since one that enters may have the same serial. */
  private replace(colliders: Collider[]): void {
    const before = this.listedColliders();
    const entering = colliders.filter((collider) => collider.listings++ === 0);
    for (const collider of before) this.unlist(collider);
    for (const collider of entering) this.enter(collider);
    this.listed = colliders.map(({ body }) => body);
    this.source = undefined;
  }

  /** Its body was first met in steps that are being undone, so it is new if it comes again. */
  private forget(collider: Collider): void {
    if (this.colliders.get(collider.body) === collider) this.colliders.delete(collider.body);
  }

  private get topCount(): number {
    const { bodies, composites } = this.engine.world;
    return bodies.length + composites.length;
  }

  private list(body: Matter.Body): void {
    let collider = this.colliders.get(body);
    if (!collider || this.hasLostSerial(collider)) collider = new BodyCollider(body, this.nextSerial++);
    if (collider.listings++ === 0) this.enter(collider);
  }

  /** A restore cannot forget a collider that left long before it, so its serial may have been given back. */
  private hasLostSerial(collider: Collider): boolean {
    if (collider.present || !(collider instanceof BodyCollider)) return false;
    return collider.serial >= this.nextSerial || this.bySerial.has(collider.serial);
  }

  private enter(collider: Collider): void {
    this.saved = undefined;
    this.colliders.set(collider.body, collider);
    this.bySerial.set(collider.serial, collider);
    this.keys.enter(collider);
    if (collider instanceof BodyCollider) this.departed?.delete(collider);
    this.index.enter(collider);
  }

  private unlist(collider: Collider): void {
    this.saved = undefined;
    if (--collider.listings > 0) return;
    this.bySerial.delete(collider.serial);
    this.keys.leave(collider);
    if (collider instanceof BodyCollider) this.departed?.add(collider);
    this.index.leave(collider);
  }
}
