import type Matter from 'matter-js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkFinite, checkKeys, checkRate, checkVector } from '../core/checks.js';
import { hashOf } from '../core/hash.js';
import { none } from '../core/none.js';
import type { Vector } from '../geometry/Vector.js';
import { checkEngine } from '../world/matter/copies.js';
import { allBodies } from '../world/matter/engine.js';
import type { AnyEngine } from '../world/matter/types.js';
import { fingerprintOf, LevelOutlines, type Outline } from '../world/outlines.js';
import { BAKE_OPTIONS, resolveBakeSettings, type BakeSettings, type NavMeshOptions } from './BakeSettings.js';
import { Barriers } from './Barriers.js';
import { CustomLinks, type LinkOptions } from './CustomLinks.js';
import type { Area } from './Ground.js';
import { checkSameLevel, checkSameSettings, readMesh, writeMesh } from './meshText.js';
import { OnceAStep } from './OnceAStep.js';
import type { Pilot } from './Pilot.js';
import { lineThrough, NO_ROUTE, type PathStatus } from './Route.js';
import { copy, withinExtent } from './shapes/plane.js';
import type { LinkKind } from './side/Move.js';
import { slipsFor } from './side/rehearsal/slips.js';
import { SideMesh } from './side/SideMesh.js';
import { SidePilot } from './side/SidePilot.js';
import { atOnce, inSlices, partly, type Steps } from './steps.js';
import { Floor } from './topDown/Floor.js';
import { TopDownPilot } from './topDown/TopDownPilot.js';
import { Turns } from './Turns.js';

/** `Bake` spends about this many microseconds on what could wait until a path needs it. */
const HEAD_START = 3_000_000;
/** And this many on each step for which a crowd waits. */
const BAKE_AHEAD = 300;
/** About how many microseconds it takes to read one outline. */
const READING = 38;

export interface NavMeshPath {
  status: PathStatus;
  /** The line that an agent's centre would follow. */
  corners: Vector[];
}

/** A way from one area to another. */
export interface NavMeshLink {
  kind: LinkKind;
  /** The line that the character's centre followed when it tried the link, from start to end. */
  arc: Vector[];
}

/** Where a character of one size can go among an engine's static bodies. It keeps itself up to date. */
export class NavMesh {
  /** @internal */
  readonly settings: BakeSettings;
  /** @internal */
  readonly turns: Turns;
  /** @internal */
  readonly barriers: Barriers;
  private readonly outlines: LevelOutlines;
  private readonly customLinks = new CustomLinks();
  private readonly baked: Floor | SideMesh;
  /** Changes that have been seen, and will be baked when the ground is next needed. */
  private readonly gone = new Set<Outline>();
  private readonly come = new Set<Outline>();
  private wasBakedEmpty = false;
  private changes = 1;
  /** What one agent does for all: it looks at the level to take an order and to think, and it bakes ahead. */
  private readonly jobs = { order: new OnceAStep(), think: new OnceAStep(), bake: new OnceAStep() };

  /** Builds a mesh from the static bodies of an engine. The options default as a character's do. */
  static Bake(engine: AnyEngine, options: NavMeshOptions = {}): NavMesh {
    const mesh = new NavMesh(resolveBakeSettings('bake a NavMesh', engine, options));
    atOnce(mesh.bake());
    partly(mesh.baked.complete(), HEAD_START);
    return mesh;
  }

  /** As `Bake`, with every link tried, in steps of about half a millisecond. The last `next()` gives the mesh. */
  static BakeInSteps(engine: AnyEngine, options: NavMeshOptions = {}): Generator<void, NavMesh, void> {
    const mesh = new NavMesh(resolveBakeSettings('bake a NavMesh', engine, options));
    return inSlices(mesh.bakeAll());
  }

