import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkVector } from '../core/checks.js';
import type { Vector } from '../geometry/Vector.js';
import type { AnyEngine } from '../world/matter/types.js';
import { LevelOutlines, type Outline } from '../world/outlines.js';
import { resolveBakeSettings, type BakeSettings, type NavMeshOptions } from './BakeSettings.js';
import type { Pilot } from './Pilot.js';
import { lineThrough, NO_ROUTE, type PathStatus } from './Route.js';
import { copy, withinExtent } from './shapes/plane.js';
import { findRoute } from './side/findRoute.js';
import type { LinkKind } from './side/Move.js';
import { placeNear, placeUnder } from './side/places.js';
import { SidePilot } from './side/SidePilot.js';
import { Terrain } from './side/Terrain.js';
import { Floor } from './topDown/Floor.js';
import { TopDownPilot } from './topDown/TopDownPilot.js';

/** A bake rehearses this many moves ahead of time, and leaves the rest until a path needs them. */
const REHEARSALS_AT_BAKE = 1000;

export interface NavMeshPath {
  status: PathStatus;
  /** The line that an agent's centre would follow. */
  corners: Vector[];
}

/** A way from one span of ground to another, in side view. */
export interface NavMeshLink {
  kind: LinkKind;
  /** The line that the character's centre followed when it tried the link, from start to end. */
  arc: Vector[];
}

/** Where a character of one size can go among an engine's static bodies. It keeps itself up to date. */
export class NavMesh {
  /** @internal */
  readonly settings: BakeSettings;
  private readonly outlines: LevelOutlines;
  private readonly baked: Floor | Terrain;
  /** Changes that have been seen, and will be baked when the ground is next needed. */
  private readonly gone = new Set<Outline>();
  private readonly come = new Set<Outline>();
  private readonly wasBakedEmpty: boolean;
  private changes = 0;
  private caughtUpAt = NaN;

  /** Builds a mesh from the static bodies of an engine. The options default as a character's do. */
  static Bake(engine: AnyEngine, options: NavMeshOptions = {}): NavMesh {
    return new NavMesh(resolveBakeSettings(engine, options));
  }

  private constructor(settings: BakeSettings) {
    this.settings = settings;
    this.outlines = new LevelOutlines(settings.engine, settings.accepts);
    this.baked = settings.view === 'side' ? new Terrain(settings) : new Floor(settings.box);
    this.catchUp();
    this.wasBakedEmpty = this.outlines.isEmpty;
    const { ground } = this;
    if (ground instanceof Terrain) ground.allLinks(REHEARSALS_AT_BAKE);
  }

  get view(): 'side' | 'top-down' {
    return this.settings.view;
  }

  /** Rises whenever the level changes under the mesh, so that a drawing of it knows when it is stale. */
  get revision(): number {
    this.catchUp();
    return this.changes;
  }

  /** Where an agent's centre can be: convex polygons in top-down view, and lines from left to right in side view. */
  get areas(): Vector[][] {
    this.catchUp();
    const { ground } = this;
    return ground instanceof Floor ? ground.areas() : ground.spans.map(({ line }) => line.map(copy));
  }

  /** The ways between areas. There are none in top-down view. */
  get links(): NavMeshLink[] {
    this.catchUp();
    const links = this.ground instanceof Terrain ? this.ground.allLinks() : [];
    return links.map(({ kind, arc }) => ({ kind, arc: arc.map(copy) }));
  }

  /** The nearest point at which an agent's centre can be, if there is any. */
  SamplePosition(point: Readonly<Vector>): Vector | undefined {
    checkVector('sample a position', 'point', point);
    this.catchUp();
    const { ground } = this;
    const near = withinExtent(point);
    const nearest = ground instanceof Floor ? ground.nearest(near) : placeNear(ground, near)?.point;
    return nearest && !this.isEmpty ? copy(nearest) : undefined;
  }

  /** The path that an agent would take between two points. */
  CalculatePath(from: Readonly<Vector>, to: Readonly<Vector>): NavMeshPath {
    checkVector('calculate a path', 'from', from);
    checkVector('calculate a path', 'to', to);
    this.catchUp();
    const { ground } = this;
    const [start, goal] = [from, to].map(withinExtent);
    const { status, points } = this.isEmpty
      ? NO_ROUTE
      : ground instanceof Floor
        ? ground.route(start, goal)
        : findRoute(ground, placeUnder(ground, start, false), goal);
    return { status, corners: lineThrough(points) };
  }

  /** @internal */
  get fingerprint(): number {
    return this.outlines.fingerprint + (this.isEmpty ? 0.5 : 0);
  }

  /** @internal Whether there is no level. One that has lost its last wall still has its floor. */
  get isEmpty(): boolean {
    return this.wasBakedEmpty && this.outlines.isEmpty;
  }

  /** @internal */
  pilotFor(controller: SuperCharacterController): Pilot {
    return this.baked instanceof Floor
      ? new TopDownPilot(controller, this.settings, () => this.ground as Floor)
      : new SidePilot(controller, this.settings, () => this.ground as Terrain);
  }

  /** @internal Notes wherever the level has changed. */
  catchUp(): void {
    const changes = this.outlines.read();
    if (!changes) return;
    for (const outline of changes.removed) if (!this.come.delete(outline)) this.gone.add(outline);
    for (const outline of changes.added) this.come.add(outline);
    this.changes++;
  }

  /** @internal For a crowd, of which only the first to think need look at the level. */
  catchUpOnceAStep(): void {
    const { timestamp } = this.settings.engine.timing;
    if (timestamp !== this.caughtUpAt) this.catchUp();
    this.caughtUpAt = timestamp;
  }

  /** @internal A rollback changes the level without a step. */
  expectChanges(): void {
    this.caughtUpAt = NaN;
  }

  /** Baking waits for this, so that a body that moves on every step is not baked on every step. */
  private get ground(): Floor | Terrain {
    const { baked, gone, come } = this;
    if (gone.size + come.size === 0) return baked;
    baked.change([...gone], [...come]);
    gone.clear();
    come.clear();
    return baked;
  }
}
