import type Matter from 'matter-js';
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import { wrapAngle } from '../../geometry/scalars.js';
import { atan2, cos, sin } from '../../geometry/trig.js';
import type { Vector } from '../../geometry/Vector.js';
import { blocks } from '../../world/filters.js';
import { isCharacterBody } from '../../world/matter/copies.js';
import { outlinesOf } from '../../world/outlines.js';
import { bodiesInRadius } from '../../world/perception.js';
import { surfaceOf } from '../../world/surfaces.js';
import type { BakeSettings } from '../BakeSettings.js';
import { gripOf, precisionOf, push, speedToStopIn } from '../pace.js';
import { Pilot, type Other } from '../Pilot.js';
import { copy, distance, distanceToSegment, dot, lengthAlong, toward } from '../shapes/plane.js';
import { avoid } from './avoid.js';
import { Barrier } from '../shapes/Barrier.js';
import type { Barriers } from '../Barriers.js';
import type { Floor } from './Floor.js';
import { keepOut } from './keepOut.js';
import { heeds, makeWay, type Courtesy } from './rightOfWay.js';

/** In radii: how far ahead it minds other characters, and how far round it looks for what holds it up. */
const SIGHT = 4;
const BLOCKADE = 10;
/** In spells of patience: how long it asks for the right of way, and how long before it tries something else. */
const INSISTENCE = 2;
const GIVING_UP = 5;
/** In radii: how near the start of a game's link it must come. When it is held up, one radius will do. */
const AT_LINK = 1 / 8;
/** In pixels a second. It holds the stick out, and so turns, but goes nowhere. */
const TURNING_ONLY = 1e-9;

/** Walks a route on the floor, round other characters and out of their way. */
export class TopDownPilot extends Pilot<Floor> {
  constructor(
    controller: SuperCharacterController,
    settings: BakeSettings,
    ground: () => Floor,
    private readonly barriers: Barriers,
  ) {
    super(controller, settings, ground);
  }

  plan(): void {
    const { traversal, destination, brokenLinks } = this.journey;
    const floor = this.ground();
    const from = traversal?.end ?? this.controller.position;
    const { status, points } = floor.route(from, destination!, brokenLinks);
    if (status === 'invalid' || !this.barriers.isInHazard(from)) return this.follow({ status, points });
    const wayOut = [...floor.wayOnto(from)!.bends, points[0]].map((point) => ({ ...point, isWayOut: true }));
    this.follow({ status, points: [copy(from), ...wayOut, ...points.slice(1)] });
  }

  /** Keeps a detour that it is on, which would otherwise be lost each time a quarry moved. */
  override adjust(): void {
    const { journey } = this;
    const detour = journey.ahead.filter(({ isDetour }) => isDetour);
    if (detour.length === 0 || journey.traversal) return this.plan();
    const { status, points } = this.ground().route(
      detour[detour.length - 1],
      journey.destination!,
      journey.brokenLinks,
    );
    this.follow({ status, points: [journey.passed, ...detour, ...points.slice(1)] });
  }

  /** Plans only from its last bend. */
  override mend(): boolean {
    const { passed, ahead, traversal, destination, brokenLinks } = this.journey;
    const isPlain = ahead.every(
      ({ customLink, isDetour, isWayOut }) => customLink === undefined && !isDetour && !isWayOut,
    );
    if (ahead.length < 2 || traversal || !isPlain) return super.mend();
    const { status, points } = this.ground().route(ahead[ahead.length - 2], destination!, brokenLinks);
    if (status === 'invalid') return super.mend();
    this.follow({ status, points: [passed, ...ahead.slice(0, -2), ...points] });
    return true;
  }

  isLost(): boolean {
    return this.offPath > this.radius + this.topSpeed * this.journey.step;
  }

  steer(elapsed: number): void {
    const { journey, controller, radius } = this;
    const { position } = controller;
    this.noteProgress(elapsed);
    if (journey.ahead.length === 0) return this.stand();
    const others = this.othersWithin(SIGHT * radius);
    if (journey.stalled > GIVING_UP * this.patience) this.tryAnotherWay(others);
    this.passWaypoints(position);
    const isInHazard = this.barriers.isInHazard(position);
    // One that waits for its turn to plan does not jump the queue for being jostled.
    const hasStrayed = this.offPath > radius && journey.replanAt === null;
    if (hasStrayed || (isInHazard && !journey.ahead[0]?.isWayOut)) this.plan();
    if (journey.ahead.length === 0) return this.stand();
    if (isInHazard && !journey.isStopped && this.topSpeed > 0) return this.leaveHazard(others, elapsed);

    const toGo = this.distanceToGo(others);
    if (journey.isStopped || this.topSpeed === 0) return this.stand();
    if (toGo > 0 && this.isAtLink()) return this.beginTraversal();
    const own = { concessions: journey.concessions, serial: this.serial, depth: 0 };
    const claimants = others.filter((other) => heeds(journey, own, other));
    const courtesy =
      claimants.length > 0 && makeWay(position, radius, claimants, this.barriers.roomRound(position));
    if (courtesy) return this.giveWay(courtesy, elapsed);
    if (toGo === 0) return this.stand();

    const servants = others.filter((other) => other.journey?.claim?.serial === own.serial);
    const isBeingServed = servants.length > 0 && journey.insists > 0;
    const isHeldUp = journey.stalled > this.patience && others.length > 0;
    journey.insists =
      isHeldUp || isBeingServed ? INSISTENCE * this.patience : Math.max(0, journey.insists - elapsed);
    journey.claim = journey.insists > 0 ? own : null;
    journey.intent = toward(position, journey.ahead[0]);
    const toStop = Math.min(toGo, this.distanceToLink());
    const speed = Math.min(this.speedAlongPath(position, toStop), this.topSpeed);
    // One that makes way may be pinned in a corner, and need room to get out.
    const pinned = journey.stalled > 2 * this.patience && servants.find(({ gap }) => gap < 0.75 * radius);
    if (pinned) this.walk(toward(pinned.position, position), this.paced(speed / 4, elapsed));
    else this.walk(this.clearOf(others, speed, toStop), this.paced(speed, elapsed), toStop);
  }