  /** Reads what `Export` wrote, for the same level. The options need only have the functions: `ignore` and `moves`. */
  static Import(engine: AnyEngine, text: string, options: NavMeshOptions = {}): NavMesh {
    const doing = 'import a NavMesh';
    checkEngine(doing, engine);
    checkKeys(doing, 'options', options, BAKE_OPTIONS);
    const contents = readMesh(text);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const settings = resolveBakeSettings(doing, engine, {
      ...contents.options,
      ...Object.fromEntries(given),
    });
    checkSameSettings(contents, settings);
    const mesh = new NavMesh(settings);
    const outlines = atOnce(mesh.readLevel());
    checkSameLevel(contents, mesh.outlines.fingerprint);
    mesh.baked.load(contents.ground, outlines);
    return mesh;
  }

  private constructor(settings: BakeSettings) {
    this.settings = settings;
    this.turns = new Turns(settings.engine);
    this.barriers = new Barriers(settings);
    this.outlines = new LevelOutlines(settings.engine, settings.accepts, slipsFor(settings));
    this.baked = new (settings.view === 'side' ? SideMesh : Floor)(settings, this.customLinks);
  }

  get view(): 'side' | 'top-down' {
    return this.settings.view;
  }

  /** Rises whenever the level changes under the mesh, so that a drawing of it knows when it is stale. */
  get revision(): number {
    this.catchUp();
    return this.changes + this.customLinks.changes;
  }

  /** Where an agent's centre can be: convex polygons in top-down view, and lines from left to right in side view. */
  get areas(): Vector[][] {
    return this.areasAndCosts.flatMap(({ points, cost }) => (cost < Infinity ? [points] : []));
  }

  /** The ways between areas. In top-down view, there are only those of `AddLink`. */
  get links(): NavMeshLink[] {
    this.catchUp();
    const { ground } = this;
    const found = ground instanceof SideMesh ? atOnce(ground.complete()) : [];
    const added = this.customLinks.all.map(({ from, to }) => ({ kind: 'custom' as const, arc: [from, to] }));
    return [...found, ...added].map(({ kind, arc }) => ({ kind, arc: arc.map(copy) }));
  }

  /** The nearest point at which an agent's centre can be, if there is any. */
  SamplePosition(point: Readonly<Vector>): Vector | undefined {
    checkVector('sample a position', 'point', point);
    this.catchUp();
    const nearest = this.isEmpty ? undefined : this.ground.nearest(withinExtent(point));
    return nearest && copy(nearest);
  }

  /** The path that an agent would take between two points. */
  CalculatePath(from: Readonly<Vector>, to: Readonly<Vector>): NavMeshPath {
    checkVector('calculate a path', 'from', from);
    checkVector('calculate a path', 'to', to);
    this.catchUp();
    const { status, points } = this.isEmpty
      ? NO_ROUTE
      : this.ground.route(withinExtent(from), withinExtent(to));
    return { status, corners: lineThrough(points) };
  }

  /**
   * A point within `radius` of `from` to which there is a complete path, if there is any. Each seed gives the
   * same point every time, and the points of many seeds are evenly spread.
   */
  RandomPoint(from: Readonly<Vector>, radius: number, seed: number): Vector | undefined {
    const doing = 'pick a random point';
    checkVector(doing, 'from', from);
    checkRate(doing, 'radius', radius);
    checkFinite(doing, 'seed', seed);
    this.catchUp();
    let draws = 0;
    const random = (): number => (hashOf([seed, draws++, seed]) >>> 0) / 2 ** 32;
    const point = this.isEmpty ? undefined : this.ground.randomPoint(withinExtent(from), radius, random);
    return point && copy(point);
  }

  /** Adds a way of the game's own, such as a teleporter. Returns a function that removes it. */
  AddLink(link: LinkOptions): () => void {
    return this.customLinks.add(link);
  }

  /** The mesh as text, for `Import`. It first tries any links that are still untried, and leaves out those of `AddLink`. */
  Export(): string {
    this.catchUp();
    const { ground } = this;
    atOnce<unknown>(ground.complete());
    return writeMesh(this.settings, this.outlines.fingerprint, ground.save());
  }

