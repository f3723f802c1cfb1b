import type { CharacterTuning } from '../../../character/tuning.js';
import { hashOf } from '../../../core/hash.js';
import { clamp } from '../../../geometry/scalars.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { MoveID } from '../../../moves/shared/Move.js';
import { fingerprintOf, outlinesAbout } from '../../../world/outlines.js';
import type { BakeSettings } from '../../BakeSettings.js';
import type { Journey } from '../../Journey.js';
import type { Waypoint } from '../../Route.js';
import { distance, distanceToBox, overlap, shifted, widened } from '../../shapes/plane.js';
import { isBorne, steerTo, type SidePlayer } from '../gaits.js';
import type { Link, Move } from '../Move.js';
import type { Place } from '../terrain/places.js';
import type { Terrain } from '../terrain/Terrain.js';
import { courseOf, isRide, type Ride } from '../traversals/ride.js';
import { nextStop } from '../waypoints.js';
import { bystandersOf, charactersAbout, freePartOf, riders } from './bystanders.js';
import { bearersOf } from './footing.js';
import { sweep, Traffic } from './keepClear.js';
import { leapOf, type Berth } from './leap.js';
import type { Lookout } from './Lookout.js';
import type { Platform } from './Perch.js';
import { rehearseRide } from './rehearseRide.js';
import { LEAST_ERROR, RideMap } from './RideMap.js';
import { activityOf, isAstir, isOnTime, isRestless, type Sighting } from './Sighting.js';
import { pointOf } from './Trail.js';

/** Seconds between rehearsals while it waits, and the finest step of one. */
const RETRY = 0.02;
const FINEST_STEP = 1 / 120;
/** How many laps it waits for a transfer: to or from the level, and between platforms, which meet less often. */
const PATIENCE = 2.5;
const PATIENCE_ABOARD = 16;
/** How much more effort it will make after one lap of waiting, and again after two. */
const LOWERING = 0.15;

interface Owner extends SidePlayer {
  readonly journey: Journey;
  readonly tuning: CharacterTuning;
  readonly moves: readonly MoveID[];
}

