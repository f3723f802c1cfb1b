import type { Vector } from '../../../geometry/Vector.js';
import type { LevelOutlines } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { Journey } from '../../Journey.js';
import type { Route } from '../../Route.js';
import { boxAround, distance, overlap } from '../../shapes/plane.js';
import { isBorne, type SidePlayer } from '../gaits.js';
import type { Link } from '../Move.js';
import { placeUnder } from '../terrain/places.js';
import type { Span } from '../terrain/Span.js';
import type { Terrain } from '../terrain/Terrain.js';
import type { Interval } from '../terrain/Zone.js';
import { isRide } from '../traversals/ride.js';
import { isStartOfLink, nextStop } from '../waypoints.js';
import { charactersIn, ELBOW_ROOM } from './bystanders.js';
import { lengthInDoubt } from './footing.js';
import { backFromLedge, goesDown, shortOf } from './holdBack.js';
import { isWithin, roomAhead, Traffic, wayOut } from './keepClear.js';
import type { Lookout } from './Lookout.js';
import { isAstir, isRestless } from './Sighting.js';

/** Seconds of its present speed that count toward which way out is the nearer. */
const MOMENTUM = 0.1;
/** In widths. */
const LONGEST_QUEUE = 12;

interface Owner extends SidePlayer {
  readonly journey: Journey;
  readonly remaining: number;
  readonly precision: number;
}

/** The part of a pilot that holds it back from platforms, when it is not on one. */
export class Caution {
  constructor(
    private readonly owner: Owner,
    private readonly lookout: Lookout,
    private readonly settings: BakeSettings,
    private readonly terrain: () => Terrain,
    private readonly outlines: LevelOutlines,
  ) {}

  /** While platforms are about, a path that falls short ends where it is safe to wait for one. */
  holdBack(route: Route, canUndo: (link: Link) => boolean): Route {
    if (route.status !== 'partial' || !this.isAnyAstir) return route;
    const isTrap = (link: Link): boolean => goesDown(link) && this.mayBeFerried(link) && !canUndo(link);
    return backFromLedge(shortOf(route, isTrap), this.terrain());
  }

  /** Whether a platform moves between a link and the goal, or may yet turn out to be a ride. */
  private mayBeFerried({ start, end }: Link): boolean {
    const { sightings, time } = this.lookout;
    const beyond = boxAround([start, end, this.owner.journey.destination!], this.settings.height);
    return sightings.some(
      (each) =>
        isAstir(each, time) && (overlap(each.swept, beyond) || (this.settings.rides && !each.timetable)),
    );
  }

  /** A platform that seems to have stopped is worth the risk only if it leads to the goal. */
  lengthInDoubt({ status, points }: Route): number {
    const { lookout } = this;
    const doubted = lookout.sightings.flatMap((sighting) => {
      const isTrusted = !isAstir(sighting, lookout.time) && status === 'complete';
      const collider = !isTrusted && !isRestless(sighting, lookout.time) && lookout.colliderOf(sighting);
      return collider ? this.outlines.of(collider.body) : [];
    });
    return doubted.length > 0 ? lengthInDoubt(points, doubted, this.terrain()) : 0;
  }

  /** Whether a link counts on a platform that is baked as ground, but may move on. */
  doubts(link: Link): boolean {
    return this.lengthInDoubt({ status: 'complete', points: [{ ...link.start, link }, link.end] }) > 0;
  }

  allows(link: Link): boolean {
    return !this.isAnyAstir || (this.traffic.allows(link.arc) && (link.name !== 'hop' || this.mayHop(link)));
  }

  /** Whether a link is worth waiting for. */
  readonly isOpen = (link: Link): boolean =>
    link.isSeam ||
    this.lookout.sightings.length === 0 ||
    (this.traffic.everAllows(link.arc) && !this.dropsInLane(link));

  /** Whether it leads down into the way of a ferry, which could pin it to the side of the pit. */
  private dropsInLane({ start, end }: Link): boolean {
    const span = end.y > start.y + this.settings.stepHeight && this.spanUnder(end);
    return span ? this.traffic.bars(span, end, this.owner.journey.destination!.x) : false;
  }

