// The motion of other bodies that a character has yet to feel, as part of its snapshot.
import { BodyCollider } from '../../world/matter/BodyCollider.js';
import type { World } from '../../world/World.js';
import type { CharacterData } from '../CharacterData.js';

/** For each body: its serial, and its pose at the last step. */
const POSE_VALUES = 5;
const NONE: readonly number[] = [];

export function isSavedMotion(moved: readonly number[]): boolean {
  return moved.length % POSE_VALUES === 0;
}

export function saveMotion(world: World, { history, groundCollider }: CharacterData): readonly number[] {
  // It may be moving for the first time.
  world.lookAt(groundCollider);
  if (history.poses.size === 0) return NONE;
  world.lookAtMobile();
  return [...history.poses]
    .filter(
      ([collider, before]) =>
        !before.equals(collider.pose) && Number.isFinite(before.x + before.y + before.cos),
    )
    .sort(([a], [b]) => a.serial - b.serial)
    .flatMap(([{ serial }, { x, y, cos, sin }]) => [serial, x, y, cos, sin]);
}

/** The game has put its platforms back. That was no motion, but whatever was pending at the save is. */
export function restoreMotion(
  world: World,
  { history, groundCollider }: CharacterData,
  moved: readonly number[],
): void {
  // In an engine that has only just been built, no platform is yet known to be one.
  if (history.takenAt === 0) world.look();
  world.lookAtMobile();
  world.lookAt(groundCollider);
  history.take(world.looks);
  for (let i = 0; i < moved.length; i += POSE_VALUES) {
    const collider = world.bodies.find(moved[i]);
    if (!(collider instanceof BodyCollider)) continue;
    const [x, y, cos, sin] = moved.slice(i + 1, i + POSE_VALUES);
    world.noteMove(collider);
    Object.assign(history.poses.get(collider)!, { x, y, cos, sin });
  }
}
