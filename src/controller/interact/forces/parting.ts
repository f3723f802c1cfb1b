// A dynamic body that the level forces into a character passes into it, as the level itself would. Left to
// Matter's solver, it would shoot out sideways.
import { travelOf } from '../../../geometry/Pose.js';
import { CRUSH_DEPTH, GRAZE, HEAD_ON } from '../../../geometry/tolerances.js';
import { Vec, type Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { isCharacterBody } from '../../../world/matter/copies.js';
import { backingOf } from '../../../world/matter/dynamicBodies.js';
import { NearbyShape, Role, type Contact } from '../../collide/NearbyShape.js';
import type { Mover } from '../../Mover.js';
import { isCarriedBy } from '../carry/attachment.js';
import type { Outbox } from '../events/reports.js';
import { Ties } from './Ties.js';

const drawn = /* @__PURE__ */ new NearbyShape();

/** After the move: reports the bodies that are being forced in, and forgets those that have come clear. */
export function updateParting(mover: Mover, carried: Vec, outbox: Outbox): void {
  const { data, around, at } = mover;
  for (let i = 0; i < around.count; i++) {
    const shape = around.shapes[i];
    if (!shape.isDynamic || shape.role !== Role.Solid || isCarriedBy(data, shape.collider)) continue;
    const contact = around.touch(shape, at);
    if (contact && isForcedIn(mover, contact, carried))
      (data.ties ??= new Ties()).parting.push(shape.collider);
  }
  const { ties } = data;
  if (!ties || ties.parting.length === 0) return;

  ties.parting = [...new Set(ties.parting)].filter((collider) => {
    const contact = collider.present && deepestOf(mover, collider);
    if (!contact || contact.gap >= 0) return false;
    if (isForcedIn(mover, contact, carried)) {
      const normal = around.swapFrame({ x: contact.normalX, y: contact.normalY });
      outbox.send(data.onCrush, { body: collider.body, normal, depth: -contact.gap });
    }
    return true;
  });
}

/** The part of the level that keeps a body from giving way to the character, if any. */
export function backingBehind(mover: Mover, contact: Contact): Collider | undefined {
  const { world, around } = mover;
  const body = backingOf(
    world.engine,
    contact.shape.collider.body,
    around.swapFrame(awayFrom(mover, contact)),
  );
  return body && !isCharacterBody(body) ? world.bodies.colliderOf(body) : undefined;
}

/** Whether a body overlaps the character, and what is behind it is closing in on where the character is carried. */
function isForcedIn(mover: Mover, contact: Contact, carried: Vec): boolean {
  const backing = contact.gap < -CRUSH_DEPTH && backingBehind(mover, contact);
  if (!backing) return false;
  const { x, y } = contact.shape.collider.body.position;
  const travel = new Vec(x, y);
  travelOf(travel, backing.lastPose ?? backing.pose, backing.pose);
  travel.swapFrame(mover.around.up);
  const away = awayFrom(mover, contact);
  return (carried.x - travel.x) * away.x + (carried.y - travel.y) * away.y > GRAZE;
}

/** Beside a character who stands, a body is driven along the ground, whatever part of the foot it meets. */
function awayFrom({ isStanding }: Mover, { normalX, normalY }: Contact): Vector {
  return isStanding && normalY > -HEAD_ON ? { x: -Math.sign(normalX), y: 0 } : { x: -normalX, y: -normalY };
}

/** These bodies are left out of the character's surroundings, so each is drawn here. */
export function deepestOf({ around, at }: Mover, { shapes }: Collider): Contact | undefined {
  const measure = (index: number): Contact => {
    drawn.redraw(shapes[index], around.origin, around.up);
    return around.measure(drawn, at);
  };
  const gaps = shapes.map((_, index) => measure(index).gap);
  return gaps.length > 0 ? measure(gaps.indexOf(Math.min(...gaps))) : undefined;
}
