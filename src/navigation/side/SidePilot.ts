import type Matter from 'matter-js';
import type { CharacterStateMachine } from '../../character/CharacterStateMachine.js';
import { machineOf } from '../../character/machineOf.js';
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import { EPSILON } from '../../geometry/tolerances.js';
import type { Vector } from '../../geometry/Vector.js';
import { VirtualInput } from '../../input/VirtualInput.js';
import type { MoveID } from '../../moves/shared/Move.js';
import type { LevelOutlines } from '../../world/outlines.js';
import type { BakeSettings } from '../BakeSettings.js';
import { beltSpeedOf, pushAlong, speedToStopIn } from '../pace.js';
import { Pilot } from '../Pilot.js';
import { lineThrough, type Waypoint } from '../Route.js';
import { copy, distance, distanceToSegment } from '../shapes/plane.js';
import { atOnce } from '../steps.js';
import { beginCrossing, cross, noteMishap } from './Crossing.js';
import { findRoute } from './findRoute.js';
import { brakingOf, centreOf, GENTLY, isBorne, isStanding, lean, steerTo, type SidePlayer } from './gaits.js';
import type { Link, Move } from './Move.js';
import { standsBack } from './oncoming.js';
import { enabledMoves, isCooling } from './rehearsal/abilities.js';
import { variantsOf } from './rehearsal/variants.js';
import { Caution } from './rides/Caution.js';
import { Lookout } from './rides/Lookout.js';
import { Rider } from './rides/Rider.js';
import type { SideMesh } from './SideMesh.js';
import { teleportOffset } from './teleportOffset.js';
import { isByLadder } from './terrain/ladders.js';
import { placeUnder } from './terrain/places.js';
import { jumpsFor } from './traversals/jump.js';
import { isRide, type Ride } from './traversals/ride.js';
import { passing } from './traversals/Traversal.js';
import { isStartOfLink, leanOf, levelGoal, nextStop, passWaypoints } from './waypoints.js';

/** A hop over something in the way aims this many widths ahead. */
const HOP = 3;
/** Finer steps than this change a rehearsal little, and would make it dear. */
const FINEST_STEP = 1 / 480;
/** Seconds for which it tries to go on from a ledge or a ladder that it has caught by chance, before it goes down. */
const HANG_TIME = 1;

/** Walks along spans and plays the links between them. */
export class SidePilot extends Pilot<SideMesh> implements SidePlayer {
  readonly platforms = new Lookout(this, this.settings);
  private readonly rider = new Rider(this, this.platforms, this.settings, () => this.ground().terrain);
  private readonly caution: Caution;
  private readonly abilities = this.ground().terrain.abilities;
  override readonly input = new VirtualInput<never>({ actions: this.abilities.actions as never[] });

  constructor(
    controller: SuperCharacterController,
    settings: BakeSettings,
    groundWithout: (bodies: readonly Matter.Body[]) => SideMesh,
    outlines: LevelOutlines,
  ) {
    super(controller, settings, groundWithout);
    this.caution = new Caution(this, this.platforms, settings, () => this.ground().terrain, outlines);
    controller.watchPlatforms(this.platforms.watch);
  }

  override get leftOut(): readonly Matter.Body[] {
    return this.platforms.restless;
  }

  get centre(): Vector {
    return centreOf(this.controller, this.settings.height);
  }

  get state(): unknown {
    return this.fsm?.CurrentStateID;
  }

  /** A link that it has begun is finished, so then it plans from the far end. */
  plan(): void {
    const { controller, journey, moves, rider } = this;
    const mesh = this.ground();
    const { crossing, traversal, failures, brokenLinks, step } = journey;
    const end = crossing?.link.end ?? traversal?.end;
    const body = !end && isStanding(controller) ? controller.ground?.body : undefined;
    const isOnTheLevel = body !== undefined && this.settings.accepts(body);
    const rides = rider.map;
    journey.aboard = end ? null : rider.findCarrier();
    const start = rider.startOfSearch(rides) ?? placeUnder(mesh.terrain, end ?? this.centre, isOnTheLevel);
    const limits = { moves, failures, brokenLinks, step, rides, isOpen: this.caution.isOpen };
    const canUndo = (link: Link): boolean =>
      findRoute(mesh, placeUnder(mesh.terrain, link.end, false), link.start, limits).status === 'complete';
    const route = rider.isStranded(rides)
      ? { status: 'partial' as const, points: [this.centre, this.centre] }
      : this.caution.holdBack(
          findRoute(mesh, start, journey.destination!, { ...limits, goal: rider.goalOfSearch(rides) }),
          canUndo,
        );
    journey.moves = moves.join();
    journey.outlook = this.platforms.outlook;
    journey.inDoubt = this.caution.lengthInDoubt(route);
    this.follow(route);
  }

