// The parts of bodies that a character is in or against, each with the pair that Matter's listeners know it by.
// This list alone decides what begins and ends, whether Matter or the character's own step sees it first.
import type Matter from 'matter-js';
import type { List } from '../../../geometry/List.js';
import { Vec } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { hasGameListeners } from '../../../world/matter/Hooks.js';
import { createPair, firePairs, mattersPair, updatePair } from '../../../world/matter/pairs.js';
import type { Meeting, ShownPair } from '../../../world/matter/pairs.js';
import type { Shape } from '../../../world/Shape.js';
import { characterOf } from '../../CharacterCollider.js';
import type { CharacterData } from '../../CharacterData.js';
import { Role, type Contact, type NearbyShape } from '../../collide/NearbyShape.js';
import type { Surroundings } from '../../collide/Surroundings.js';
import type { Mover } from '../../Mover.js';
import { contactWith, staysInContact, type Visitor } from './contacts.js';
import { findSweptTravel, timeOfCrossing } from './crossing.js';
import type { Outbox } from './reports.js';
import { noteRemoved } from './removedBodies.js';
import { findStrike } from './firstHit.js';

/** How the character stood to a part at the end of its own last step. */
export enum Bond {
  /** Only Matter finds them together. */
  None,
  Touching,
  /** In a sensor. */
  Inside,
}

export interface Visit extends ShownPair {
  readonly collider: Collider;
  readonly part: Matter.Body;
  bond: Bond;
}

const travel = /* @__PURE__ */ new Vec();

/** After a character's move: begins and ends its visits, and adds to `active` those that go on. */
export function updateVisits(mover: Mover, outbox: Outbox, active: List<Visit>): void {
  const { data, around, settings } = mover;
  const older = data.visits.length;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (shape.role === Role.Sensor) enterIfMet(mover, shape, outbox);
    else if (!shape.isLevel || settings.staticEvents) beginIfTouched(mover, shape, outbox);
  }
  // Ends come last, so that going from one part of a sensor to the next is no exit.
  for (let i = data.visits.length - 1; i >= 0; i--) {
    const visit = data.visits.at(i);
    const shape = shapeOf(around, visit.part);
    setBond(mover, visit, bondWith(mover, shape), outbox);
    const isMatters = isOverlappedInMatter(around, data, visit);
    if (visit.bond === Bond.None && (visit.isSensor || !isMatters)) endVisit(mover, visit, outbox);
    else if (i < older && !isMatters && isToldActive(mover, visit))
      active.push(refresh(mover, visit, shape!));
  }
}

/** After a teleport: ends the visits that it has left behind. New ones wait for its next step. */
export function reviewVisits(mover: Mover, outbox: Outbox): void {
  const { data, around } = mover;
  for (const shape of around.toArray())
    if (shape.role === Role.Sensor && isIn(data, shape.collider)) enterIfMet(mover, shape, outbox);
  for (const visit of data.visits.toArray()) {
    setBond(mover, visit, bondWith(mover, shapeOf(around, visit.part)), outbox);
    if (visit.bond === Bond.None) endVisit(mover, visit, outbox);
  }
}

export function endVisit(visitor: Visitor, visit: Visit, outbox: Outbox): void {
  const { data, world } = visitor;
  setBond(visitor, visit, Bond.None, outbox);
  forgetVisit(data, visit);
  noteRemoved(world, visit.collider);
  outbox.post(() => firePairs(world.engine, 'collisionEnd', [visit]));
}

export function forgetVisit({ visits }: CharacterData, visit: Visit): void {
  for (let i = 0; i < visits.length; i++) if (visits.at(i) === visit) return visits.removeAt(i);
}

export function visitTo({ visits }: CharacterData, part: Matter.Body): Visit | undefined {
  for (let i = 0; i < visits.length; i++) if (visits.at(i).part === part) return visits.at(i);
  return undefined;
}

/**
 * The shape of a part, if Matter's own pairs with it count. Matter looks before the character has moved, so for
 * a sensor they count only where no step of the character's is sure to follow.
 */
export function heededShape(
  around: Surroundings,
  data: CharacterData,
  collider: Collider,
  part: Matter.Body,
): Shape | undefined {
  const shape = collider.present ? collider.shapes.find((each) => each.part === part) : undefined;
  if (!shape || (shape.isSensor && data.settings.autoStep)) return undefined;
  return around.roleOf(data, shape) === Role.Filtered ? undefined : shape;
}

export function meetingAt(around: Surroundings, contact: Contact): Meeting {
  return {
    point: around.toWorld({ x: contact.pointX, y: contact.pointY }),
    normal: around.swapFrame({ x: contact.normalX, y: contact.normalY }),
    depth: Math.max(-contact.gap, 0),
  };
}

