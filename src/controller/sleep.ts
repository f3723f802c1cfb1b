// A step that changed nothing would change nothing again, so a character at rest skips its steps until its
// commands or its surroundings differ. That gives the same result as taking them, and is in no snapshot.
import { List } from '../geometry/List.js';
import { NEGLIGIBLE } from '../geometry/tolerances.js';
import type { Shape } from '../world/Shape.js';
import { Region } from '../world/StillGrid.js';
import type { Surface } from '../world/surfaces.js';
import type { CharacterData } from './CharacterData.js';
import type { Role } from './collide/NearbyShape.js';
import type { Surroundings } from './collide/Surroundings.js';
import { GroundKind } from './ground/Footing.js';
import { seesPlatformMove } from './interact/carry/tracking.js';

/** The shapes round a sleeping character, and what each was to it. */
export class Sleep extends Region {
  roles: Role[] = [];
  surfaces: Readonly<Surface>[] = [];
}

const found = /* @__PURE__ */ new List<Shape>();

/** Whether it stands still, and no command would move or turn it. */
export function isIdle(data: CharacterData): boolean {
  return (
    data.speedRight === 0 &&
    data.speedUp === 0 &&
    data.elevationSpeed === 0 &&
    (data.acceleration === 0 || (data.wantedRight === 0 && data.wantedForward === 0)) &&
    (data.verticalAcceleration === 0 || data.wantedVertical <= 0) &&
    (data.turnSpeed === 0 || data.wantedHeading === data.heading)
  );
}

/** After an idle step. `before` is the character's numbers as they were, with the time as it is now. */
export function sleepIfAtRest(around: Surroundings, data: CharacterData, before: Float64Array): void {
  // Ground that is not quite reached, or is too steep, holds it only as long as a switch stays as it is.
  const isFirm =
    data.touchesGround && data.groundDistance < NEGLIGIBLE && data.groundKind !== GroundKind.Steep;
  if (!isFirm || data.isCrushed || !data.values.every((value, i) => value === before[i])) return;
  // The body that it is attached to may start to move, however far away, and tracks must be kept up.
  if (data.riding && (data.riding.attachedTo || data.riding.tracks.length > 0)) return;
  const sleep = new Sleep();
  sleep.surround(around.searched, 0);
  if (hasCompany(around, data, sleep)) return;

  around.world.still.fill(sleep);
  const shapes = sleep.shapes.toArray();
  sleep.roles = shapes.map((shape) => around.roleOf(data, shape));
  sleep.surfaces = shapes.map(({ collider }) => collider.surface);
  data.sleep = sleep;
}

export function isUndisturbed(around: Surroundings, data: CharacterData, sleep: Sleep): boolean {
  // A position that the game has set on its body must be overwritten.
  const { position } = data.collider.body;
  if (position.x !== data.x || position.y !== data.y) return false;
  if (!around.world.still.renew(sleep) || hasCompany(around, data, sleep)) return false;
  if (seesPlatformMove(around.world, data)) return false;
  const { shapes, roles, surfaces } = sleep;
  for (let i = 0; i < shapes.length; i++) {
    const shape = shapes.at(i);
    const { surface, body } = shape.collider;
    if (surface !== surfaces[i] || !body.isStatic || around.roleOf(data, shape) !== roles[i]) return false;
  }
  return true;
}

/** Whether anything that can move is near. */
function hasCompany({ world, meetsCharacters }: Surroundings, data: CharacterData, sleep: Sleep): boolean {
  world.moving.query(sleep, found);
  if (meetsCharacters) world.characters.query(sleep, found);
  const others = found.length - (found.length > 0 && found.includes(data.collider.shapes[0]) ? 1 : 0);
  found.clear();
  return others > 0;
}