/** The part of a pilot that stays on platforms, and picks the moment to get on or off. */
export class Rider {
  private lastMap: RideMap | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly lookout: Lookout,
    private readonly settings: BakeSettings,
    private readonly terrain: () => Terrain,
  ) {
    riders.set(owner.controller.body, owner);
  }

  /** The rides that it has learned, if it may take any. */
  get map(): RideMap | undefined {
    const platforms = this.settings.rides
      ? this.lookout.sightings.flatMap((each) => this.platformOf(each))
      : [];
    if (platforms.length === 0) return undefined;
    const terrain = this.terrain();
    if (!this.lastMap?.isFor(platforms)) this.lastMap = new RideMap(platforms, terrain);
    return this.lastMap;
  }

  /** The platform that it is on, or about to come down on, unless that has stopped. */
  findCarrier(): number | null {
    const { owner, lookout } = this;
    const { controller, journey, centre } = owner;
    const astir = lookout.sightings.filter(
      (sighting) => sighting.topSpeed > 0 && isAstir(sighting, lookout.time),
    );
    if (astir.length === 0 || owner.state === 'Swim' || owner.state === 'Ladder') return null;
    const body = isBorne(owner) ? controller.ground?.body : undefined;
    if (!body || !this.settings.accepts(body))
      return astir.find((each) => this.isOver(each, centre))?.tag ?? null;
    const carrier = astir.find(({ tag }) => tag === lookout.underfoot);
    if (!carrier) return null;
    // One that lies flush in a floor is walked over.
    const mayWalkOn = journey.aboard !== carrier.tag && isRestless(carrier, lookout.time);
    return mayWalkOn && bearersOf(centre, this.terrain()).length > 0 ? null : carrier.tag;
  }

  /** Its place on a deck, if it is on one or on its way to one. */
  startOfSearch(map: RideMap | undefined): Place | undefined {
    return this.placeOn(this.berth, map);
  }

  /** The place of its destination, if that is on a deck just now. */
  goalOfSearch(map: RideMap | undefined): Place | undefined {
    const goal = this.owner.journey.destination!;
    const sighting = map && this.lookout.sightings.find((each) => this.isOver(each, goal));
    if (!sighting) return undefined;
    const { tag, position } = sighting;
    return this.placeOn({ platform: tag, x: goal.x - position.x, y: goal.y - position.y }, map);
  }

  private placeOn({ platform, x, y }: Berth, map: RideMap | undefined): Place | undefined {
    const point = { x, y };
    const deck = map?.decks.find(
      (each) =>
        each.platform!.tag === platform && distance(each.span.nearest(point), point) < this.settings.width,
    );
    const origin = deck && this.lookout.positionOf(platform!);
    return origin && { span: deck.node, point: { x: origin.x + x, y: origin.y + y } };
  }

  /** Whether it is on a platform that is neither part of the level nor a ride. */
  isStranded(map: RideMap | undefined): boolean {
    const sighting = this.lookout.find(this.berth.platform);
    return sighting !== undefined && isRestless(sighting, this.lookout.time) && !this.startOfSearch(map);
  }

  /** Whether a move has lost its ground: a ride's platform has gone, or what another was to land on has set off. */
  hasLost(move: Move): boolean {
    const { lookout } = this;
    if (isRide(move))
      return [move.from, move.to].some(({ platform }) => platform !== null && !lookout.find(platform));
    const carrier = lookout.find(this.findCarrier());
    if (!carrier || activityOf(carrier, lookout.time) !== 'moving') return false;
    const wasThere = distanceToBox(carrier.swept, move.end) <= this.settings.height;
    return lookout.underfoot !== null || (wasThere && bearersOf(move.end, this.terrain()).length === 0);
  }

  /** Drops the waypoints that a platform carries it past. Returns the one at which it gets off, if there is one. */
  keepUp(tag: number): Waypoint | undefined {
    const { journey, centre } = this.owner;
    const stop = nextStop(journey);
    journey.hasArrived = false;
    if (stop.link && leaves(stop.link, tag)) {
      journey.ahead.splice(0, journey.ahead.indexOf(stop));
      return stop;
    }
    if (isRestless(this.lookout.find(tag)!, this.lookout.time)) {
      const x = this.seatOn(tag);
      journey.ahead = [{ x, y: centre.y }];
      // With no way off left, it tries them all again.
      if (journey.failures.length > 0) Object.assign(journey, { failures: [], outlook: 0 });
      journey.hasArrived = Math.abs(x - centre.x) <= this.settings.width / 4;
    }
    return undefined;
  }

  private get berth(): Berth {
    const { crossing, aboard } = this.owner.journey;
    return crossing && isRide(crossing.link) ? crossing.link.to : this.berthOn(aboard);
  }

  /** Where it is now, on a platform or on the level. */
  private berthOn(platform: number | null): Berth {
    const { centre } = this.owner;
    const origin = platform === null ? { x: 0, y: 0 } : this.lookout.positionOf(platform);
    return { platform, x: centre.x - origin.x, y: centre.y - origin.y };
  }

  /** Goes to where it will get off, or else to where it will stay. */
  stayOn(tag: number): void {
    const { owner } = this;
    const { journey } = owner;
    const { link } = journey.ahead[0];
    const isGettingOff = !journey.isStopped && link && leaves(link, tag);
    const x = isGettingOff ? this.lookout.positionOf(tag).x + link.from.x : this.seatOn(tag);
    steerTo(x, owner, journey.step);
  }

  /** An x away from the ends of a platform, and as near as it need be to a goal on it. */
  private seatOn(tag: number): number {
    const { width, height } = this.settings;
    const { centre, journey } = this.owner;
    const { box, position } = this.lookout.find(tag)!;
    const { minX, maxX } = shifted(box, position);
    const inset = Math.min(width * 0.75, (maxX - minX) / 2);
    // From another's head it steps down, toward the end with more room.
    const mount =
      isBorne(this.owner) && this.lookout.underfoot === null && this.owner.controller.ground?.body;
    if (mount && !this.settings.accepts(mount))
      return mount.position.x > (minX + maxX) / 2 ? minX + inset : maxX - inset;
    const goal = journey.isStopped ? null : journey.destination;
    const isGoalAboard = goal && goal.x > minX && goal.x < maxX && Math.abs(goal.y - centre.y) < height;
    const reach = journey.stoppingDistance;
    const x = isGoalAboard ? clamp(centre.x, goal.x - reach, goal.x + reach) : centre.x;
    return clamp(x, minX + inset, maxX - inset);
  }

  /** Call it on each step of waiting for a ride. Returns the link to begin, if the moment has come. */
  waitFor(ride: Link & Ride, isAtRest: boolean): Link | 'waiting' | 'missed' {
    const { journey } = this.owner;
    const { time } = this.lookout;
    if (journey.wait?.name !== ride.name)
      journey.wait = { name: ride.name, since: time, triedAt: time - RETRY };
    const { wait } = journey;
    const timetables = [ride.from, ride.to].flatMap(
      ({ platform }) => this.lookout.find(platform)?.timetable ?? [],
    );
    const laps = (time - wait.since) / Math.max(...timetables.map(({ lap }) => lap.period));
    const isLate = laps > (timetables.length > 1 ? PATIENCE_ABOARD : PATIENCE);
    // Others who are in the way say nothing against the ride.
    if (isLate && charactersAbout(ride, this.owner, this.lookout.sightings).length === 0) return 'missed';
    if (!isAtRest || time - wait.triedAt < RETRY || !timetables.every(isOnTime)) return 'waiting';

    const from = this.berthOn(ride.from.platform);
    const planned = { ...ride, from, edge: ride.edge === ride.from.x ? from.x : ride.edge };
    const error = Math.max(LEAST_ERROR, ...timetables.map(({ jitter }) => jitter));
    // Having let a whole lap go by, it is less choosy, and tries a jump from where it stands too.
    for (const transfer of laps < 1 ? [planned] : [planned, { ...planned, jumps: true, edge: from.x }]) {
      const leap = leapOf(transfer, this.lookout, { ...this.settings, tuning: this.owner.tuning });
      if (!leap || leap.effort > ride.ease + LOWERING * Math.min(Math.floor(laps), 2)) continue;
      wait.triedAt = time;
      const course = courseOf(leap, this.settings);
      const link = this.attempt({ ...transfer, start: this.owner.centre, course }, error);
      if (!link) continue;
      journey.wait = null;
      return link;
    }
    return 'waiting';
  }

  /** A transfer as it would go from now, if it works with the platforms `error` seconds early and late. */
  private attempt(transfer: Link & Ride, error: number): Link | undefined {
    const { owner, lookout, settings } = this;
    const platforms = this.map?.platforms ?? [];
    const isKnown = ({ platform }: Pick<Berth, 'platform'>): boolean =>
      platform === null || platforms.some(({ tag }) => tag === platform);
    const timetabled = lookout.sightings.filter(({ tag }) => isKnown({ platform: tag }));
    const bystanders = bystandersOf(transfer, owner, timetabled, this.terrain());
    const to = bystanders && freePartOf(transfer.to, bystanders, settings.width);
    if (!to || !isKnown(transfer.from) || !isKnown(to)) return undefined;

    const ride = { ...transfer, to };
    const { journey, tuning, moves } = owner;
    const momentOf = ({ tag }: Platform): number => lookout.time - lookout.find(tag)!.timetable!.lag;
    const take = { dt: Math.max(journey.step, FINEST_STEP), momentOf, tuning, moves, bystanders };
    const rehearse = (error: number): Vector[] | undefined =>
      rehearseRide(ride, { ...take, error }, platforms, this.terrain());
    const arc = rehearse(-error) && rehearse(error);
    return arc && this.isClearOfStrangers(ride, arc)
      ? { ...ride, arc: [ride.start, ...arc, ride.end] }
      : undefined;
  }

  /** Whether the bodies that move with no timetable keep away from a transfer, and from the deck that it leads to. */
  private isClearOfStrangers({ to }: Ride, arc: readonly Vector[]): boolean {
    const { lookout, settings } = this;
    const strangers = lookout.sightings.filter(({ timetable }) => !timetable);
    if (!new Traffic(strangers, lookout.time, settings).allows(arc)) return false;
    const knots = lookout.find(to.platform)?.timetable!.lap.knots ?? [];
    const rider = { minX: to.left, maxX: to.right, minY: to.y - settings.height / 2, maxY: to.y };
    const way = sweep(rider, knots.map(pointOf));
    return strangers.every(
      (each) => each.isOneWay || !isAstir(each, lookout.time) || !overlap(each.swept, way),
    );
  }

  private isOver({ box, position }: Sighting, centre: Vector): boolean {
    const { minX, maxX } = widened(shifted(box, position), this.settings.width);
    const top = position.y + box.minY - this.settings.height / 2;
    if (centre.x < minX || centre.x > maxX || centre.y > position.y + box.maxY) return false;
    const ground = this.terrain().spanBelow({ x: centre.x, y: centre.y - this.settings.stepHeight });
    return !ground || ground.at(centre.x).y > top + this.settings.stepHeight;
  }

  private platformOf(sighting: Sighting): Platform[] {
    const { tag, timetable, box, turn } = sighting;
    const collider = timetable && this.lookout.colliderOf(sighting);
    const outlines = collider ? outlinesAbout(collider, turn) : [];
    if (!timetable || outlines.length === 0) return [];
    const { lap } = timetable;
    const swept = sweep(box, lap.knots.map(pointOf));
    return [{ tag, id: hashOf([tag, lap.id, fingerprintOf(outlines)]), lap, outlines, box, swept }];
  }
}

function leaves(link: Link, platform: number): link is Link & Ride {
  return isRide(link) && link.from.platform === platform;
}
