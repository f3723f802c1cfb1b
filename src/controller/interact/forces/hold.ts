// Bodies that a character holds.
import type Matter from 'matter-js';
import { checkVector } from '../../../core/checks.js';
import { fail } from '../../../core/errors.js';
import { none } from '../../../core/none.js';
import { STRIDE } from '../../../geometry/Convex.js';
import { RoundedBox } from '../../../geometry/RoundedBox.js';
import { wrapAngle } from '../../../geometry/scalars.js';
import { SEAM, TOUCH } from '../../../geometry/tolerances.js';
import { lengthOf, Vec, vector, type Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { blocks } from '../../../world/filters.js';
import { checkBody, isCharacterBody } from '../../../world/matter/copies.js';
import { fasten, loosen, pose, steer } from '../../../world/matter/heldBodies.js';
import type { World } from '../../../world/World.js';
import type { CharacterData } from '../../CharacterData.js';
import { depenetrate } from '../../collide/depenetrate.js';
import { NearbyShape, Role } from '../../collide/NearbyShape.js';
import { Response, slide } from '../../collide/slide.js';
import type { Mover } from '../../Mover.js';
import { deepestOf } from './parting.js';
import { Ties, type Held } from './Ties.js';

/** The collider of a body that this character may hold. */
export function checkHoldable(
  world: World,
  data: CharacterData,
  others: Iterable<CharacterData>,
  body: Matter.Body,
  offset: Vector,
): Collider {
  const doing = 'Hold';
  checkBody(doing, body);
  checkVector(doing, 'offset', offset);
  if (body === data.collider.body)
    fail(doing, "that is this character's own body", 'Give the body to carry.');
  if (isCharacterBody(body))
    fail(doing, 'that body is a character', "Call the other's AttachTo with this one's body.");
  const collider = world.bodies.colliderOf(body.parent);
  if (!collider?.present)
    fail(doing, "that body is not in this engine's world", 'Add it with Composite.add first.');
  for (const other of others) {
    if (other !== data && other.ties?.find(collider))
      fail(doing, 'another character holds that body', "Call that one's Release first.");
  }
  return collider;
}

/** A character that was carried by what it carries would never stop. */
export function checkNotHeld({ ties }: CharacterData, body: Matter.Body): void {
  if (ties?.held.some(({ collider }) => collider.body === body?.parent))
    fail('AttachTo', 'this character holds that body', 'Call Release first.');
}

/** Takes up a body, or changes the offset of one that it holds. */
export function grasp(data: CharacterData, collider: Collider, { x, y }: Vector): void {
  const ties = (data.ties ??= new Ties());
  const { body } = collider;
  const held = ties.find(collider);
  if (held) return void (held.offset = { x, y });
  const position = vector(body.position.x, body.position.y);
  ties.held.push({
    collider,
    offset: { x, y },
    isFixture: body.isStatic,
    position,
    holderAngle: angleOf(data),
  });
  ties.parting = ties.parting.filter((other) => other !== collider);
  if (body.isStatic) loosen(body);
}

/** One that is let go inside the character passes through it until they are apart. */
export function release(mover: Mover, body: Matter.Body): void {
  const { world, data } = mover;
  checkBody('Release', body);
  const held = data.ties?.find(world.bodies.colliderOf(body.parent));
  if (!held) return;
  letGo(world, data, held);
  if ((deepestOf(mover, held.collider)?.gap ?? 0) < -SEAM) data.ties!.parting.push(held.collider);
}

export function letGo({ engine }: World, data: CharacterData, held: Held): void {
  const ties = data.ties!;
  const { body } = held.collider;
  ties.held = ties.held.filter((other) => other !== held);
  if (held.isFixture) fasten(engine, body);
  else steer(engine, body, vector(data.worldSpeedX, data.worldSpeedY));
}

/** Matter has just moved them by their velocity and by gravity. Pairs must be found where they really are. */
export function keepHeldInPlace({ engine }: World, ties: Ties): void {
  for (const held of ties.held) {
    const { body } = held.collider;
    pose(engine, body, held.position, (held.angle = body.angle));
  }
}

/** As `bringHeld`, after a teleport or a pick-up: what it holds meets nothing on the way. */
export function teleportHeld(mover: Mover, data: CharacterData): void {
  bringHeld(mover, data);
  for (const { collider } of data.ties?.held ?? none) mover.world.noteTeleport(collider);
}

/** Brings what a character holds to where it now is. This uses up the mover. */
export function bringHeld(mover: Mover, data: CharacterData): void {
  const { world } = mover;
  for (const held of data.ties?.held ?? none) {
    const { collider, position, angle = collider.body.angle } = held;
    if (!collider.present) {
      letGo(world, data, held);
      continue;
    }
    pose(world.engine, collider.body, position, angle + wrapAngle(angleOf(data) - held.holderAngle));
    world.lookAt(collider);
    held.holderAngle = angleOf(data);
    held.angle = undefined;
    held.position = placeFor(mover, data, held);
    pose(world.engine, collider.body, held.position, collider.body.angle);
    steer(world.engine, collider.body, vector(data.worldSpeedX, data.worldSpeedY));
    world.lookAt(collider);
  }
}

/** What it holds turns as it does: with its up or, from above, with its heading. */
function angleOf({ settings, heading, collider }: CharacterData): number {
  return settings.rules.isUpright ? collider.body.angle : heading;
}

/** As near to its offset as the level lets a body get, going out from the character. */
function placeFor(mover: Mover, data: CharacterData, { collider, offset }: Held): Vector {
  const { around, at, world } = mover;
  const { rules } = data.settings;
  const forward = rules.forwardOf(data);
  const up = rules.isUpright ? vector(data.upX, data.upY) : vector(forward.y, -forward.x);
  const reach = vector(forward.x * offset.x + up.x * offset.y, forward.y * offset.x + up.y * offset.y);
  if (collider.shapes.every(({ isSensor }) => isSensor)) return vector(data.x + reach.x, data.y + reach.y);

  mover.lookAround(data);
  const { box, middle } = envelopeOf(mover, collider);
  const counts = (shape: NearbyShape): boolean =>
    shape.isUnyielding && blocks(world.engine, shape.collider.body, collider.body.collisionFilter);
  // From the body's position to the middle of its box.
  const lead = data.swapFrame(collider.body.position.x - data.x, collider.body.position.y - data.y);
  lead.x = middle.x - lead.x;
  lead.y = middle.y - lead.y;

  const fitsNear = (start: Vec): boolean => {
    at.copy(start);
    around.restart(box);
    around.cover(at);
    return depenetrate(mover, { counts, longest: lengthOf(box.halfWidth, box.halfHeight) + TOUCH });
  };
  // Where there is no room for it round the character, as in a low tunnel, it goes on from where it is.
  if (!fitsNear(new Vec()) && !fitsNear(middle))
    return vector(collider.body.position.x, collider.body.position.y);
  const goal = data.swapFrame(reach.x, reach.y);
  slide(mover, new Vec(goal.x + lead.x - at.x, goal.y + lead.y - at.y), {
    isPushed: false,
    meet(_mover, { shape }) {
      if (counts(shape)) return Response.Slide;
      shape.role = Role.Ignored;
      return Response.Retry;
    },
  });
  return around.toWorld({ x: at.x - lead.x, y: at.y - lead.y });
}

/** The upright box round a body's solid parts, in the character's frame. A ball's is round. */
function envelopeOf({ around }: Mover, { shapes }: Collider): { box: RoundedBox; middle: Vec } {
  const solids = shapes.filter(({ isSensor }) => !isSensor);
  const drawn = new NearbyShape();
  const xs: number[] = [];
  const ys: number[] = [];
  for (const shape of solids) {
    drawn.redraw(shape, around.origin, around.up);
    const { points, size, radius } = drawn;
    for (let i = 0; i < size; i += STRIDE) {
      xs.push(points[i] - radius, points[i] + radius);
      ys.push(points[i + 1] - radius, points[i + 1] + radius);
    }
  }
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const radius = solids.length === 1 ? Math.max(solids[0].radius, TOUCH) : TOUCH;
  return {
    box: new RoundedBox(right - left, top - bottom, radius),
    middle: new Vec((left + right) / 2, (bottom + top) / 2),
  };
}
