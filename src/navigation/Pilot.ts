import type { CharacterStateMachine } from '../character/CharacterStateMachine.js';
import type { CharacterTuning } from '../character/tuning.js';
import type Matter from 'matter-js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import { none } from '../core/none.js';
import type { Vector } from '../geometry/Vector.js';
import type { ActionName } from '../input/InputSource.js';
import { VirtualInput } from '../input/VirtualInput.js';
import { charactersNear, serialOf, type Neighbour } from '../world/outlines.js';
import type { BakeSettings } from './BakeSettings.js';
import { stepAcross, type CustomLink, type CustomLinks } from './CustomLinks.js';
import { haveOneGoal, newJourney, type Journey } from './Journey.js';
import { LEAST_PUSH, precisionOf, push } from './pace.js';
import { lineThrough, type Route } from './Route.js';
import {
  boxAround,
  copy,
  distance,
  distanceToBox,
  distanceToSegment,
  dot,
  lengthAlong,
} from './shapes/plane.js';

/** Another character, and its journey if an agent drives it. */
export interface Other extends Neighbour {
  journey: Journey | undefined;
  velocity: Vector;
  /** The room between the two. */
  gap: number;
}

interface HasLinks {
  customLinks: CustomLinks;
}

export type Listener = Pick<CharacterStateMachine, 'unguardedTuning' | 'cameraAngle'>;

/** In radii: ground lost, up to this much, must be made up before it counts as getting on again. */
const LOST_GROUND = 8;

/** Seconds. A character takes about this long to turn round and get going. */
const LEAST_PATIENCE = 0.25;

const pilots = new WeakMap<Matter.Body, Pilot>();

/** Follows a route by stick and button. This is the part that both views share. */
export abstract class Pilot<Ground extends HasLinks = HasLinks> {
  readonly input = new VirtualInput();
  /** What reads the stick. Until it is known, it is taken to be as the mesh was told. */
  machine: Listener;
  /** Whether that is known to heed the throttle, which another input source does not pass on. */
  hasThrottle = false;
  journey: Journey;
  protected readonly radius: number;
  readonly serial: number;

  constructor(
    readonly controller: SuperCharacterController,
    protected readonly settings: BakeSettings,
    private readonly groundWithout: (bodies: readonly Matter.Body[]) => Ground,
  ) {
    this.machine = { unguardedTuning: settings.tuning, cameraAngle: 0 };
    this.journey = newJourney(controller.time, controller.position);
    this.radius = controller.width / 2;
    this.serial = serialOf(controller.engine, controller.body);
    pilots.set(controller.body, this);
  }

  get tuning(): CharacterTuning {
    return this.machine.unguardedTuning;
  }

  /** The bodies of the level that it plans without. */
  get leftOut(): readonly Matter.Body[] {
    return none;
  }

  /** The baked level, brought up to date. */
  protected ground(): Ground {
    return this.groundWithout(this.leftOut);
  }

  /** Finds a route from where it is. */
  abstract plan(): void;
  /** Whether it is too far from its path to go on with it. */
  abstract isLost(): boolean;
  /** Sets the input for the coming step. `elapsed` is the time since it last did. */
  protected abstract steer(elapsed: number): void;

  /** How much further from the end it may stay, when it cannot get right there. */
  protected abstract get slack(): number;

  /** Steers, unless a link of the game's has the input. */
  drive(elapsed: number): void {
    const { journey, controller } = this;
    // What `traverse` set stands for the whole of its step.
    if (journey.traversedAt === controller.time) return;
    this.input.ClearPresses();
    journey.throttle = 1;
    if (journey.traversedAt !== null && !this.linkUnderWay) this.endTraversal();
    if (!journey.traversal) this.steer(elapsed);
    if (journey.traversal) this.traverse();
  }

