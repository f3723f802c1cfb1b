import type Matter from 'matter-js';
import { Plane } from '../geometry/planes.js';
import { Separation } from '../geometry/separation.js';
import { Path } from '../geometry/sweep.js';
import { Vec, vector, type Vector } from '../geometry/Vector.js';
import type { World } from '../world/World.js';
import type { Build } from './Build.js';
import { Outbox } from './events.js';
import { Footing } from './Footing.js';
import type { Mover } from './Mover.js';
import { Surroundings } from './Surroundings.js';
import { Trail } from './Trail.js';

export const MAX_PLANES = 10;

/**
 * The working state of one character's move, which every character of an engine uses in turn. Everything is
 * in the character's frame (see `Surroundings`), and nothing reaches the character until `store`.
 *
 * The steps pass numbers in these fields, because V8 allocates for each fraction passed as an argument.
 */
export class Move {
  mover!: Mover;
  build!: Build;
  readonly around: Surroundings;
  readonly outbox = new Outbox();
  readonly trail = new Trail();
  /** The velocities, in the world, of dynamic bodies that Matter's solver has just stopped against a character. */
  readonly impacts = new Map<Matter.Body, Vector>();
  /** The step's length, or 0 between steps. */
  dt = 0;

  readonly at: Vec;
  readonly velocity = new Vec();
  /** The velocity of the last point underfoot. */
  readonly carry = new Vec();
  readonly ground = new Footing();

  /** How far the commands take the character in this step. */
  readonly wish = new Vec();
  /** The same along the third axis of top-down view. */
  lift = 0;
  /** How far it is carried in this step. */
  readonly carried = new Vec();
  /** Its whole velocity, before anything stopped it. */
  readonly approach = new Vec();
  /** Whether ground over the slope limit holds it. */
  climbsSteep = false;
  /** Whether walking keeps it on ground that falls away. */
  sticks = false;

  /** What `advance` is to try; `path` then says how it went. */
  readonly motion = new Vec();
  readonly path = new Path();
  /** The length of the stride in progress, and what is left of it along the ground to the right. */
  strideLength = 0;
  stride = 0;
  /** How `climb` is to go over a step: straight up, and then forward at a gradient. */
  readonly hop = { rise: 0, run: 0, gradient: 0 };
  /** How far `descend` may drop. */
  reach = 0;
  /** The ground as it was before the stride in progress. */
  readonly lastGround = new Footing();
  /** The footing that was judged last. */
  readonly judged = new Footing();

  readonly point = new Vec();
  readonly push = new Vec();
  readonly probe = new Separation();
  readonly planes = Array.from({ length: MAX_PLANES }, () => new Plane());
  private readonly spot = new Path();

  constructor(readonly world: World) {
    this.around = new Surroundings(world);
    this.at = this.around.at;
  }

  get isRising(): boolean {
    return (this.build.topDown ? this.mover.elevationSpeed : this.velocity.y) > 0;
  }

  /** Takes up a character, for a step of `dt`. */
  load(mover: Mover): void {
    const { around, ground } = this;
    this.mover = mover;
    this.build = mover.build;
    around.dt = this.dt;
    around.origin.x = mover.x;
    around.origin.y = mover.y;
    around.up.copy(mover.up);
    around.begin(mover);
    this.trail.clear();
    this.climbsSteep = false;
    this.velocity.x = mover.speedRight;
    this.velocity.y = mover.speedUp;
    this.carry.x = mover.carryX;
    this.carry.y = mover.carryY;
    this.carry.swapFrame(around.up);
    ground.copy(mover.ground);
    this.swapFrameOf(ground);
  }

  /** Takes up a character between steps, with the shapes that it touches. */
  lookAround(mover: Mover): void {
    this.dt = 0;
    this.around.meetsCharacters = true;
    this.around.characterMargin = 0;
    this.load(mover);
    this.coverPosition();
  }

  /** Writes the result back to the character. */
  store(): void {
    const { mover, around, at, point } = this;
    point.copy(at);
    point.swapFrame(around.up);
    mover.x = around.origin.x + point.x;
    mover.y = around.origin.y + point.y;
    mover.speedRight = this.velocity.x;
    mover.speedUp = this.velocity.y;
    point.copy(this.carry);
    point.swapFrame(around.up);
    mover.carryX = point.x + 0;
    mover.carryY = point.y + 0;
    if (!this.ground.found) return mover.ground.clear();
    mover.ground.copy(this.ground);
    mover.ground.pointX -= at.x;
    mover.ground.pointY -= at.y;
    this.swapFrameOf(mover.ground);
  }

  coverPosition(): void {
    this.spot.x = this.at.x;
    this.spot.y = this.at.y;
    this.around.cover(this.spot);
  }

  /** Makes sure of the shapes round a capsule centred on `probe`. */
  coverProbe(): void {
    this.spot.x = this.probe.x;
    this.spot.y = this.probe.y;
    this.around.cover(this.spot);
  }

  /** A direction of this frame in the world, or one of the world in this frame. */
  worldVector(x: number, y: number): Vector {
    const { up } = this.around;
    return vector(y * up.x - x * up.y, x * up.x + y * up.y);
  }

  worldPoint(x: number, y: number): Vector {
    const offset = this.worldVector(x, y);
    return vector(this.around.origin.x + offset.x, this.around.origin.y + offset.y);
  }

  /** Lets go of everything, so that a destroyed character can be collected. */
  forget(): void {
    this.mover = undefined as never;
    this.around.forget();
    this.ground.clear();
    this.lastGround.clear();
    this.judged.clear();
  }

  private swapFrameOf(footing: Footing): void {
    const { x: upX, y: upY } = this.around.up;
    const { pointX, pointY, normalX, normalY } = footing;
    footing.pointX = pointY * upX - pointX * upY;
    footing.pointY = pointX * upX + pointY * upY;
    footing.normalX = normalY * upX - normalX * upY;
    footing.normalY = normalX * upX + normalY * upY;
  }
}
