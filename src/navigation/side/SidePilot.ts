import type { Vector } from '../../geometry/Vector.js';
import { beltSpeedOf, gripOf, pushAlong, speedToStopIn } from '../pace.js';
import { Pilot } from '../Pilot.js';
import { lineThrough, type Waypoint } from '../Route.js';
import { copy, distance } from '../shapes/plane.js';
import { beginCrossing, cross, isStanding } from './Crossing.js';
import { findRoute } from './findRoute.js';
import { nameOf, type Link, type Move } from './Move.js';
import { placeUnder } from './places.js';
import type { Terrain } from './Terrain.js';

/** A hop over something in the way aims this many widths ahead. */
const HOP = 3;
/** Finer steps than this change a rehearsal little, and would make it dear. */
const FINEST_STEP = 1 / 480;

/** Walks along spans and plays the links between them. */
export class SidePilot extends Pilot<Terrain> {
  /** A link that it has begun is always finished, so then it plans from the far end. */
  plan(): void {
    const { controller, journey } = this;
    const terrain = this.ground();
    const { crossing } = journey;
    const body = !crossing && isStanding(controller) ? controller.ground?.body : undefined;
    const isOnTheLevel = body !== undefined && this.settings.accepts(body);
    const start = placeUnder(terrain, crossing?.link.end ?? controller.position, isOnTheLevel);
    this.follow(findRoute(terrain, start, journey.destination!, journey.failures));
  }

  isLost(): boolean {
    const { journey, controller, radius } = this;
    return !journey.crossing && isStanding(controller) && this.offPath > radius / 2;
  }

  override line(): Vector[] {
    const line = super.line();
    const { crossing } = this.journey;
    if (!crossing || line.length === 0) return line;
    const [position] = line;
    const { arc } = crossing.link;
    const away = arc.map((point) => distance(point, position));
    const next = Math.min(away.indexOf(Math.min(...away)) + 1, arc.length - 1);
    return [position, ...arc.slice(next).map(copy), ...lineThrough(this.journey.ahead)];
  }

  steer(elapsed: number): void {
    const { journey } = this;
    this.noteProgress(elapsed);
    if (!isStanding(this.controller)) this.startAfresh();
    journey.intent = { x: 0, y: 0 };
    if (!journey.crossing || !this.goOnCrossing()) this.followPath(elapsed);
    journey.nextPasses = journey.ahead.find(({ link }) => link)?.link?.passes ?? null;
  }

  protected get slack(): number {
    return this.radius / 4;
  }

  private followPath(elapsed: number): void {
    const { journey } = this;
    this.input.Set('Jump', false);
    this.passWaypoints();
    if (this.isLost()) this.plan();
    if (journey.ahead.length === 0) return this.letGo();

    const toGo = this.distanceToGo(this.othersWithin(2 * this.radius));
    if (journey.isStopped || this.topSpeed === 0 || toGo === 0) return void pushAlong(this, 0);
    const stop = journey.ahead.find(({ link }) => link) ?? journey.ahead[journey.ahead.length - 1];
    if (stop.link && this.takes(stop, stop.link, toGo)) return;
    if (journey.stalled > this.patience && this.hops(stop)) return;

    const offset = stop.x - this.controller.position.x;
    const way = stop.link && Math.abs(offset) <= this.precision ? 0 : Math.sign(offset);
    const speed = speedToStopIn(Math.min(Math.abs(offset), toGo), gripOf(this), journey.step);
    journey.intent = { x: way, y: 0 };
    journey.throttle = pushAlong(this, way * this.paced(speed, elapsed), this.mayRun);
  }

  private passWaypoints(): void {
    const { journey } = this;
    const { x } = this.controller.position;
    for (let [next] = journey.ahead; journey.ahead.length > 1 && !next.link; [next] = journey.ahead) {
      if ((next.x - x) * (next.x - journey.passed.x) > 0) return;
      journey.passed = journey.ahead.shift()!;
    }
  }

  /**
   * Begins a link if the moment has come, and a rehearsal from exactly where it is succeeds.
   * Where it would start to brake, it tries to run on; failing that, it goes from rest.
   */
  private takes(stop: Waypoint, link: Link, toGo: number): boolean {
    const { journey, controller, precision } = this;
    const { position, velocity } = controller;
    // While anything that it would pass is on the move, it waits.
    if (!isStanding(controller) || link.passes !== journey.nextPasses) return false;
    const offset = link.start.x - position.x;
    const speed = Math.abs(velocity.x + beltSpeedOf(this));
    const tolerance = journey.stalled > this.patience ? this.radius : precision;
    const isAtRest = speed * journey.step <= precision && Math.abs(offset) <= Math.max(tolerance, precision);
    const isBraking =
      speed > speedToStopIn(Math.abs(offset), gripOf(this), journey.step) && toGo > Math.abs(offset);
    const setsOffThisWay = offset * ((link.via ?? link.end).x - link.start.x) > 0 && offset * velocity.x > 0;
    const mayRunOn = isBraking && setsOffThisWay && journey.stopsFor !== nameOf(link);
    if (!(isAtRest || mayRunOn) || !this.ground().trials.isUnchanged(link)) return false;

    const isStandingStart = link.takeOff.x === link.start.x;
    const takeOff = isAtRest && isStandingStart ? position : link.takeOff;
    const made = this.rehearse({ ...link, start: position, takeOff, speed: link.speed || speed });
    journey.stopsFor = made ? null : nameOf(link);
    if (made) {
      journey.ahead.splice(0, journey.ahead.indexOf(stop) + 1);
      return this.begin(made);
    }
    if (isAtRest) this.giveUpOn(nameOf(link));
    return isAtRest;
  }

  /** Jumps over a character or a crate that blocks the way. Of two agents that meet, the younger does. */
  private hops(stop: Waypoint): boolean {
    const { controller, journey } = this;
    const terrain = this.ground();
    const { position, wall, width } = controller;
    const way = Math.sign(stop.x - position.x);
    if (!isStanding(controller) || (!wall && journey.stalled < 3 * this.patience)) return false;
    const other = this.othersWithin(width).find(({ body }) => body === wall?.body);
    const goesFirst =
      other?.journey?.crossing || (other?.journey?.intent.x === -way && other.serial > this.serial);
    if (goesFirst && journey.stalled < 4 * this.patience) return false;

    this.startAfresh();
    const span = placeUnder(terrain, position, false)?.span;
    const [move] = span
      ? terrain.proposer.leaps(span, position, span, span.safeAt(position.x + way * HOP * width))
      : [];
    const made = move && this.rehearse(move);
    if (!made || !this.begin(made)) return false;
    this.plan();
    return true;
  }

  private rehearse(move: Move): Link | undefined {
    const take = {
      dt: Math.max(this.journey.step, FINEST_STEP),
      speed: this.controller.velocity.x,
      tuning: this.tuning,
    };
    return this.ground().trials.attempt(move, [take]);
  }

  private begin(link: Link): boolean {
    this.journey.passed = link.end;
    this.journey.crossing = { ...beginCrossing(link), link };
    return this.goOnCrossing();
  }

  private goOnCrossing(): boolean {
    const { journey } = this;
    const crossing = journey.crossing!;
    const result = cross(crossing.link, crossing, this, journey.step);
    if (result === 'going') return true;
    journey.crossing = null;
    if (result === 'failed' && journey.destination) this.plan();
    return false;
  }

  private giveUpOn(name: string): void {
    this.journey.failures.push(name);
    this.letGo();
    this.plan();
  }
}