  /** @internal With the hazards too, whose cost is Infinity. */
  get areasAndCosts(): Area[] {
    this.catchUp();
    return this.ground.areas();
  }

  /** @internal Stands for the level, less some bodies. */
  fingerprintWithout(bodies: readonly Matter.Body[]): number {
    let { fingerprint } = this.outlines;
    for (const body of bodies) fingerprint = (fingerprint - fingerprintOf(this.outlines.of(body))) | 0;
    return fingerprint + this.customLinks.fingerprint + (this.isEmpty ? 0.5 : 0);
  }

  /** @internal Whether there is no level. One that has lost its last wall still has its floor. */
  get isEmpty(): boolean {
    return this.wasBakedEmpty && this.outlines.isEmpty;
  }

  /** @internal */
  pilotFor(controller: SuperCharacterController): Pilot {
    return this.baked instanceof Floor
      ? new TopDownPilot(controller, this.settings, () => this.ground as Floor, this.barriers)
      : new SidePilot(
          controller,
          this.settings,
          (without) => this.groundWithout(without) as SideMesh,
          this.outlines,
        );
  }

  /** @internal Notes wherever the level has changed. */
  catchUp(): void {
    const changes = this.outlines.read();
    if (!changes) return;
    for (const outline of changes.removed) {
      this.barriers.delete(outline);
      if (!this.come.delete(outline)) this.gone.add(outline);
    }
    for (const outline of changes.added) {
      this.barriers.add(outline);
      this.come.add(outline);
    }
    this.changes++;
  }

  /** @internal For a crowd, of which only the first need look at the level. */
  catchUpOnceAStep(purpose: 'order' | 'think', asker: SuperCharacterController): void {
    if (this.jobs[purpose].isFirst(asker)) this.catchUp();
  }

  /** @internal Once a step, does a little of the baking that a crowd is waiting for. */
  bakeAhead(asker: SuperCharacterController): void {
    if (!(this.baked instanceof Floor) || !this.jobs.bake.isFirst(asker)) return;
    // To take in a change is a step's work in itself.
    const isNews = this.gone.size + this.come.size > 0;
    const { ground } = this;
    if (!isNews) partly(ground.complete(), BAKE_AHEAD);
  }

  /** @internal A rollback changes the level without a step. */
  expectChanges(): void {
    this.jobs.order.reset();
    this.jobs.think.reset();
  }

  private get ground(): Floor | SideMesh {
    return this.groundWithout(none);
  }

  /** Baking waits for this, so that a body that moves on every step is not baked on every step. */
  private groundWithout(bodies: readonly Matter.Body[]): Floor | SideMesh {
    const { baked, gone, come } = this;
    if (gone.size + come.size + bodies.length === 0) return baked;
    // What is left out stays to come, for whoever next wants it.
    const leftOut = bodies.flatMap((body) => this.outlines.of(body));
    for (const outline of leftOut) if (!come.delete(outline)) gone.add(outline);
    if (gone.size + come.size > 0) atOnce(baked.change([...gone], [...come]));
    gone.clear();
    come.clear();
    for (const outline of leftOut) come.add(outline);
    return baked;
  }

  /** What changes while this is paused is caught up with later, as any change is. */
  private *readLevel(): Steps<Outline[]> {
    const outlines: Outline[] = [];
    for (const body of [...allBodies(this.settings.engine)]) {
      const read = this.outlines.readAhead(body);
      for (const outline of read) this.barriers.add(outline);
      outlines.push(...read);
      yield 1 + READING * read.length;
    }
    this.wasBakedEmpty = this.outlines.isEmpty;
    return outlines;
  }

  private *bake(): Steps {
    yield* this.baked.change([], yield* this.readLevel());
  }

  private *bakeAll(): Steps<NavMesh> {
    yield* this.bake();
    yield* this.baked.complete();
    return this;
  }
}