  /** How much of the way that it wants to walk is safe; or where to flee, if it is not safe where it is. */
  limit(toGo: number, speed: number): number | { refuge: number } {
    const { owner } = this;
    if (this.lookout.sightings.length === 0) return toGo;
    const { journey, centre, precision } = owner;
    const next = nextStop(journey);
    const trusted = journey.inDoubt > 0 ? Math.min(toGo, owner.remaining - journey.inDoubt) : toGo;
    // It may have to stop short of where its path does.
    const isCutShort = trusted < Math.abs(next.x - centre.x);
    const stop = isCutShort
      ? { x: centre.x + Math.sign(next.x - centre.x) * Math.max(0, trusted), y: centre.y }
      : next;
    const isLast = isCutShort || !isStartOfLink(next);
    const isPartial = journey.status === 'partial' || trusted < toGo;
    const dangers = this.traffic
      .dangers({ centre, speed, stop, isLast, isPartial })
      .map((each) => this.withRoomForOthers(each));

    const danger = isBorne(owner) && dangers.find((each) => isWithin(centre.x, each));
    const span = danger && this.spanUnder(centre);
    const drift = centre.x + MOMENTUM * owner.controller.velocity.x;
    const refuge = span ? wayOut(danger, drift, span, 2 * precision) : undefined;
    if (refuge !== undefined) return { refuge };
    const queue = isLast && !isPartial ? Infinity : this.roomInQueue(stop, isLast ? undefined : next.link);
    if (typeof queue !== 'number') return queue;
    const room = Math.min(trusted, queue, roomAhead(centre.x, stop.x, dangers) - 2 * precision);
    return room < toGo && room <= precision ? 0 : room;
  }

  /**
   * Those who wait for a platform keep their places: to push by a ledge is to fall off it. The one nearest to a ride
   * goes first, and the next leaves it room to stand at the start, and to come down there.
   */
  private roomInQueue(stop: Vector, link: Link | undefined): number | { refuge: number } {
    const { width, height } = this.settings;
    const { centre, precision } = this.owner;
    if ((link && !isRide(link)) || distance(stop, centre) > LONGEST_QUEUE * width || !this.isAnyAstir)
      return Infinity;
    const way = Math.sign(link ? link.end.x - link.start.x : stop.x - centre.x);
    const front = { x: stop.x + (link ? way * width : 0), y: stop.y - 3 * height };
    const backs = charactersIn(boxAround([centre, front]), this.owner)
      .map(({ minX, maxX }) => way * (way > 0 ? minX : maxX))
      .filter((back) => back + width / 2 > way * centre.x);
    if (backs.length === 0) return Infinity;
    const place = Math.min(...backs, way * stop.x - width / 2) - ELBOW_ROOM * width;
    const room = place - way * centre.x;
    const span = link && room < -2 * precision && isBorne(this.owner) && this.spanUnder(centre);
    return span ? { refuge: span.safeAt(way * place, width).x } : room;
  }

  /** Those who are deeper in a danger need somewhere to flee to. */
  private withRoomForOthers([from, to]: Interval): Interval {
    const { centre } = this.owner;
    const { width } = this.settings;
    const isNear = isWithin(centre.x, [from - LONGEST_QUEUE * width, to + LONGEST_QUEUE * width]);
    const deeper = isNear
      ? charactersIn(boxAround([centre, { x: (from + to) / 2, y: centre.y }]), this.owner)
      : [];
    const room = deeper.length * (ELBOW_ROOM + 0.5) * width;
    return [from - room, to + room];
  }

  /** Not onto a platform, nor to where it might come down on the heads of a queue and slide off the ledge. */
  private mayHop(link: Link): boolean {
    const { end } = link;
    const { width } = this.settings;
    const span = this.spanUnder(end);
    const inland = span ? Math.min(end.x - span.left, span.right - end.x) : 0;
    const isTaken =
      inland < LONGEST_QUEUE * width && charactersIn(boxAround([end], width), this.owner).length > 0;
    return inland >= 2 * width && !isTaken && !this.doubts(link);
  }

  private spanUnder(point: Vector): Span | undefined {
    return placeUnder(this.terrain(), point, false)?.span;
  }

  private get isAnyAstir(): boolean {
    const { sightings, time } = this.lookout;
    return sightings.some((sighting) => isAstir(sighting, time));
  }

  private get traffic(): Traffic {
    return new Traffic(this.lookout.sightings, this.lookout.time, this.settings);
  }
}
