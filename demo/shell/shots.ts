import type { SuperCharacterController } from 'matter-character';
import type { Shot } from './Camera.js';
import type { Frame } from './Scene.js';

/** Seconds of travel to look ahead by, which also makes up for the camera's lag. */
const LEAD = 0.3;

/** Follows a character in side view, with more room ahead and above than behind and below. */
export function sideShot(frame: Frame, controller: SuperCharacterController, bounds: Shot['bounds']): Shot {
  const { x, y } = frame.place(controller);
  return { x: x + controller.velocity.x * LEAD, y: y - 50, bounds };
}
