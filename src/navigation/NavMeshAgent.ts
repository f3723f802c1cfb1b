import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import type { BodyName } from '../controller/names/BodyName.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { checkBoolean, checkNotNegative, checkVector } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { TIME_TOLERANCE } from '../core/time.js';
import type { Vector } from '../geometry/Vector.js';
import type { InputSnapshot } from '../input/InputSnapshot.js';
import type { ActionName, InputSource } from '../input/InputSource.js';
import { checkFit } from './BakeSettings.js';
import { NavMesh, type NavMeshLink } from './NavMesh.js';
import type { Journey } from './Journey.js';
import type { Pilot } from './Pilot.js';
import type { PathStatus } from './Route.js';
import { readJourney, saveJourney } from './savedJourney.js';
import { copy, distance, withinExtent } from './shapes/plane.js';
import { isWalkUnsafe } from './side/danger.js';
import { isRide } from './side/traversals/ride.js';

/** However often the level changes, an agent plans again for that at most once in this many seconds. */
const REPLAN_INTERVAL = 0.25;
/** A longer pause between inputs is not a step, but a time when nobody asked. */
const LONGEST_STEP = 0.1;

/** What `Save()` returns on a NavMeshAgent. */
export interface AgentSnapshot {
  readonly kind: 'agent';
  /** @internal */
  readonly view: string;
  /** @internal */
  readonly journey: Journey;
  /** @internal */
  readonly bodies: readonly BodyName[];
  /** @internal */
  readonly input: InputSnapshot;
  /** @internal */
  readonly isFresh: boolean;
}

/**
 * An input source that finds its way. Give it to a `CharacterStateMachine`, set a destination, and it
 * plays the character there with the stick, Run and Jump.
 */
export class NavMeshAgent implements InputSource {
  private readonly pilot: Pilot;
  /** Whether its input still follows from what it has been told. */
  private isFresh = false;

  constructor(
    readonly mesh: NavMesh,
    readonly controller: SuperCharacterController,
  ) {
    if (!(mesh instanceof NavMesh)) {
      refuse(
        'create a NavMeshAgent',
        'mesh',
        'from NavMesh.Bake, Import, or the last next() of BakeInSteps',
        mesh,
      );
    }
    checkFit(mesh.settings, controller);
    this.pilot = mesh.pilotFor(controller);
    mesh.turns.join(controller.body, this.pilot.serial);
  }

  /** Where it was told to go, if anywhere. Setting it calls `SetDestination`. */
  get destination(): Vector | undefined {
    const { destination } = this.journey;
    return destination ? copy(destination) : undefined;
  }

  set destination(point: Readonly<Vector>) {
    this.SetDestination(point);
  }

  /** Whether it has a path, complete or partial, and has yet to reach the end. Stopping short leaves it true. */
  get hasPath(): boolean {
    return this.remainingDistance > 0;
  }

  /** Whether the path reaches the destination. It is `'invalid'` when there is no path. */
  get pathStatus(): PathStatus {
    return this.journey.status;
  }

  /** The line that its centre has still to follow, from where it is now; empty when there is no path. */
  get path(): Vector[] {
    return this.pilot.line();
  }

  /** The length of `path`. Once it has arrived, as near as others let it, this is at most `stoppingDistance`. */
  get remainingDistance(): number {
    const { hasArrived, stoppingDistance } = this.journey;
    return Math.min(this.pilot.remaining, hasArrived ? stoppingDistance : Infinity);
  }

  /** While true, it keeps its path and stands still. A jump that it has begun is finished first. */
  get isStopped(): boolean {
    return this.journey.isStopped;
  }

  set isStopped(isStopped: boolean) {
    checkBoolean('stop an agent', 'isStopped', isStopped);
    this.isFresh &&= isStopped === this.isStopped;
    this.journey.isStopped = isStopped;
  }

  /** It stops when the rest of the path is this short. The default is 0. */
  get stoppingDistance(): number {
    return this.journey.stoppingDistance;
  }

