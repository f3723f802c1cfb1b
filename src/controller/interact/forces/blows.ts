// Dynamic bodies that run into a pushable character. Matter's solver would take it for a wall, so they are
// solved here: the two share the closing speed, and the overlap, as their masses say.
import { STRIDE } from '../../../geometry/Convex.js';
import { clamp } from '../../../geometry/scalars.js';
import { Path, sweep } from '../../../geometry/sweep.js';
import { GRAZE, HEAD_ON, OVERLAP, SEAM, SKIN, TOUCH } from '../../../geometry/tolerances.js';
import { Vec, type Vector } from '../../../geometry/Vector.js';
import * as dynamics from '../../../world/matter/dynamicBodies.js';
import { wasSolved } from '../../../world/matter/exemptions.js';
import { Contact, Role, type NearbyShape } from '../../collide/NearbyShape.js';
import type { Mover } from '../../Mover.js';
import { backingBehind } from './parting.js';
import { isHeadingFor } from './push.js';
import { noteWall, pushRow } from './row.js';

/** As in Matter, a body that closes slower than this does not bounce. */
const RESTING_SPEED = 120;

export interface Blow {
  /** Where the two met. */
  readonly contact: Contact;
  /** Where the body is pushed, and which way, in the world. */
  readonly point: Vector;
  readonly away: Vector;
  /** Whether the level is behind it. */
  readonly isBacked: boolean;
  /** The character's, once it has been struck. */
  readonly velocity: Vec;
}

/**
 * Before the move: changes the character's velocity and its `wish` for each body that strikes it. The move
 * then passes those bodies, which may be anywhere inside it, until `finishBlows`.
 */
export function takeBlows(mover: Mover, wish: Vec): Blow[] {
  const blows: Blow[] = [];
  for (const shape of mover.around.toArray()) {
    if (!shape.isDynamic || shape.role !== Role.Solid || isHeldUpBy(mover, shape)) continue;
    const blow = findBlow(mover, shape, wish);
    if (!blow) continue;
    blows.push(blow);
    share(mover, blow, wish);
    blow.velocity.copy(mover.velocity);
    shape.recordHit(blow.contact);
    shape.role = Role.Ignored;
  }
  return blows;
}

/** After the move: a body that the character could not give way to pushes those in the way too, or is stopped. */
export function finishBlows(mover: Mover, blows: readonly Blow[]): void {
  const { around, at, world, isStanding } = mover;
  noteWall(mover);
  for (const blow of blows) {
    const { contact, isBacked } = blow;
    const { body } = contact.shape.collider;
    contact.shape.role = Role.Solid;
    const depth = depthAt(contact, at.x, at.y);
    if (isBacked || depth < TOUCH || around.measure(contact.shape, at).gap > 0) continue;

    // A round shoulder must not be a ramp for a boulder.
    const isSideOn = isStanding && Math.abs(contact.normalY) <= HEAD_ON;
    const away = isSideOn ? around.swapFrame({ x: -Math.sign(contact.normalX), y: 0 }) : blow.away;
    const point = isSideOn ? body.position : blow.point;
    setBack(mover, { ...blow, point, away }, isSideOn ? depth / Math.abs(contact.normalX) : depth);
    if (pushRow(mover, body, point, away)) {
      // They move in turn, so the next one only seemed to stop it.
      mover.velocity.copy(blow.velocity);
      continue;
    }

    const carry = around.swapFrame(mover.carry);
    const closing =
      Math.min(carry.x * away.x + carry.y * away.y, 0) - dynamics.pointSpeedAlong(body, point, away);
    const impulse = Math.max(closing, 0) / dynamics.mobilityAt(body, point, away);
    dynamics.applyImpulse(world.engine, body, point, away, impulse);
  }
}

function isHeldUpBy({ data, ground }: Mover, { collider }: NearbyShape): boolean {
  return collider === data.riding?.attachedTo || (collider === data.groundCollider && ground.isTouched);
}

/** To come down on a body is a landing, and to walk into it is a push, which `pushForce` limits. */
function isDeliberate(mover: Mover, { normalX, normalY }: Contact): boolean {
  const { rules, walkableRise } = mover.settings;
  if (rules.isUpright && !mover.isStanding) return normalY >= walkableRise;
  return isHeadingFor(mover, new Vec(-normalX, -normalY));
}

