import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import type { Vector } from '../../geometry/Vector.js';
import { isCharacterBody } from '../../world/Collider.js';
import { beltSpeedOf, gripOf, pushAlong, speedToStopIn } from '../pace.js';
import { Pilot } from '../Pilot.js';
import { lineThrough, type Waypoint } from '../Route.js';
import { copy, distance } from '../shapes/plane.js';
import { beginCrossing, cross, isStanding } from './Crossing.js';
import { findRoute, nameOf, placeUnder } from './findRoute.js';
import type { Link } from './Move.js';
import { wayOf } from './rehearse.js';
import type { Terrain } from './Terrain.js';

/** A move that has failed this many times is not tried again. */
const MOST_FAILURES = 2;
/** A hop over someone in the way aims this many widths ahead. */
const HOP = 3;

/** Walks along spans and plays the links between them. */
export class SidePilot extends Pilot {
  constructor(
    controller: SuperCharacterController,
    private readonly terrain: Terrain,
  ) {
    super(controller, terrain.build.tuning);
  }

  /** A link that it has begun is always finished, so then it plans from the far end. */
  plan(): void {
    const { controller, journey, terrain } = this;
    const { crossing, failures } = journey;
    const body = !crossing && isStanding(controller) ? controller.ground?.body : undefined;
    const start = placeUnder(
      terrain,
      crossing?.link.end ?? controller.position,
      !!body && terrain.build.accepts(body),
    );
    const avoid = failures.filter(
      (name) => failures.filter((other) => other === name).length >= MOST_FAILURES,
    );
    this.follow(findRoute(terrain, start, journey.destination!, avoid));
  }

  isLost(): boolean {
    const { journey, controller, radius } = this;
    return (
      !journey.crossing && isStanding(controller) && this.offPath > radius / 2 + journey.speed * journey.step
    );
  }

  override line(): Vector[] {
    const { crossing, ahead } = this.journey;
    if (!crossing || ahead.length === 0 || this.controller.destroyed) return super.line();
    const { position } = this.controller;
    const { arc } = crossing.link;
    const nearest = arc.reduce(
      (best, point, i) => (distance(point, position) < distance(arc[best], position) ? i : best),
      0,
    );
    return [position, ...arc.slice(Math.min(nearest + 1, arc.length - 1)).map(copy), ...lineThrough(ahead)];
  }

  steer(elapsed: number): void {
    const { journey } = this;
    this.noteProgress(elapsed);
    journey.intent = { x: 0, y: 0 };
    this.play(elapsed);
    journey.nextPasses = journey.ahead.find(({ link }) => link)?.link?.passes ?? null;
  }

  private play(elapsed: number): void {
    const { journey } = this;
    if (journey.crossing && this.goOnCrossing()) return;
    this.input.Set('Jump', false);
    if (journey.ahead.length > 0) this.findItself();
    if (journey.ahead.length === 0) return this.input.Set('inputV', { x: 0, y: 0 });

    const toGo = this.distanceToGo(this.othersWithin(2 * this.radius));
    if (journey.isStopped || journey.speed === 0 || toGo === 0) return pushAlong(this, 0);
    const stop = journey.ahead.find(({ link }) => link) ?? journey.ahead.at(-1)!;
    if (stop.link && this.isReadyFor(stop.link)) return this.begin(stop, stop.link);
    if (journey.stalled > this.patience && this.hop(stop)) return;
    this.walkTo(stop, toGo, elapsed);
  }

  /** Drops the waypoints that it has passed, and plans again if it is standing somewhere off its path. */
  private findItself(): void {
    const { journey, controller, radius } = this;
    const { position } = controller;
    for (let [next] = journey.ahead; journey.ahead.length > 1 && !next.link; [next] = journey.ahead) {
      if ((next.x - position.x) * (next.x - journey.passed.x) > 0) break;
      journey.passed = journey.ahead.shift()!;
    }
    if (isStanding(controller) && this.offPath > radius / 2) this.plan();
  }

  private walkTo({ x, link }: Waypoint, toGo: number, elapsed: number): void {
    const { journey, controller } = this;
    const offset = x - controller.position.x;
    const way = Math.sign(offset);
    const runsOn = link?.flows && wayOf(link) === way;
    const room = Math.min(runsOn ? Infinity : Math.abs(offset), toGo);
    const isThere = link && !runsOn && room <= this.precision;
    const speed = isThere ? 0 : speedToStopIn(room, gripOf(this), journey.step);
    journey.intent = { x: isThere ? 0 : way, y: 0 };
    pushAlong(this, way * this.paced(speed, elapsed));
  }

  /** At its start: at rest as in the rehearsal, or walking the right way if it was rehearsed that way too. */
  private isReadyFor(link: Link): boolean {
    const { controller, journey, precision } = this;
    const { position, velocity } = controller;
    if (!isStanding(controller) || Math.abs(link.start.y - position.y) > this.radius + precision)
      return false;
    const way = wayOf(link);
    const stride = Math.abs(velocity.x) * journey.step;
    const offset = Math.abs(link.start.x - position.x);
    if ((link.flows || link.kind === 'walk') && velocity.x * way >= 0)
      return offset <= Math.max(precision, stride / 2);
    return offset <= precision && Math.abs(velocity.x + beltSpeedOf(this)) * journey.step <= precision;
  }

  private begin(stop: Waypoint, link: Link): void {
    const { journey } = this;
    // While anything that it would pass is on the move, it waits.
    if (link.passes !== journey.nextPasses || !this.terrain.links.isUnchanged(link))
      return pushAlong(this, 0);
    journey.ahead.splice(0, journey.ahead.indexOf(stop) + 1);
    journey.passed = link.end;
    journey.crossing = { ...beginCrossing(link), link };
    this.goOnCrossing();
  }

  private goOnCrossing(): boolean {
    const { journey } = this;
    const crossing = journey.crossing!;
    const result = cross(crossing.link, crossing, this, journey.step);
    if (result === 'going') return true;
    journey.crossing = null;
    if (result === 'failed' && journey.destination) {
      if (this.othersWithin(this.controller.height).length === 0)
        journey.failures.push(nameOf(crossing.link));
      this.plan();
    }
    return false;
  }

  /** Jumps over a character or a crate that blocks the way. Of two agents that meet, the younger does. */
  private hop(stop: Waypoint): boolean {
    const { controller, journey, terrain } = this;
    const { position, wall, width } = controller;
    const way = Math.sign(stop.x - position.x);
    if (!wall || !isStanding(controller) || terrain.build.accepts(wall.body)) return false;
    const other =
      isCharacterBody(wall.body) && this.othersWithin(width).find(({ body }) => body === wall.body);
    const waitsItsTurn = other && other.journey?.intent.x === -way && other.serial > this.serial;
    if (waitsItsTurn && journey.stalled < 4 * this.patience) return false;

    journey.stalled = 0;
    const place = placeUnder(terrain, position, false);
    const link = place && terrain.hopFrom(place.span, place.point, position.x + way * HOP * width);
    if (!link) return false;
    journey.crossing = { ...beginCrossing(link), link };
    this.plan();
    return this.goOnCrossing();
  }
}
