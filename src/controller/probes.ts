import { checkNotNegative } from '../core/checks.js';
import { Vec } from '../geometry/Vector.js';
import type { SuperCharacterController } from './SuperCharacterController.js';
import type { Outlook } from './views/ViewRules.js';

/** What `wallAhead` and `ledgeAhead` look ahead by default, as a share of the width. */
const USUAL_DISTANCE = 0.25;

/** Whether walking forward would be blocked within `distance`. Steps and walkable slopes are no walls. */
export function wallAhead(controller: SuperCharacterController, distance?: number): boolean {
  return rehearse(controller, 'look for a wall', distance, 0) === 'wall';
}

/** Whether the ground ends, by more than a step, within `distance` of the character's front. */
export function ledgeAhead(controller: SuperCharacterController, distance?: number): boolean {
  // It would fall only once its back had left the edge too.
  return rehearse(controller, 'look for a ledge', distance, 1) === 'ledge';
}

/** Takes the real walk without storing it, so the answer cannot differ from what would happen. */
function rehearse(
  controller: SuperCharacterController,
  doing: string,
  distance: number | undefined,
  widths: number,
): Outlook {
  checkController(doing, controller);
  if (distance !== undefined) checkNotNegative(doing, 'distance', distance);
  const mover = controller.lookAround(doing);
  const length = (distance ?? controller.width * USUAL_DISTANCE) + widths * controller.width;
  const { x, y } = mover.around.swapFrame(controller.GetForward());
  return mover.settings.rules.rehearse(mover, new Vec(x * length, y * length));
}

/** @internal */
export function checkController(doing: string, controller: SuperCharacterController): void {
  if (typeof controller?.lookAround !== 'function') {
    throw new TypeError(`Cannot ${doing}: controller must be a SuperCharacterController.`);
  }
}
