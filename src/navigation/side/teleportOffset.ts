import { characterOf } from '../../controller/CharacterCollider.js';
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import type { Vector } from '../../geometry/Vector.js';
import { worldOf } from '../../world/World.js';

/** A character's position, less all that its steps have moved it. Only a teleport or a resize changes that. */
export function teleportOffset({ engine, body }: SuperCharacterController): Vector | undefined {
  const data = characterOf(worldOf(engine).bodies.colliderOf(body));
  return data && { x: data.x - data.odometerX, y: data.y - data.odometerY };
}