  set stoppingDistance(stoppingDistance: number) {
    checkNotNegative('set the stopping distance', 'stoppingDistance', stoppingDistance);
    if (stoppingDistance === this.stoppingDistance) return;
    Object.assign(this.journey, { stoppingDistance, hasArrived: false });
    this.isFresh = false;
  }

  /** In pixels a second. The default is its machine's `walkSpeed`; above that it holds Run, up to `runSpeed`. */
  get speed(): number {
    return this.pilot.speed;
  }

  set speed(speed: number) {
    checkNotNegative('set the speed of an agent', 'speed', speed);
    this.isFresh &&= speed === this.speed;
    this.journey.speed = speed;
  }

  /** Plans a path at once, to the nearest walkable point, unless it is one of a crowd in a chase. Returns false if there is none. */
  SetDestination(point: Readonly<Vector>): boolean {
    checkVector('set a destination', 'point', point);
    const { journey, mesh, pilot } = this;
    if (this.controller.destroyed)
      throw new Error('Cannot set a destination: the controller has been destroyed.');
    const destination = withinExtent(point);
    const moved = journey.destination ? distance(journey.destination, destination) : Infinity;
    const isNew = moved > this.controller.width;
    const chasesInCrowd = !isNew && journey.ahead.length > 0 && this.isInCrowd;
    if (chasesInCrowd) mesh.catchUpOnceAStep('order', this.controller);
    else mesh.catchUp();
    const isStale = journey.level !== this.level || (!journey.traversal && pilot.isLost());
    journey.destination = destination;
    if (moved > pilot.precision) journey.hasArrived = false;
    if (isNew) this.forgetFailures();
    if (chasesInCrowd) {
      if (moved > 0) this.keepUp(isStale);
    } else if (isStale || isNew) this.plan();
    else if (moved > 0 && journey.ahead.length > 0) pilot.adjust();
    this.isFresh &&= !isStale && moved === 0;
    return journey.status !== 'invalid';
  }

  /** Forgets the destination and the path, and stops. */
  ResetPath(): void {
    Object.assign(this.journey, { destination: null, status: 'invalid', ahead: [], hasArrived: false });
    this.isFresh = false;
  }

  GetKey(name: 'inputV'): Readonly<Vector>;
  GetKey(name: ActionName): boolean;
  GetKey(name: 'inputV' | ActionName): Readonly<Vector> | boolean {
    this.think();
    const { input } = this.pilot;
    // A machine may ask for actions of its own, such as Dash.
    return (name === 'inputV' || input.actions.includes(name)) && input.GetKey(name as ActionName);
  }

  ConsumePress(name: ActionName): boolean {
    this.think();
    return this.pilot.input.actions.includes(name) && this.pilot.input.ConsumePress(name);
  }

  ClearPresses(): void {
    this.pilot.input.ClearPresses();
  }

  /** Its orders, its path and its progress, as plain data. The mesh needs no saving. */
  Save(): AgentSnapshot {
    const { journey, isFresh, mesh, pilot } = this;
    return {
      kind: 'agent',
      view: mesh.view,
      ...saveJourney(this.controller, journey),
      input: pilot.input.Save(),
      isFresh,
    };
  }

  /** Goes back to a snapshot of an agent in the same view. */
  Restore(snapshot: AgentSnapshot): void {
    const { view } = this.mesh;
    if (snapshot?.kind !== 'agent' || snapshot.view !== view || !Array.isArray(snapshot.journey?.ahead)) {
      refuse('restore an agent', 'snapshot', `from Save on a NavMeshAgent in ${view} view`, snapshot);
    }
    const journey = readJourney(this.controller, snapshot);
    this.pilot.input.Restore(snapshot.input);
    this.pilot.journey = journey;
    this.isFresh = snapshot.isFresh;
    this.mesh.expectChanges();
  }

