// The first shape in the way of a straight move.
import { separate, Separation } from '../../geometry/separation.js';
import { Path, sweep } from '../../geometry/sweep.js';
import { OVERLAP } from '../../geometry/tolerances.js';
import { Vec } from '../../geometry/Vector.js';
import { holds, isAbove } from '../ground/oneWay.js';
import { isCarriedBy } from '../interact/carry/attachment.js';
import type { Mover } from '../Mover.js';
import { Role, type Contact, type NearbyShape } from './NearbyShape.js';

/** The time of impact of the latest cast: the share of its motion that is free. */
export const impact = { fraction: 1 };

const path = /* @__PURE__ */ new Path();
const start = /* @__PURE__ */ new Vec();
const end = /* @__PURE__ */ new Separation();

/** Casts the character among shapes that stand still. Returns what it hits, measured at the impact. */
export function cast(mover: Mover, motion: Vec): Contact | undefined {
  const { at, around } = mover;
  around.cover(at, motion);
  path.aim(at, motion);
  let hit: Contact | undefined;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.role !== Role.Solid && !(shape.role === Role.OneWay && isAbove(around.measure(shape, at))))
      continue;
    const { fraction } = path;
    if (sweep(around.box, path, shape, shape.latest) && holds(mover, shape.latest)) hit = shape.latest;
    else path.fraction = fraction;
  }
  impact.fraction = path.fraction;
  return hit;
}

/** Moves the character by `motion`, or as far as it can. Returns what stopped it. */
export function advance(mover: Mover, motion: Vec): Contact | undefined {
  const hit = cast(mover, motion);
  mover.at.addScaled(motion, impact.fraction);
  return hit;
}

/**
 * Casts the character among shapes that have `lag`, a share of their motion, still to make. Each is swept in
 * its own frame, so one rule covers still walls, moving ones, and thin ones that would pass right over the
 * character. A shape that it is inside is a hit at once, and the deepest comes first: that keeps the faces
 * between tiles out of it.
 */
export function castAmongMoving(mover: Mover, motion: Vec, lag: number): Contact | undefined {
  const { at, around, contacts } = mover;
  around.cover(at, motion);
  let hit: Contact | undefined;
  let earliest = 1;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (!canPush(mover, shape) || contacts.has(shape)) continue;
    start.copy(at);
    start.addScaled(shape.motion, lag);
    path.aim(start, motion);
    path.dx -= shape.motion.x * lag;
    path.dy -= shape.motion.y * lag;

    const contact = around.measure(shape, start);
    // A one-way that tilts under the feet comes a little way into them.
    if (shape.role === Role.OneWay && !isAbove(contact) && shape.order !== mover.ground.order) continue;
    const isInside = contact.gap < -OVERLAP;
    if (isInside ? slipsOut(mover, shape) : !sweep(around.box, path, shape, contact)) continue;
    const when = isInside ? contact.gap : path.fraction;
    if (when < earliest && holds(mover, contact)) {
      earliest = when;
      hit = contact;
    }
  }
  impact.fraction = Math.max(earliest, 0);
  return hit;
}

/** Matter itself keeps loose dynamic bodies out of the character. */
function canPush({ data }: Mover, shape: NearbyShape): boolean {
  return shape.isFirm && (!shape.isDynamic || isCarriedBy(data, shape.collider));
}

/** Whether the path ends clear of a shape that it starts in, and is too short to have gone through it. */
function slipsOut({ around: { box } }: Mover, shape: NearbyShape): boolean {
  end.x = path.x + path.dx;
  end.y = path.y + path.dy;
  separate(box, shape, end);
  return end.gap >= -OVERLAP && path.dx * path.dx + path.dy * path.dy < box.inradius * box.inradius;
}
