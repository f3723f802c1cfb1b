import { raycast, type SuperCharacterController } from 'matter-character';
import type { Shot } from './Camera.js';
import type { Frame } from './Scene.js';

/** Seconds of travel to look ahead by, which also makes up for the camera's lag. */
const LEAD = 0.3;
/** The camera stays with the ground until the character is this far above it, so that it does not bob. */
const SLACK = 90;

/** Follows a character in side view, with more room ahead and above than behind and below. */
export function sideShot(
  frame: Frame,
  controller: SuperCharacterController,
  bounds: Shot['bounds'],
  scale = 1,
): Shot {
  const { engine, height, body, position, velocity } = controller;
  const lowest = { x: position.x, y: position.y + height / 2 + SLACK * scale };
  const floor = raycast(engine, position, lowest, body.collisionFilter)?.point ?? lowest;
  return { x: frame.place(controller).x + velocity.x * LEAD, y: floor.y - 80 * scale, bounds };
}