  /** @internal A machine calls this when it is given the agent. */
  attachTo(machine: CharacterStateMachine): void {
    if (machine.controller === this.controller) Object.assign(this.pilot, { machine, hasThrottle: true });
  }

  /** @internal The rides on its path, which it has learned, and so are not among its mesh's links. */
  get rides(): NavMeshLink[] {
    const { crossing, ahead } = this.journey;
    const arcs: Vector[][] = [];
    for (const { link } of crossing ? [crossing, ...ahead] : ahead) {
      if (!link || !isRide(link)) continue;
      // A move off a platform goes on from the move onto it, or from where the agent is being carried.
      const soFar =
        link.from.platform === null ? [] : (arcs.pop() ?? (crossing ? [] : this.path.slice(0, 1)));
      arcs.push([...soFar, ...link.arc.map(copy)]);
    }
    return arcs.map((arc) => ({ kind: 'ride', arc }));
  }

  /** @internal The machine multiplies its speed by this, after it has read the stick. */
  get $throttle(): number {
    return this.journey.throttle;
  }

  private get journey(): Journey {
    return this.pilot.journey;
  }

  private get level(): number {
    return this.mesh.fingerprintWithout(this.pilot.leftOut);
  }

  private get isInCrowd(): boolean {
    return this.mesh.turns.waitOf(this.controller.body) > 0;
  }

  /** From above there is nowhere to fall, and steering keeps it out of hazards. */
  private get isInDanger(): boolean {
    const { view, settings, barriers } = this.mesh;
    return view === 'side' && isWalkUnsafe(this.pilot, settings, barriers);
  }

  private plan(): void {
    const { journey, mesh } = this;
    if (journey.level !== this.level) this.forgetFailures();
    journey.level = this.level;
    journey.replanAt = null;
    if (mesh.isEmpty) Object.assign(journey, { status: 'invalid', ahead: [] });
    else this.pilot.plan();
  }

  /** Follows a destination that has moved a little, as one of a crowd. It mends a good path, and plans in its turn. */
  private keepUp(isStale: boolean): void {
    if (isStale || this.journey.status !== 'complete' || this.pilot.mend()) this.awaitTurn();
  }

  private awaitTurn(): void {
    const { journey, controller } = this;
    const turn = controller.time + this.mesh.turns.waitOf(controller.body);
    journey.replanAt ??= Math.max(turn, (journey.replannedAt ?? -Infinity) + REPLAN_INTERVAL);
  }

  /** Plans again if the level has changed or its path has been mended, once its turn has come or it cannot wait. */
  private replan(): void {
    const { journey, controller, mesh } = this;
    const isStale = journey.level !== this.level;
    if (isStale) this.awaitTurn();
    if (isStale && this.isInCrowd) mesh.bakeAhead(controller);
    const isDue = journey.replanAt !== null && controller.time >= journey.replanAt - TIME_TOLERANCE;
    if (!isDue && !(isStale && this.isInDanger)) return;
    journey.replannedAt = controller.time;
    journey.replanAt = null;
    if (isStale) this.plan();
    else if (journey.ahead.length > 0) this.pilot.adjust();
  }

  private forgetFailures(): void {
    Object.assign(this.journey, { failures: [], brokenLinks: [] });
  }

  /** Decides on its input once a step, when first asked for it. */
  private think(): void {
    const { journey, controller, mesh, pilot } = this;
    if (controller.destroyed) return;
    const { time } = controller;
    const elapsed = Math.max(0, time - journey.time);
    if (this.isFresh && time === journey.time) return;
    if (journey.destination) mesh.catchUpOnceAStep('think', controller);
    if (elapsed > 0 && elapsed <= LONGEST_STEP + 1e-9) journey.step = elapsed;
    journey.time = time;

    if (journey.destination) this.replan();
    const { position } = controller;
    pilot.drive(Math.min(elapsed, LONGEST_STEP));
    journey.position = position;
    this.isFresh = true;
  }
}