  /** Hands the input to the game's link that starts at the next waypoint. Call it last in `steer`. */
  protected beginTraversal(): void {
    const { journey } = this;
    const [start, end] = journey.ahead;
    this.releaseInput();
    if (!this.ground().customLinks.find(start.customLink!)) return this.plan();
    journey.traversal = { link: start.customLink!, start: copy(start), end: copy(end), isDone: false };
    journey.passed = journey.ahead.shift()!;
    Object.assign(journey, { intent: { x: 0, y: 0 }, claim: null, insists: 0, throttle: 1 });
  }

  private get linkUnderWay(): CustomLink | undefined {
    const { traversal } = this.journey;
    return traversal && !traversal.isDone ? this.ground().customLinks.find(traversal.link) : undefined;
  }

  private traverse(): void {
    const { journey, controller, input } = this;
    const traversal = journey.traversal!;
    // Set first, since the game's function may throw, or ask the agent for its input.
    journey.traversedAt = controller.time;
    traversal.isDone = stepAcross(this.linkUnderWay!, controller, input, traversal.end);
  }

  /** Goes on from wherever the link has left it. One that took it nowhere would otherwise be taken for ever. */
  private endTraversal(): void {
    const { journey } = this;
    const { link, start, end, isDone } = journey.traversal!;
    const { position } = this.controller;
    if (isDone && distance(position, start) <= distance(position, end)) journey.brokenLinks.push(link);
    journey.traversal = journey.traversedAt = null;
    this.releaseInput();
    if (journey.destination) this.plan();
    this.startAfresh();
  }

  private releaseInput(): void {
    this.letGo();
    for (const action of this.input.actions) this.input.Set(action as ActionName, false);
  }

  /** Whether it has passed its goal, and could only come round to miss it again. */
  protected isCircling(): boolean {
    return false;
  }

  /** Plans for a destination that has moved a little. */
  adjust(): void {
    this.plan();
  }

  /** As `adjust`, but it may keep a path that is no longer the best. Returns whether it did. */
  mend(): boolean {
    this.adjust();
    return false;
  }

  /** From where it is to the end. */
  line(): Vector[] {
    const { ahead } = this.journey;
    return ahead.length > 0 && !this.controller.destroyed
      ? [this.controller.position, ...lineThrough(ahead)]
      : [];
  }

  get remaining(): number {
    return lengthAlong(this.line());
  }

  /** While it is on a game's link, the route must start at the far end of that. */
  protected follow({ status, points }: Route): void {
    const { journey } = this;
    const before = this.remaining;
    journey.status = status;
    journey.passed = journey.traversal?.start ?? points[0] ?? this.controller.position;
    journey.ahead = points.slice(journey.traversal ? 0 : 1);
    if (this.remaining > journey.left + this.radius) journey.hasArrived = false;
    // A new path is neither progress nor a setback.
    journey.left += this.remaining - before;
  }

  protected get offPath(): number {
    const { passed, ahead } = this.journey;
    const { position } = this.controller;
    return ahead.length > 0 ? distanceToSegment(passed, ahead[0], position) : 0;
  }

  get speed(): number {
    return this.journey.speed ?? this.tuning.walkSpeed;
  }

  protected get topSpeed(): number {
    return Math.min(this.speed, Math.max(this.tuning.walkSpeed, this.tuning.runSpeed));
  }

  protected get mayRun(): boolean {
    return this.topSpeed > this.tuning.walkSpeed;
  }

  protected letGo(): void {
    push(this, { x: 0, y: 0 }, 0);
  }

  get precision(): number {
    return precisionOf(this.tuning.walkSpeed, this.controller.width, this.journey.step);
  }

  /** The seconds without progress after which it is held up, rather than slow. */
  protected get patience(): number {
    return LEAST_PATIENCE + this.radius / this.topSpeed;
  }

