import type Matter from 'matter-js';
import { Box } from '../geometry/Box.js';
import { Capsule } from '../geometry/Capsule.js';
import { List } from '../geometry/List.js';
import { TOUCH } from '../geometry/tolerances.js';
import { cos } from '../geometry/trig.js';
import type { Collider } from '../world/Collider.js';
import type { Shape } from '../world/Shape.js';
import { CharacterCollider } from './CharacterCollider.js';
import { Commands } from './Commands.js';
import { Listeners, type ContactEvent, type CrushEvent, type TriggerEvent } from './events.js';
import { Footing } from './Footing.js';
import type { Settings } from './options.js';

/** So that a slope of exactly the limit is walkable, though Matter's vertices are rounded. */
const LIMIT_ALLOWANCE = 1e-5;

/** Faces nearer to upright than this are walls, whatever the slope limit. It is the cosine of about 85°. */
export const WALL_RISE = 0.08;

export const NO_SHAPE = -1;

/** A sensor that the character is in. */
export interface Visit {
  readonly collider: Collider;
  /** Present if we, not Matter, fired `collisionStart` for it. */
  readonly pair: Matter.Pair | undefined;
}

/** All that one character is, as plain data for the steps of a move to work on. */
export class Mover extends Capsule {
  readonly topDown: boolean;
  /** The least that a walkable normal has along up. */
  readonly walkableRise: number;
  readonly collider: CharacterCollider;
  readonly commands = new Commands();
  readonly ground = new Footing();

  time = 0;
  heading = 0;
  clamping = false;
  slopeLimited = true;

  /** Own velocity, to the right and along up. On the ground, `speedRight` is along the surface. */
  speedRight = 0;
  speedUp = 0;
  /** The velocity of the last point underfoot, in the world's axes. */
  carryX = 0;
  carryY = 0;
  /** The third axis of top-down view. */
  elevation = 0;
  elevationSpeed = 0;

  /** The up that the capsule was last fitted into the world with. */
  fittedUpX = 0;
  fittedUpY = -1;
  /** While it is crushed, the way that it is pressed; otherwise zero. */
  crushX = 0;
  crushY = 0;
  /** The `order` of the shape that began the crush. */
  crushedBy = NO_SHAPE;
  /** The `order` of the one-way shape that it is dropping through. */
  droppingThrough = NO_SHAPE;
  readonly touching = new List<Collider>();
  readonly visits = new List<Visit>();

  readonly contactListeners = new Listeners<ContactEvent>();
  readonly triggerListeners = new Listeners<TriggerEvent>();
  readonly crushListeners = new Listeners<CrushEvent>();

  /** Until its first step, the level may still be being built round it. */
  isNew = true;
  /** The crowd's step in which it last moved. */
  steppedAt = 0;
  /** The world's look at which it was put in place. Motion seen by then happened without it. */
  placedAt = 0;
  /** The world's `listRevision` at that time. */
  placedInLevel = 0;

  /** The still shapes in `remembered`, so that most steps skip the broad phase. */
  readonly stillShapes = new List<Shape>();
  readonly remembered = new Box();
  rememberedAt = -1;

  constructor(
    readonly settings: Settings,
    serial: number,
  ) {
    super();
    this.topDown = settings.view === 'top-down';
    this.radius = settings.width / 2;
    this.half = this.topDown ? 0 : (settings.height - settings.width) / 2;
    this.walkableRise = Math.max(cos(settings.slopeLimit) - LIMIT_ALLOWANCE, WALL_RISE / 8);
    this.collider = new CharacterCollider(this, serial);
  }

  get isRising(): boolean {
    return (this.topDown ? this.elevationSpeed : this.speedUp) > 0;
  }

  get touchesGround(): boolean {
    return this.ground.found && this.ground.distance <= TOUCH;
  }

  get isCrushed(): boolean {
    return this.crushX !== 0 || this.crushY !== 0;
  }

  /** 1 if a side-view character faces right, -1 if left. */
  get facing(): number {
    return Math.abs(this.heading) <= Math.PI / 2 ? 1 : -1;
  }

  /** Lets go of everything in the world and in the game. */
  release(): void {
    this.ground.clear();
    this.touching.clear();
    this.visits.clear();
    this.stillShapes.clear();
    this.contactListeners.clear();
    this.triggerListeners.clear();
    this.crushListeners.clear();
  }

  /** The part of a world vector that lies along up. */
  upOf(x: number, y: number): number {
    return x * this.upX + y * this.upY;
  }

  /** The part of a world vector that lies to the right. */
  rightOf(x: number, y: number): number {
    return y * this.upX - x * this.upY;
  }

  /** The world's x of a vector given to the right and along up. */
  worldX(right: number, up: number): number {
    return up * this.upX - right * this.upY;
  }

  worldY(right: number, up: number): number {
    return up * this.upY + right * this.upX;
  }
}
