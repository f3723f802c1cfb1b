// A pushable character on constraints.
import type Matter from 'matter-js';
import { lengthOf, Vec } from '../../../geometry/Vector.js';
import { PointMass } from '../../../world/matter/constraints.js';
import type { CharacterData } from '../../CharacterData.js';
import type { Mover } from '../../Mover.js';
import { accelerateWithKick } from './kicks.js';

/** The share of a slip that the constraints are let in on, each second. */
const SLIP_RATE = 5;

const travel = /* @__PURE__ */ new Vec();

/** Puts a point mass where the character would go in the coming step, if it were free. */
export function pointMassFor(
  mover: Mover,
  data: CharacterData,
  constraints: readonly Matter.Constraint[],
  dt: number,
): PointMass {
  if (!data.touchesGround) {
    // A swing must trade all of its speed for height, that kept from a platform too.
    const kept = data.swapFrame(data.carryX, data.carryY);
    data.speedRight += kept.x;
    data.speedUp += kept.y;
    data.carryX = data.carryY = 0;
  }
  mover.around.dt = dt;
  mover.load(data);
  accelerateWithKick(mover, travel);
  followGround(mover, travel);
  travel.addScaled(mover.carry, dt);
  const start = { x: data.x - data.slipX, y: data.y - data.slipY };
  return new PointMass(
    constraints,
    data.collider.body,
    data.settings.mass,
    start,
    data.swapFrame(travel.x, travel.y),
    dt,
  );
}

/**
 * After the move: notes how far a step, a wall or a blow has put the character from where it `planned` to go.
 * A constraint would turn that into velocity, at 60 pixels a second for each pixel, so it learns of it slowly.
 */
export function noteSlip(mover: Mover, carried: Vec, planned: Vec): void {
  const { data, at, around } = mover;
  if (!data.isTethered) return void (data.slipX = data.slipY = 0);
  travel.copy(planned);
  followGround(mover, travel);
  const slip = data.swapFrame(at.x - carried.x - travel.x, at.y - carried.y - travel.y);
  const kept = 1 / (1 + SLIP_RATE * around.dt);
  const [x, y] = [data.slipX * kept + slip.x, data.slipY * kept + slip.y];
  // Beyond this it is held back for good, and the other end must feel that.
  const share = Math.min((around.box.halfWidth + around.box.halfHeight) / lengthOf(x, y), 1);
  data.slipX = x * share;
  data.slipY = y * share;
}

function followGround({ isStanding, ground: { lean } }: Mover, motion: Vec): void {
  if (isStanding) motion.set(motion.x * Math.sqrt(1 - lean * lean), -motion.x * lean);
}