  isLost(): boolean {
    const { crossing, aboard, ahead } = this.journey;
    const swims = this.state === 'Swim';
    const isDiving = swims && ahead[0]?.gait === 'dive';
    const leeway = swims ? this.settings.height : this.radius / 2;
    return !crossing && aboard === null && (isDiving || isBorne(this)) && this.offPath > leeway;
  }

  override line(): Vector[] {
    const line = super.line();
    if (line.length === 0) return line;
    const { centre } = this;
    const { crossing, ahead } = this.journey;
    if (!crossing) return [centre, ...line.slice(1)];
    const { arc } = crossing.link;
    const away = arc.map((point) => distance(point, centre));
    const next = Math.min(away.indexOf(Math.min(...away)) + 1, arc.length - 1);
    return [centre, ...arc.slice(next).map(copy), ...lineThrough(ahead)];
  }

  protected steer(elapsed: number): void {
    const { journey } = this;
    this.controller.watchPlatforms(this.platforms.watch);
    this.noteProgress(elapsed);
    if (!isBorne(this)) this.startAfresh();
    journey.intent = { x: 0, y: 0 };
    if (!journey.crossing || !this.goOnCrossing()) this.followPath(elapsed);
    journey.nextPasses = journey.ahead.find(({ link }) => link)?.link?.passes ?? null;
  }

  protected get slack(): number {
    return this.radius / (this.state === 'Swim' ? 2 : 4);
  }

  protected override get offPath(): number {
    const { passed, ahead } = this.journey;
    return ahead.length > 0 ? distanceToSegment(passed, ahead[0], this.centre) : 0;
  }

  private get fsm(): CharacterStateMachine<MoveID> | undefined {
    return machineOf.get(this.controller) as CharacterStateMachine<MoveID> | undefined;
  }

  /** Those of the mesh's moves that its machine has, and has enabled. */
  get moves(): MoveID[] {
    const { fsm, abilities } = this;
    return fsm ? enabledMoves(fsm, abilities.moves) : abilities.moves;
  }

  private followPath(elapsed: number): void {
    const { journey, state } = this;
    for (const action of this.input.actions) this.input.Set(action as 'Jump', false);
    passWaypoints(journey, this.centre.x);
    if (this.isLost() || (journey.destination && this.isOutOfDate())) this.plan();
    if (state === 'Ladder' || state === 'LedgeGrab' || state === 'WallSlide') return this.getOff();
    if (journey.ahead.length === 0) return this.letGo();

    if (journey.aboard !== null) return this.rideOn(journey.aboard);

    if (isStanding(this.controller)) levelGoal(journey, this.centre, this.precision);
    const wanted = this.distanceToGo(this.othersWithin(2 * this.radius));
    const toGo = this.isHalted ? 0 : this.caution.limit(wanted, this.topSpeed);
    if (typeof toGo !== 'number') steerTo(toGo.refuge, this, journey.step);
    else if (toGo === 0) pushAlong(this, 0);
    else if (!this.walkOn(toGo, elapsed)) return;
    this.keepGait();
  }

  private get isHalted(): boolean {
    return this.journey.isStopped || this.topSpeed === 0;
  }

  private isOutOfDate(): boolean {
    const { moves, outlook, aboard } = this.journey;
    return (
      moves !== this.moves.join() || outlook !== this.platforms.outlook || aboard !== this.rider.findCarrier()
    );
  }

  private rideOn(platform: number): void {
    const stop = this.rider.keepUp(platform);
    const ride = stop?.link as Link & Ride;
    const mayGetOff = stop && !this.isHalted && !this.caution.doubts(ride);
    if (!mayGetOff || !this.boards(stop, ride, this.isAtRest)) this.rider.stayOn(platform);
  }