  /** How much further it means to go; 0 once it has arrived. */
  protected distanceToGo(others: readonly Other[]): number {
    const { journey, precision } = this;
    const { stoppingDistance, hasArrived } = journey;
    const left = this.remaining;
    const isSettling = hasArrived || journey.stalled > 2 * this.patience;
    const allowance = isSettling ? precision + this.slack : this.isCircling() ? this.slack : 0;
    const isThere = left <= Math.max(stoppingDistance, precision + allowance);
    const isWaiting = hasArrived || journey.stalled > this.patience;
    journey.hasArrived = isThere || (isWaiting && others.some((other) => this.holdsTheGoal(other)));
    return journey.hasArrived ? 0 : left - Math.max(0, stoppingDistance - precision);
  }

  /** Keeps count of how long it has wanted to get on and has not. */
  protected noteProgress(elapsed: number): void {
    const { journey, radius } = this;
    const left = this.remaining;
    journey.gain = Math.max(-LOST_GROUND * radius, journey.gain + journey.left - left);
    journey.left = left;
    journey.stalled += elapsed;
    if (journey.gain > radius / 2 || dot(journey.intent, journey.intent) === 0) this.startAfresh();
  }

  protected startAfresh(): void {
    this.journey.gain = this.journey.stalled = 0;
  }

  /** The lowest speed that it can hold. */
  protected get leastSpeed(): number {
    return this.hasThrottle ? 0 : LEAST_PUSH * this.tuning.walkSpeed;
  }

  /** A speed of at most the agent's. One lower than it can hold is made by pushing now and then. */
  protected paced(speed: number, elapsed: number): number {
    const { journey, topSpeed, leastSpeed: least } = this;
    if (topSpeed >= least) return Math.min(speed, topSpeed);
    const covered = distance(journey.position, this.controller.position);
    journey.owed = Math.max(-this.radius, Math.min(this.radius, journey.owed + topSpeed * elapsed - covered));
    return journey.owed > 0 ? Math.min(speed, least) : 0;
  }

  protected othersWithin(range: number): Other[] {
    const { engine, body, position } = this.controller;
    const others: Other[] = [];
    for (const near of charactersNear(engine, body, position, this.radius + range)) {
      const gap = distance(position, near.position) - this.radius - near.radius;
      if (gap > range) continue;
      const pilot = pilots.get(near.body);
      others.push({
        body: near.body,
        position: near.position,
        radius: near.radius,
        serial: near.serial,
        journey: pilot?.journey,
        velocity: pilot?.controller.velocity ?? { x: 0, y: 0 },
        gap,
      });
    }
    return others;
  }

  /** Whether it is held up by a character or a crate that is on a point, and is not just passing. */
  protected isKeptFrom(point: Vector): boolean {
    const body = this.controller.wall?.body;
    if (!body || this.journey.stalled <= this.patience || this.settings.accepts(body)) return false;
    const { min, max } = body.bounds;
    const isOnIt = distanceToBox(boxAround([min, max]), point) < this.radius;
    return isOnIt && !pilots.get(body)?.journey.traversal;
  }

  /** Whether a character is on this one's goal, and is not just passing. */
  protected standsOnTheGoal({ position, radius, journey: theirs }: Other): boolean {
    const goal = this.journey.ahead.at(-1);
    const stays = !theirs || theirs.isStopped || theirs.ahead.length === 0 || theirs.hasArrived;
    return stays && goal !== undefined && distance(position, goal) < radius + this.radius;
  }

  /** Whether a character next to this one is on its goal, or has stopped nearer to the same goal. */
  private holdsTheGoal(other: Other): boolean {
    const { journey } = this;
    const { journey: theirs, radius, gap } = other;
    if (gap > (journey.hasArrived ? 2 : 1) * this.radius) return false;
    if (this.standsOnTheGoal(other)) return true;
    if (!theirs?.hasArrived || theirs.isStopped) return false;
    return haveOneGoal(journey, theirs, radius + this.radius) && theirs.left < journey.left;
  }
}
