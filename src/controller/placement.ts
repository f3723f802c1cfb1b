// Changes of place and up that are made between steps.
import { checkVector } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { DIAGONAL, SEAM } from '../geometry/tolerances.js';
import { lengthOf, Vec, type Vector } from '../geometry/Vector.js';
import { NO_SHAPE } from '../world/Shape.js';
import type { CharacterData } from './CharacterData.js';
import { advance } from './collide/cast.js';
import { depenetrate } from './collide/depenetrate.js';
import { Role } from './collide/NearbyShape.js';
import { Footing, GroundKind } from './ground/Footing.js';
import { findFooting } from './ground/support.js';
import { detach } from './interact/carry/attachment.js';
import type { Mover } from './Mover.js';
import { noteMount } from './step.js';

/** Puts a character at a point, or as near to it as there is room, and finds its ground. */
export function place(mover: Mover, data: CharacterData, { x, y }: Readonly<Vector>): void {
  detach(data);
  if (data.riding) data.riding.source = undefined;
  data.collider.madeAt ??= { x, y };
  data.x = x;
  data.y = y;
  data.carryX = data.carryY = 0;
  data.crushedBy = data.droppingThrough = NO_SHAPE;
  data.fittedUpX = data.upX;
  data.fittedUpY = data.upY;
  data.sleep = undefined;
  data.loseGround();

  mover.lookAround(data);
  depenetrate(mover, { counts: ({ role }) => role === Role.Solid });
  data.settings.rules.settle(mover);
  mover.store();
  noteMount(data);
  data.placedAt = mover.world.looks;
  data.placedInLevel = mover.world.levelRevision;
  data.collider.turn();
}

/** Lets go of the one-way ground underfoot. Does nothing, and returns false, if solid ground holds it too. */
export function dropThrough(mover: Mover): boolean {
  const { around, at, data } = mover;
  if (!mover.ground.isTouched || mover.ground.kind === GroundKind.Floor) return false;
  const footing = new Footing();
  const underfoot = around.toArray().filter((shape) => {
    const contact = shape.isFirm && around.touch(shape, at);
    return contact && findFooting(mover, contact, footing);
  });
  if (underfoot.length === 0 || underfoot.some(({ role }) => role === Role.Solid)) return false;

  data.droppingThrough = underfoot.reduce((a, b) => (b.latest.gap < a.latest.gap ? b : a)).order;
  for (const shape of around.toArray()) if (shape.role === Role.OneWay) shape.role = Role.Ignored;
  // Far enough to put the feet inside every one-way shape under them, such as two tiles.
  advance(mover, new Vec(0, -SEAM / 2));
  mover.ground.clear();
  mover.store();
  data.sleep = undefined;
  data.collider.move();
  return true;
}

/**
 * Round a curve, the velocity turns with up, so that walks and jumps on a planet are as on flat ground.
 * A change of gravity leaves the velocity as it was in the world, and the ground behind.
 */
export function setUp(data: CharacterData, direction: Readonly<Vector>): void {
  checkVector('set up', 'up', direction);
  const length = lengthOf(direction.x, direction.y);
  if (!(length > 0 && length < Infinity)) refuse('set up', 'up', 'a vector that is not zero', direction);
  const x = direction.x / length + 0;
  const y = direction.y / length + 0;
  if (x === data.upX && y === data.upY) return;

  const cos = x * data.upX + y * data.upY;
  const sin = y * data.upX - x * data.upY;
  const keptInWorld = (right: number, up: number): number[] => [
    right * cos - up * sin,
    right * sin + up * cos,
  ];
  const { isUpright } = data.settings.rules;
  data.upX = x;
  data.upY = y;
  data.sleep = undefined;
  [data.groundX, data.groundY] = keptInWorld(data.groundX, data.groundY);
  [data.groundNormalX, data.groundNormalY] = keptInWorld(data.groundNormalX, data.groundNormalY);
  if (isUpright && cos > DIAGONAL) return;
  [data.speedRight, data.speedUp] = keptInWorld(data.speedRight, data.speedUp);
  if (isUpright) data.loseGround();
}