  /** Begins a ride's transfer if the moment has come. Returns whether it has set the input. */
  private boards(stop: Waypoint, ride: Link & Ride, isReady: boolean): boolean {
    const { journey } = this;
    const made = this.rider.waitFor(ride, isReady);
    if (made === 'waiting') return false;
    if (made === 'missed') this.giveUpOn(ride.name);
    else journey.ahead.splice(0, journey.ahead.indexOf(stop) + 1);
    return made === 'missed' || this.begin(made);
  }

  /** Returns false if something else has taken the stick. */
  private walkOn(toGo: number, elapsed: number): boolean {
    const { journey, precision } = this;
    const stop = nextStop(journey);
    const offset = stop.x - this.centre.x;
    const { link } = stop;
    if (standsBack(this, this.othersWithin.bind(this), () => this.ground().terrain)) return false;
    // Those who wait for one ride form a queue.
    const isQueuing = link && isRide(link) && Math.abs(offset) < HOP * this.settings.width;
    if (isQueuing && this.boards(stop, link, this.isAtRestBy(stop))) return false;
    if (link && !isRide(link) && this.takes(stop, link, toGo)) return false;
    if (stop.customLink !== undefined && (this.isAtRestBy(stop) || this.isKeptFrom(stop))) {
      journey.ahead.splice(0, journey.ahead.indexOf(stop));
      this.beginTraversal();
      return false;
    }
    // Held up a hair from its goal, it settles for that. A hop would start its wait again.
    const isHeldUp = !isQueuing && journey.stalled > this.patience && this.remaining > precision + this.slack;
    if (isHeldUp && this.hops(stop)) return false;

    const way = isStartOfLink(stop) && Math.abs(offset) <= precision ? 0 : Math.sign(offset);
    const speed = speedToStopIn(Math.min(Math.abs(offset), toGo), brakingOf(this), journey.step);
    journey.intent = { x: way, y: 0 };
    journey.throttle = pushAlong(this, way * this.paced(speed, elapsed), this.mayRun);
    return true;
  }

  private keepGait(): void {
    const { journey, centre } = this;
    const way = leanOf(this, journey, this.radius);
    if (way === 0) return;
    // Up and down also catch a ladder. Beside one it swims gently, and ducks only when it must.
    if (!isByLadder(this.ground().terrain, centre)) lean(this, way);
    else if (this.state === 'Swim') lean(this, GENTLY * way);
    else if (journey.stalled > this.patience / 2) lean(this, way);
  }

  /** From a ladder or a ledge that no link has put it on. */
  private getOff(): void {
    const { journey, centre, state } = this;
    const isEarly = this.fsm!.timeInState < HANG_TIME;
    const onward = state === 'Ladder' && isEarly ? journey.ahead.find(({ x }) => x !== centre.x) : undefined;
    pushAlong(this, onward ? Math.sign(onward.x - centre.x) * this.tuning.walkSpeed : 0);
    if (!onward) lean(this, state === 'LedgeGrab' && isEarly ? 1 : -1);
  }

  private get groundSpeed(): number {
    return Math.abs(this.controller.velocity.x + beltSpeedOf(this));
  }

  private isAtRestBy({ x }: Vector): boolean {
    const { journey, precision } = this;
    const tolerance = Math.max(journey.stalled > this.patience ? this.radius : 0, precision);
    return this.isAtRest && Math.abs(x - this.centre.x) <= tolerance;
  }

  private get isAtRest(): boolean {
    const { groundSpeed: speed, precision } = this;
    // Fine steps are short at any speed, so it must also be able to stop.
    const drift = Math.max(speed * this.journey.step, (speed * speed) / (2 * brakingOf(this)));
    return isBorne(this) && drift <= precision;
  }