/** One crossed within the step is entered and then left. */
function enterIfMet(mover: Mover, shape: NearbyShape, outbox: Outbox): void {
  const visit = visitTo(mover.data, shape.source.part);
  if (visit?.bond === Bond.Inside) return;
  if (!isInside(mover, shape)) {
    findSweptTravel(mover, shape, travel);
    if (timeOfCrossing(mover, shape, travel) === Infinity) return;
  }
  const entered = visit ?? beginVisit(mover, shape, meetingAt(mover.around, shape.latest), outbox);
  setBond(mover, entered, Bond.Inside, outbox);
}

function beginIfTouched(mover: Mover, shape: NearbyShape, outbox: Outbox): void {
  const { data, around } = mover;
  const { collider, source } = shape;
  if (!shape.isFirm || !hasEveryEvent(data, collider) || visitTo(data, source.part)) return;
  // Two characters have one pair, which is kept by the first to notice.
  const other = characterOf(collider);
  if (other && visitTo(other, data.collider.body)) return;

  const strike = shape.isDynamic ? findStrike(mover, collider, undefined) : undefined;
  if (strike?.shape === shape) {
    const meeting = {
      point: around.toWorld(strike.point),
      normal: around.swapFrame(strike.normal),
      depth: 0,
    };
    beginVisit(mover, shape, meeting, outbox);
  } else if (shape.wasHit || contactWith(mover, shape)) {
    beginVisit(mover, shape, meetingWith(mover, shape), outbox);
  }
}

function beginVisit({ data, world }: Mover, shape: NearbyShape, meeting: Meeting, outbox: Outbox): Visit {
  const { collider, part } = shape.source;
  const { body } = data.collider;
  const pair = createPair(world.engine, body, part, meeting);
  const visit = { collider, part, pair, isSensor: shape.source.isSensor || body.isSensor, bond: Bond.None };
  data.visits.push(visit);
  outbox.post(() => firePairs(world.engine, 'collisionStart', [visit]));
  return visit;
}

/** A sensor of many parts is entered with the first, and left with the last. */
function setBond({ data }: Visitor, visit: Visit, bond: Bond, outbox: Outbox): void {
  if (bond === visit.bond) return;
  const { collider } = visit;
  const wasIn = isIn(data, collider);
  visit.bond = bond;
  if (isIn(data, collider) !== wasIn)
    outbox.send(wasIn ? data.onTriggerExit : data.onTrigger, { body: collider.body });
}

function bondWith(mover: Mover, shape: NearbyShape | undefined): Bond {
  if (!shape) return Bond.None;
  if (shape.role === Role.Sensor) return isInside(mover, shape) ? Bond.Inside : Bond.None;
  const { data } = mover;
  const touches =
    hasEveryEvent(data, shape.collider) && (staysInContact(mover, shape) || isChased(data, shape));
  return touches ? Bond.Touching : Bond.None;
}

/** Characters move in turn, so one that is followed closely is always out of reach at the end of its own step. */
function isChased(data: CharacterData, { collider, isFirm }: NearbyShape): boolean {
  const other = characterOf(collider);
  return isFirm && other !== undefined && other.settings.autoStep && other.touching.includes(data.collider);
}

/** Without `staticEvents`, a static solid has none, and a static sensor no `collisionActive`. */
function hasEveryEvent(data: CharacterData, collider: Collider): boolean {
  return (
    !collider.body.isStatic || data.settings.staticEvents || !!characterOf(collider)?.settings.staticEvents
  );
}

/** A character who has not asked for events measures no pairs that nobody would hear. */
function isToldActive({ data, world }: Mover, { collider }: Visit): boolean {
  if (data.settings.staticEvents) return true;
  return hasEveryEvent(data, collider) && hasGameListeners(world.engine, 'collisionActive');
}

/** While it is, Matter fires `collisionActive` itself. */
function isOverlappedInMatter(around: Surroundings, data: CharacterData, visit: Visit): boolean {
  const { collider, part, pair } = visit;
  return !!mattersPair(around.world.engine, pair) && !!heededShape(around, data, collider, part);
}

function refresh(mover: Mover, visit: Visit, shape: NearbyShape): Visit {
  updatePair(mover.world.engine, visit.pair, mover.data.collider.body, meetingWith(mover, shape));
  return visit;
}

/** Where the two touch now, or else where they did on the way. */
function meetingWith({ around, at }: Mover, shape: NearbyShape): Meeting {
  if (!shape.wasHit || around.touch(shape, at)) return meetingAt(around, around.measure(shape, at));
  return { point: around.toWorld(shape.hitPoint), normal: around.swapFrame(shape.hitNormal), depth: 0 };
}

function isIn({ visits }: CharacterData, collider: Collider): boolean {
  for (let i = 0; i < visits.length; i++)
    if (visits.at(i).collider === collider && visits.at(i).bond === Bond.Inside) return true;
  return false;
}

function isInside({ around, at }: Mover, shape: NearbyShape): boolean {
  return (around.touch(shape, at)?.gap ?? 0) < 0;
}

function shapeOf({ shapes, count }: Surroundings, part: Matter.Body): NearbyShape | undefined {
  for (let i = 0; i < count; i++) if (shapes[i].source.part === part) return shapes[i];
  return undefined;
}