  private stand(): void {
    Object.assign(this.journey, { intent: { x: 0, y: 0 }, claim: null, insists: 0 });
    this.letGo();
  }

  /** This comes before arriving, and before making way. */
  private leaveHazard(others: readonly Other[], elapsed: number): void {
    const { journey, controller, remaining, serial } = this;
    const { position } = controller;
    journey.intent = toward(position, journey.ahead[0]);
    journey.hasArrived = false;
    journey.claim = { concessions: journey.concessions, serial, depth: 0 };
    const speed = Math.min(this.speedAlongPath(position, remaining), this.topSpeed);
    this.walk(this.clearOf(others, speed, remaining), this.paced(speed, elapsed), remaining);
  }

  private isAtLink(): boolean {
    const { journey, controller, radius } = this;
    const [next] = journey.ahead;
    const nearEnough = this.precision + this.slack + (journey.stalled > this.patience ? 1 : AT_LINK) * radius;
    return next.customLink !== undefined && distance(controller.position, next) <= nearEnough;
  }

  /** How far it has to walk to the next of the game's links. */
  private distanceToLink(): number {
    const { ahead } = this.journey;
    const index = ahead.findIndex(({ customLink }) => customLink !== undefined);
    return index < 0 ? Infinity : lengthAlong([this.controller.position, ...ahead.slice(0, index + 1)]);
  }

  private giveWay({ claim, direction, waits }: Courtesy, elapsed: number): void {
    const { journey } = this;
    if (waits) this.stand();
    else this.walk(direction, this.paced(speedToStopIn(this.radius, gripOf(this), journey.step), elapsed));
    // One that is moved off its goal must not win it back from the agent that it moved for.
    if (journey.hasArrived) journey.concessions = Math.max(journey.concessions, claim.concessions + 1);
    Object.assign(journey, { claim, intent: direction, insists: 0 });
    this.startAfresh();
  }

  private walk(wanted: Vector, wantedSpeed: number, toGo = Infinity): void {
    const { journey, controller, barriers, leastSpeed } = this;
    if (wantedSpeed === 0) return this.letGo();
    const command = {
      direction: wanted,
      speed: Math.max(leastSpeed, Math.min(wantedSpeed, this.speedToTurn(wanted, toGo))),
    };
    const leg = toGo < Infinity ? Math.min(toGo, distance(controller.position, journey.ahead[0])) : toGo;
    const { direction, speed } = keepOut(command, this, {
      barriers,
      solidsWithin: (range) => this.solidsWithin(range),
      toGo: leg,
      step: journey.step,
    });
    // Without a throttle it cannot turn on the spot, and must stop before it takes each step of a turn.
    if (speed < leastSpeed && dot(controller.velocity, controller.velocity) > 0) return this.letGo();
    const [across, down] = [cos(this.machine.cameraAngle), sin(this.machine.cameraAngle)];
    const onScreen = {
      x: direction.x * across + direction.y * down,
      y: direction.y * across - direction.x * down,
    };
    journey.throttle = push(this, onScreen, Math.max(speed, TURNING_ONLY), this.mayRun);
  }

  /** Unless it strafes, it walks where it faces. So it slows down while it turns, and more so near the end. */
  private speedToTurn(direction: Vector, toGo: number): number {
    const { turnSpeed, strafe } = this.tuning;
    if (strafe) return Infinity;
    const turn = Math.abs(wrapAngle(atan2(direction.y, direction.x) - this.controller.heading));
    const astray = turn - turnSpeed * this.journey.step;
    const withoutDrift = astray > 0 ? (turnSpeed * this.radius) / 4 / (1 - cos(astray)) : Infinity;
    const withoutCircling = turn > 0 ? (turnSpeed * toGo) / (4 * turn) : Infinity;
    return Math.min(withoutDrift, withoutCircling);
  }

