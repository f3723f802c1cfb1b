import { EPSILON, TOUCH } from '../../geometry/tolerances.js';
import { Vec } from '../../geometry/Vector.js';
import { cast } from '../collide/cast.js';
import { Role, type Contact, type NearbyShape } from '../collide/NearbyShape.js';
import { Outcome, Response, slide, slowAgainst, type SlideRule } from '../collide/slide.js';
import { Footing, GroundKind } from '../ground/Footing.js';
import { snapDown } from '../ground/snapDown.js';
import { findStep, Step, stepUp } from '../ground/stepUp.js';
import { findFooting, findGround } from '../ground/support.js';
import { Checkpoint, type Mover } from '../Mover.js';

export interface WalkResult {
  /** Whether a wall stopped it. */
  isBlocked: boolean;
  /** What it stood on last. This matters if the ground has ended. */
  readonly lastGround: Footing;
}

/** Beyond this many strides in a step, they grow longer instead. */
const MAX_STRIDES = 64;

const result: WalkResult = { isBlocked: false, lastGround: /* @__PURE__ */ new Footing() };
const start = /* @__PURE__ */ new Checkpoint();
const met = /* @__PURE__ */ new Footing();
const step = /* @__PURE__ */ new Step();
const motion = /* @__PURE__ */ new Vec();
/** A wall stops a walk head on, however it leans. */
const headOn = { normalX: 0, normalY: 0, demand: 0, pushX: 0, pushY: 0 };

/** New ground turns the stride along itself, and anything else stops it. */
function walking(sticks: boolean): SlideRule {
  return {
    isPushed: false,
    meet(mover: Mover, contact: Contact, wish: Vec): Response {
      // An edge that it comes down on needs no climbing.
      const isGround =
        findFooting(mover, contact, met) && (met.kind !== GroundKind.Edge || contact.normalX * wish.x >= 0);
      if (!isGround) return Response.Stop;
      contact.shape.recordHit(contact);
      mover.ground.copy(met);
      wish.set(Math.sign(wish.x) * wish.length, 0);
      turnAlongGround(met, sticks, wish);
      return Response.Retry;
    },
  };
}
const STICKING = /* @__PURE__ */ walking(true);
const SKIMMING = /* @__PURE__ */ walking(false);

/**
 * Follows the ground for the distance `wish.x`. With `sticks`, that includes ground which falls away. If the
 * ground ends, the rest of the distance is left in `wish.x`.
 */
export function walk(mover: Mover, wish: Vec, sticks: boolean): Readonly<WalkResult> {
  const { around, ground, settings } = mover;
  const { inradius } = around.box;
  // Short enough to touch every stair, so that the path is the same at any speed.
  const usual = Math.min(inradius, Math.max(settings.stepHeight, inradius / 8));
  const longest = Math.max(usual, Math.abs(wish.x) / MAX_STRIDES);
  const direction = Math.sign(wish.x);
  let wall: NearbyShape | undefined;
  mover.velocity.y = 0;
  while (!wall && ground.isFound && Math.abs(wish.x) > EPSILON) {
    motion.set(direction * Math.min(Math.abs(wish.x), longest), 0);
    wish.x -= motion.x;
    wall = stride(mover, sticks);
    mover.trail.mark(mover.at);
  }
  result.isBlocked = wall !== undefined;
  if (wall) {
    wish.x = 0;
    headOn.normalX = headOn.pushX = -direction;
    slowAgainst(mover, wall, headOn);
  }
  return result;
}

/** Turns a level motion to follow the ground. Without `sticks` it does so only uphill. */
function turnAlongGround({ lean }: Footing, sticks: boolean, level: Vec): void {
  if (sticks || lean * level.x < 0) level.set(level.x * Math.sqrt(1 - lean * lean), -level.x * lean);
}

/** A stride up a slope overshoots its crest, and may meet a ceiling that the walk itself clears. Then it goes on level. */
function levelsOut(mover: Mover, distance: number): boolean {
  if (motion.y <= 0 || mover.contacts.newest.normalY >= 0) return false;
  motion.set(distance, 0);
  if (cast(mover, motion)) return false;
  mover.at.x += distance;
  return true;
}

/** Goes the distance `motion.x`, over any steps, and then finds the ground again. Returns the wall that stopped it. */
function stride(mover: Mover, sticks: boolean): NearbyShape | undefined {
  const { at, ground, contacts } = mover;
  const direction = Math.sign(motion.x);
  const length = Math.abs(motion.x);
  let wall: NearbyShape | undefined;
  start.take(mover);

  for (let left = length; !wall && left > EPSILON;) {
    motion.set(direction * left, 0);
    turnAlongGround(ground, sticks, motion);
    if (slide(mover, motion, sticks ? STICKING : SKIMMING) !== Outcome.Stopped) break;
    const obstacle = contacts.newest.shape;
    left = motion.length;
    if (levelsOut(mover, direction * left)) break;

    const isStep = findStep(mover, ground, direction, step);
    // With too little of a good stride left to get a foothold, the next one climbs.
    if (isStep && left < TOUCH && length > 2 * TOUCH) break;
    const gained = isStep ? stepUp(mover, step, direction, left) : 0;
    if (gained > 0) obstacle.recordHit(step);
    else if (obstacle.role === Role.OneWay) obstacle.role = Role.Ignored;
    else (wall = obstacle).recordHit(mover.around.measure(obstacle, at));
    left -= gained;
  }

  result.lastGround.copy(ground);
  if (sticks) snapDown(mover, result.lastGround, length);
  else findGround(mover, ground);
  // A stride that slid back off a steep face, to behind where it began, would only be taken again.
  if ((at.x - start.at.x) * direction < -EPSILON) start.restore(mover);
  return wall;
}
