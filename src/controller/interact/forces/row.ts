// A body that drives a pushable character into others pushes them all, unless the row ends at a wall.
import type Matter from 'matter-js';
import { DIAGONAL } from '../../../geometry/tolerances.js';
import type { Vector } from '../../../geometry/Vector.js';
import type { Collider } from '../../../world/Collider.js';
import { applyImpulse, mobilityAt, pointSpeedAlong } from '../../../world/matter/dynamicBodies.js';
import { characterOf } from '../../CharacterCollider.js';
import type { CharacterData } from '../../CharacterData.js';
import type { Mover } from '../../Mover.js';

/** After the move: notes the side on which the level has stopped the character, if it has. */
export function noteWall({ data, around, settings }: Mover): void {
  const wall = around
    .toArray()
    .find(
      ({ wasHit, isLevel, hitNormal }) =>
        wasHit && isLevel && (!settings.rules.isUpright || hitNormal.y < settings.walkableRise),
    );
  const { x, y } = wall ? around.swapFrame(wall.hitNormal) : { x: 0, y: 0 };
  data.wallX = x;
  data.wallY = y;
}

/** Shares a body's momentum with the characters ahead of this one. False if there are none, or they cannot give way. */
export function pushRow(
  { data, around, world }: Mover,
  body: Matter.Body,
  point: Vector,
  away: Vector,
): boolean {
  const row = new Set([data]);
  const hit = around.toArray().flatMap(({ wasHit, collider }) => (wasHit ? collider : []));
  // A Set's loop also visits what is added during it.
  for (const member of row) {
    if (!member.settings.pushable || member.wallX * away.x + member.wallY * away.y > DIAGONAL) return false;
    for (const other of charactersAhead(member, member === data ? hit : member.touching.toArray(), away))
      row.add(other);
  }
  row.delete(data);

  for (const member of row) {
    const { worldSpeedX, worldSpeedY, kickX, kickY, settings } = member;
    const retreat = (worldSpeedX + kickX) * away.x + (worldSpeedY + kickY) * away.y;
    const closing = Math.max(retreat - pointSpeedAlong(body, point, away), 0);
    const impulse = closing / (1 / settings.mass + mobilityAt(body, point, away));
    applyImpulse(world.engine, body, point, away, impulse);
    member.kickX -= (away.x * impulse) / settings.mass;
    member.kickY -= (away.y * impulse) / settings.mass;
  }
  return row.size > 0;
}

/** One that it stands on, or that stands on it, is not in its way. */
function charactersAhead(data: CharacterData, touched: readonly Collider[], away: Vector): CharacterData[] {
  return touched
    .flatMap((collider) => characterOf(collider) ?? [])
    .filter((other) => other.groundCollider !== data.collider && data.groundCollider !== other.collider)
    .filter(({ x, y }) => (x - data.x) * away.x + (y - data.y) * away.y < 0);
}