  /**
   * Begins a link if the moment has come, and a rehearsal from exactly where it is succeeds.
   * Where it would start to brake, it tries to run on; failing that, it goes from rest.
   */
  private takes(stop: Waypoint, link: Link, toGo: number): boolean {
    const { journey, centre, groundSpeed: speed } = this;
    // While anything that it would pass is on the move, it waits.
    if (!isBorne(this) || link.passes !== journey.nextPasses) return false;
    if (this.fsm && isCooling(this.fsm, link.needs)) return false;
    const offset = link.start.x - centre.x;
    const isAtRest = this.isAtRestBy(link.start);
    const isBraking =
      speed > speedToStopIn(Math.abs(offset), brakingOf(this), journey.step) && toGo > Math.abs(offset);
    const setsOffThisWay =
      offset * ((link.via ?? link.end).x - link.start.x) > 0 && offset * this.controller.velocity.x > 0;
    const mayRunOn = isBraking && setsOffThisWay && link.gait === 'walk' && journey.stopsFor !== link.name;
    if (!(isAtRest || mayRunOn) || !this.ground().trials.isUnchanged(link)) return false;
    if (!this.caution.allows(link)) return false;

    const isStandingStart = link.takeOff.x === link.start.x;
    const takeOff = isAtRest && isStandingStart ? centre : link.takeOff;
    const move = passing(
      { ...link, start: centre, takeOff, speed: link.speed || speed },
      [centre],
      this.settings,
    );
    let tried: Link | undefined;
    for (const variant of isAtRest ? variantsOf(move, journey.step, this.precision) : [move])
      tried ??= this.rehearse(variant, link.name);
    // Running on may carry it past the take-off, into something costly.
    const made =
      isAtRest || (tried && tried.cost <= link.cost + 2 * Math.abs(offset) + this.radius) ? tried : undefined;
    journey.stopsFor = made ? null : link.name;
    if (made) {
      journey.ahead.splice(0, journey.ahead.indexOf(stop) + 1);
      return this.begin(made);
    }
    // What is left of its speed may be what spoils the link, so it tries again once it is quite still.
    if (isAtRest && speed > EPSILON && journey.stalled < this.patience) this.letGo();
    else if (isAtRest) this.giveUpOn(link.name);
    return isAtRest;
  }

  /** Jumps over a character or a crate that blocks the way. Of two agents that meet, the younger does. */
  private hops(stop: Waypoint): boolean {
    const { controller, journey, centre } = this;
    const { wall, width } = controller;
    const way = Math.sign(stop.x - centre.x);
    if (!isBorne(this) || (!wall && journey.stalled < 3 * this.patience)) return false;
    const other = this.othersWithin(width).find(({ body }) => body === wall?.body);
    const goesFirst =
      other?.journey?.crossing || (other?.journey?.intent.x === -way && other.serial > this.serial);
    if (goesFirst && journey.stalled < 4 * this.patience) return false;

    this.startAfresh();
    const span = placeUnder(this.ground().terrain, centre, false)?.span;
    if (span?.gait !== 'walk' && span?.gait !== 'swim') return false;
    const [move] = jumpsFor(
      span,
      span,
      { takeOff: centre, end: span.safeAt(centre.x + way * HOP * width) },
      this.settings,
    );
    const made = move && this.rehearse(move, 'hop');
    if (!made || !this.caution.allows(made) || !this.begin(made)) return false;
    this.plan();
    return true;
  }

  private rehearse(move: Move, name: string): Link | undefined {
    const { journey, controller, tuning, moves } = this;
    const take = { dt: Math.max(journey.step, FINEST_STEP), speed: controller.velocity.x, tuning, moves };
    return atOnce(this.ground().trials.attempt(move, name, take));
  }

  private begin(link: Link): boolean {
    this.journey.passed = link.end;
    this.journey.crossing = { ...beginCrossing(link), link };
    this.journey.offsetAtStart = teleportOffset(this.controller) ?? null;
    return this.goOnCrossing();
  }

  private goOnCrossing(): boolean {
    const { journey } = this;
    const crossing = journey.crossing!;
    const { link } = crossing;
    const wasTeleported = this.wasTeleported;
    const result =
      wasTeleported || this.rider.hasLost(link) ? 'failed' : cross(link, crossing, this, journey.step);
    if (result === 'going') return true;
    journey.crossing = null;
    // It may have ended some way from the end, and is not lost for that.
    journey.passed = this.centre;
    if (result === 'failed' && !isRide(link) && !wasTeleported) noteMishap(journey, link.name);
    if ((result === 'failed' || isRide(link)) && journey.destination) this.plan();
    return false;
  }

  /** Since it began its crossing. A crouch moves its centre too, but by less than its height. */
  private get wasTeleported(): boolean {
    const [before, now] = [this.journey.offsetAtStart, teleportOffset(this.controller)];
    return before !== null && now !== undefined && distance(before, now) > this.settings.height;
  }

  private giveUpOn(name: string): void {
    this.journey.failures.push(name);
    this.letGo();
    this.plan();
  }
}