  /** The way that it is set on. The heading of one that strafes is the game's, and says nothing of that. */
  private get course(): Vector {
    const { controller, tuning } = this;
    return tuning.strafe ? toward({ x: 0, y: 0 }, controller.velocity) : controller.GetForward();
  }

  /** One that cannot turn on the spot could circle for ever round a goal within its tightest turn. */
  protected get slack(): number {
    const { strafe, turnSpeed } = this.tuning;
    return strafe || this.hasThrottle ? 0 : Math.min(this.radius, this.leastSpeed / turnSpeed);
  }

  override get precision(): number {
    return this.hasThrottle ? precisionOf(0, this.controller.width, 0) : super.precision;
  }

  protected override isCircling(): boolean {
    const { position, velocity } = this.controller;
    return dot(velocity, toward(position, this.journey.ahead.at(-1)!)) < 0;
  }

  /** Drops the waypoints that it has passed, or is so near that it cuts nothing by leaving them out. */
  private passWaypoints(position: Vector): void {
    const { journey, radius, precision } = this;
    while (journey.ahead.length > 1 && journey.ahead[0].customLink === undefined) {
      const [next, after] = journey.ahead;
      const isPassed = dot(toward(journey.passed, next), toward(position, next)) <= 0;
      const cut = distanceToSegment(position, after, next);
      const isNear = distance(position, next) <= Math.max(radius / 2, this.topSpeed * journey.step);
      if (!isPassed && !(isNear && cut <= Math.max(radius / 12, precision))) return;
      journey.passed = journey.ahead.shift()!;
    }
  }

  /** Slow enough to stop at the end, and to take the bends before it without swinging wide. */
  private speedAlongPath(position: Vector, toGo: number): number {
    const { ahead, step } = this.journey;
    const grip = gripOf(this);
    const heading = toward(position, ahead[0]);
    let speed = speedToStopIn(toGo, grip, step);
    let along = distance(position, ahead[0]);
    for (let i = 1; i < ahead.length && speedToStopIn(along, grip, step) < speed; i++) {
      const bend = 1 - dot(heading, toward(ahead[i - 1], ahead[i]));
      const swing = Math.min(this.radius, Math.max(toGo - along, 0) / 16) / Math.max(bend, 1e-6);
      speed = Math.min(speed, speedToStopIn(along + swing, grip, step));
      along += distance(ahead[i - 1], ahead[i]);
    }
    return speed;
  }

  private clearOf(others: readonly Other[], speed: number, toGo: number): Vector {
    const { controller, radius } = this;
    const { position } = controller;
    // It walks up to one who is on its goal: going round would bring it no nearer.
    const inTheWay = others.filter((other) => !this.standsOnTheGoal(other));
    if (inTheWay.length === 0) return this.journey.intent;
    const passers = inTheWay.map((other) => ({
      offset: { x: other.position.x - position.x, y: other.position.y - position.y },
      velocity: other.velocity,
      contact: radius + other.radius,
    }));
    const walker = {
      position,
      facing: this.course,
      radius,
      speed,
      sight: Math.min(toGo, SIGHT * radius),
    };
    return avoid(this.journey.intent, walker, passers, this.barriers.roomRound(position));
  }

  private solidBodiesWithin(range: number): Matter.Body[] {
    const { engine, position, body: self } = this.controller;
    return bodiesInRadius(engine, position, range)
      .filter((body) => !isCharacterBody(body) && blocks(engine, body, self.collisionFilter))
      .filter((body) => surfaceOf(body).height > this.settings.stepHeight);
  }

  private solidsWithin(range: number): Barrier[] {
    const bodies = this.solidBodiesWithin(range + this.controller.width).flatMap(outlinesOf);
    const characters = this.othersWithin(2 * range).map(({ position, radius }) => ({
      points: [position],
      radius,
    }));
    return [...bodies, ...characters].map((shape) => new Barrier(shape, this.settings.box));
  }

  /** Lets the others go first, and plans round whatever will never make way: crates, and characters that stand. */
  private tryAnotherWay(others: readonly Other[]): void {
    const { journey, controller, radius } = this;
    const { position } = controller;
    const most = others.reduce(
      (most, other) => Math.max(most, other.journey?.concessions ?? 0),
      journey.concessions,
    );
    Object.assign(journey, { concessions: most + 1, insists: 0 });
    this.startAfresh();

    const standing = this.othersWithin(BLOCKADE * radius)
      .filter((other) => !other.journey?.ahead.length || other.journey.isStopped)
      .map((other) => ({ points: [other.position], radius: other.radius }));
    const loose = this.solidBodiesWithin(BLOCKADE * radius)
      .filter((body) => !this.settings.accepts(body))
      .flatMap(outlinesOf);
    if (standing.length + loose.length === 0) return this.plan();
    const detour = this.ground().routeAround(
      [...standing, ...loose],
      position,
      journey.ahead.at(-1)!,
      journey.brokenLinks,
    );
    if (detour.status !== 'complete') return;
    for (const bend of detour.points.slice(1, -1)) bend.isDetour = true;
    this.follow({ ...detour, status: journey.status });
  }
}
