// Tries a transfer on the real character, with the platforms moving as their laps say.
import type { CharacterTuning } from '../../../character/tuning.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { MoveID } from '../../../moves/shared/Move.js';
import { pushAlong } from '../../pace.js';
import { distance, overlap, shifted, widened } from '../../shapes/plane.js';
import { beginCrossing, cross } from '../Crossing.js';
import { isStanding, type Platforms } from '../gaits.js';
import { enableOnly } from '../rehearsal/abilities.js';
import { Stage, type Prop } from '../rehearsal/Stage.js';
import type { Piece } from '../terrain/Piece.js';
import type { Terrain } from '../terrain/Terrain.js';
import type { Ride } from '../traversals/ride.js';
import type { Bystander } from './bystanders.js';
import { bearersOf } from './footing.js';
import { isFerry } from './keepClear.js';
import { positionOn } from './Lap.js';
import type { Platform } from './Perch.js';

/** Steps in which the character finds its feet, and takes on the motion of its deck. */
const SETTLING = 4;
/** In seconds. */
const TIME_LIMIT = 4;
/** The share by which a tween, or uneven steps, may change the speed that a platform gives to a jump. */
const THROW_ERROR = 0.15;

/** The conditions of one try. */
export interface RideTake {
  dt: number;
  /** The time, by a platform's lap, at which it begins. */
  momentOf(platform: Platform): number;
  /** Seconds by which the platforms are ahead of what the character expects. */
  error: number;
  tuning?: CharacterTuning;
  moves?: readonly MoveID[];
  bystanders?: readonly Bystander[];
}

/** If it succeeds, returns the points that it passed. */
export function rehearseRide(
  ride: Ride,
  take: RideTake,
  platforms: readonly Platform[],
  terrain: Terrain,
): Vector[] | undefined {
  const reach = widened(ride.course, terrain.settings.height);
  const near = platforms.filter(({ swept }) => overlap(swept, reach));
  return new RideRehearsal(ride, take, near, terrain).perform();
}

class RideRehearsal implements Platforms {
  private readonly stage: Stage;
  private readonly pieces: Piece[];
  private readonly props = new Map<Platform, Prop>();
  private readonly arc: Vector[] = [];
  /** Seconds since the transfer began. */
  private time: number;
  private isHurt = false;

  constructor(
    private readonly ride: Ride,
    private readonly take: RideTake,
    private readonly platforms: readonly Platform[],
    private readonly terrain: Terrain,
  ) {
    const { from } = ride;
    this.time = -SETTLING * take.dt;
    const origin = from.platform === null ? { x: 0, y: 0 } : this.positionOf(from.platform);
    this.stage = new Stage(
      terrain.settings,
      { x: origin.x + from.x, y: origin.y + from.y },
      terrain.abilities.actions,
    );
    this.stage.platforms = this;
    Object.assign(this.stage.tuning, take.tuning);
    this.stage.tuning.platformInheritance *= 1 + Math.sign(take.error) * THROW_ERROR;
    // The throw may be off to one side too, so it keeps some of its own speed in hand.
    if (from.platform !== null && take.error < 0) this.stage.tuning.walkSpeed *= 1 - THROW_ERROR;
    enableOnly(this.stage.machine, take.moves);
    this.stage.controller.OnCrush(() => (this.isHurt = true));
    this.pieces = terrain.piecesIn(widened(ride.course, terrain.settings.width / 2));
    this.stage.add(this.pieces.map(({ outline }) => outline));
    for (const platform of platforms) {
      this.props.set(platform, this.stage.addProp(platform.outlines, this.positionOf(platform.tag)));
    }
    this.stage.step(take.dt);
  }

  get underfoot(): number | null {
    const { controller } = this.stage;
    const body = isStanding(controller) && controller.ground?.body;
    return this.platforms.find((platform) => body && this.props.get(platform)!.has(body))?.tag ?? null;
  }

  positionOf(tag: number): Vector {
    return this.forecast(tag, this.take.error);
  }

  forecast(tag: number, seconds: number): Vector {
    const platform = this.platforms.find((each) => each.tag === tag)!;
    return positionOn(platform.lap, this.take.momentOf(platform) + this.time + seconds);
  }

  perform(): Vector[] | undefined {
    for (let i = 0; i < SETTLING; i++) this.step();
    this.arc.length = 0;
    return this.crosses() && this.stops() && !this.mayBeLeftBehind() ? this.arc : undefined;
  }

  private crosses(): boolean {
    const crossing = beginCrossing(this.ride);
    for (;;) {
      const result = cross(this.ride, crossing, this.stage, this.take.dt);
      if (result !== 'going') return result === 'done';
      if (!this.step()) return false;
    }
  }

  /** Arriving is not enough: it must be able to stay. */
  private stops(): boolean {
    const { controller, input } = this.stage;
    const passed = this.arc.length;
    input.Set('Jump', false);
    do {
      pushAlong(this.stage, 0);
      if (!this.step() || !isStanding(controller) || this.underfoot !== this.ride.to.platform) return false;
    } while (this.stage.isBraking);
    this.arc.length = passed;
    return true;
  }

  /** Where a ferry lies flush in a floor, either of them may be the one that bears it. */
  private mayBeLeftBehind(): boolean {
    const deck = this.platforms.find(({ tag }) => tag === this.ride.to.platform);
    return deck !== undefined && isFerry(deck) && bearersOf(this.stage.centre, this.terrain).length > 0;
  }

  /** Returns false once it is out of time, or has come to harm. */
  private step(): boolean {
    const { stage, arc } = this;
    const before = stage.centre;
    this.time += this.take.dt;
    for (const [{ tag }, prop] of this.props) prop.moveTo(this.positionOf(tag));
    stage.step(this.take.dt);
    const { centre } = stage;
    if (distance(centre, arc.at(-1) ?? this.ride.start) > stage.controller.width / 2) arc.push(centre);
    this.isHurt ||= this.pieces.some(({ deadly }) => deadly?.crossing(before, centre));
    this.isHurt ||= this.take.bystanders?.some((each) => this.bumpsInto(each)) ?? false;
    // A third platform may be there to break its fall this time, and not quite the next.
    const isAstray = ![null, this.ride.from.platform, this.ride.to.platform].includes(this.underfoot);
    return !this.isHurt && !isAstray && this.time < TIME_LIMIT;
  }

  /** To be side by side with another is not to bump into it. */
  private bumpsInto({ platform, box }: Bystander): boolean {
    const { width, height, position } = this.stage.controller;
    const own = shifted({ minX: -width / 2, maxX: width / 2, minY: -height / 2, maxY: height / 2 }, position);
    return overlap(widened(own, -1), platform === null ? box : shifted(box, this.positionOf(platform)));
  }
}
