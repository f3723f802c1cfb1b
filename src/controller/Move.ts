import { Box } from '../geometry/Box.js';
import { Plane } from '../geometry/planes.js';
import { Separation } from '../geometry/separation.js';
import { Path } from '../geometry/sweep.js';
import { Vec } from '../geometry/Vector.js';
import type { World } from '../world/World.js';
import { Outbox } from './events.js';
import { Footing } from './Footing.js';
import type { Mover } from './Mover.js';
import { Surroundings } from './Surroundings.js';
import { Trail } from './Trail.js';

export const MAX_PLANES = 10;

/**
 * The working state of one character's move, which every character of an engine uses in turn.
 * The steps pass numbers in these fields, because V8 allocates for each fraction passed as an argument.
 */
export class Move {
  mover!: Mover;
  readonly around: Surroundings;
  readonly outbox = new Outbox();
  readonly trail = new Trail();
  /** The number of the crowd's step. */
  step = 0;

  /** How far the commands take the character in this step, to the right (x) and along up (y). */
  readonly wish = new Vec();
  /** The same along the third axis of top-down view. */
  lift = 0;
  /** How far it is carried in this step, in the world's axes. */
  readonly carried = new Vec();
  /** Its whole velocity, in the world's axes, before anything stopped it. */
  readonly approach = new Vec();
  /** Whether ground over the slope limit holds it. */
  climbsSteep = false;
  /** Whether walking keeps it on ground that falls away. */
  sticks = false;

  /** What `advance` is to try, to the right (x) and along up (y); `path` then says how it went. */
  readonly motion = new Vec();
  readonly path = new Path();
  /** What is left of the stride in progress, along the ground to the right. */
  stride = 0;
  /** How far `descend` may drop. */
  reach = 0;
  /** The ground as it was before the stride in progress. */
  readonly lastGround = new Footing();
  /** The footing that was judged last. */
  readonly judged = new Footing();

  readonly box = new Box();
  readonly point = new Vec();
  readonly probe = new Separation();
  readonly push = new Vec();
  readonly planes = Array.from({ length: MAX_PLANES }, () => new Plane());

  constructor(readonly world: World) {
    this.around = new Surroundings(world);
  }

  /** Starts to look round a character between steps. */
  lookAround(mover: Mover): void {
    this.around.dt = 0;
    this.begin(mover);
    this.coverPosition();
  }

  begin(mover: Mover): void {
    this.mover = mover;
    this.climbsSteep = false;
    this.around.begin(mover);
    this.trail.clear();
  }

  coverPosition(): void {
    const { mover, box } = this;
    box.span(mover.x, mover.y, mover.x, mover.y);
    this.around.cover(box);
  }

  forget(): void {
    this.mover = undefined as never;
    this.around.forget();
    this.lastGround.clear();
    this.judged.clear();
  }
}