function findBlow(mover: Mover, shape: NearbyShape, wish: Vec): Blow | undefined {
  const { around, world, data } = mover;
  const { motion, collider } = shape;
  // One that only follows the character is in the way of its move too.
  const isInside = around.measure(shape, motion).gap < -OVERLAP;
  const end = new Vec(mover.at.x + wish.x, mover.at.y + riseOf(mover, wish));
  if (!isInside && !meets(mover, shape, end) && !meets(mover, shape, mover.at)) return undefined;

  const contact = new Contact();
  contact.copy(shape.latest);
  contact.shape = shape;
  const { normalX, normalY } = contact;
  const advance = (motion.x - mover.at.x) * normalX + (motion.y - mover.at.y) * normalY;
  if (advance < GRAZE && contact.gap > -TOUCH && isDeliberate(mover, contact)) return undefined;
  // What comes up under one who stands is ground, and carries it.
  if (mover.isStanding && normalY > HEAD_ON) return undefined;
  if (wasSolved(world.engine, data.collider.body, collider.body)) return undefined;
  return {
    contact,
    point: around.toWorld(pointOfPush(mover, contact)),
    away: around.swapFrame({ x: -normalX, y: -normalY }),
    isBacked: backingBehind(mover, contact) !== undefined,
    velocity: new Vec(),
  };
}

/** In the body's frame, the character starts as far on as the body has come. */
function meets({ around }: Mover, shape: NearbyShape, end: Vec): boolean {
  const path = new Path();
  path.aim(shape.motion, new Vec(end.x - shape.motion.x, end.y - shape.motion.y));
  return sweep(around.box, path, shape, shape.latest);
}

function share(mover: Mover, blow: Blow, wish: Vec): void {
  const { settings, velocity, world, data } = mover;
  const { contact, point, away, isBacked } = blow;
  const { body } = contact.shape.collider;
  const give = giveOf(mover, contact);
  const own = (give.x * contact.normalX + give.y * contact.normalY) / settings.mass;
  const theirs = isBacked ? 0 : dynamics.mobilityAt(body, point, away);
  if (own + theirs === 0) return;

  const closing = Math.max(closingSpeedOf(mover, blow), 0);
  const bounce = closing > RESTING_SPEED ? Math.max(body.restitution, data.collider.body.restitution) : 0;
  const impulse = ((1 + bounce) * closing) / (own + theirs);
  const depth = Math.max(depthAt(contact, mover.at.x + wish.x, mover.at.y + riseOf(mover, wish)), 0);
  velocity.addScaled(give, impulse / settings.mass);
  wish.addScaled(give, depth / (own + theirs) / settings.mass);
  if (theirs === 0) return;
  dynamics.applyImpulse(world.engine, body, point, away, impulse);
  setBack(mover, blow, (depth * theirs) / (own + theirs));
}

/** How the character moves for each unit of a push along the normal. On the ground, that is only sideways. */
function giveOf({ isStanding }: Mover, { normalX, normalY }: Contact): Vec {
  if (!isStanding) return new Vec(normalX, normalY);
  return new Vec(Math.abs(normalY) > HEAD_ON ? 0 : normalX, 0);
}

function riseOf({ isStanding }: Mover, wish: Vec): number {
  return isStanding ? 0 : wish.y;
}

/** How far the body is into a character at this place. */
function depthAt({ gap, normalX, normalY, x, y }: Contact, atX: number, atY: number): number {
  return SKIN - gap - (atX - x) * normalX - (atY - y) * normalY;
}

function closingSpeedOf(mover: Mover, { contact, point, away }: Blow): number {
  const { velocity, carry } = mover;
  const retreat =
    (velocity.x + carry.x) * contact.normalX + (riseOf(mover, velocity) + carry.y) * contact.normalY;
  return -dynamics.pointSpeedAlong(contact.shape.collider.body, point, away) - retreat;
}

function setBack({ world, around }: Mover, { contact, point, away }: Blow, distance: number): void {
  const { shape } = contact;
  dynamics.displace(world.engine, shape.collider.body, point, away, distance);
  world.lookAt(shape.collider);
  shape.redraw(shape.source, around.origin, around.up);
  shape.recordHit(contact);
  contact.gap += distance;
}

/** Where two flat sides meet, the push goes as near to the body's centre as both reach, so that it does not spin. */
function pointOfPush({ around }: Mover, contact: Contact): Vector {
  const { shape, normalX, normalY, pointX, pointY } = contact;
  const along = (x: number, y: number): number => (y - pointY) * normalX - (x - pointX) * normalY;
  let [least, most] = [0, 0];
  for (let i = 0; i < shape.size && shape.radius === 0; i += STRIDE) {
    const [x, y] = [shape.points[i], shape.points[i + 1]];
    if ((x - pointX) * normalX + (y - pointY) * normalY < -SEAM) continue;
    least = Math.min(least, along(x, y));
    most = Math.max(most, along(x, y));
  }
  const side = around.box.reach(-normalY, normalX);
  const { position } = shape.collider.body;
  const centre = around.swapFrame({ x: position.x - around.origin.x, y: position.y - around.origin.y });
  const middle = along(contact.x, contact.y);
  const shift = clamp(clamp(along(centre.x, centre.y), middle - side, middle + side), least, most);
  return { x: pointX - normalY * shift, y: pointY + normalX * shift };
}
