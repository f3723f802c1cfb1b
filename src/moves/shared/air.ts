// What the moves that are made in the air agree on.
import { linecast } from '../../controller/linecast.js';
import { TIME_TOLERANCE } from '../../core/time.js';
import type { Machine } from './install.js';
import { isWalkable } from './spans.js';
import { speedsOf } from './travel.js';

const FOOTHOLDS: readonly unknown[] = ['Ladder', 'Swim', 'LedgeGrab', 'WallSlide', 'WallJump'];

/** Whether something bears the character, which gives back its air jumps and air dashes. */
export function hasFoothold(fsm: Machine): boolean {
  return fsm.controller.AcquiringGround() || FOOTHOLDS.includes(fsm.CurrentStateID);
}

/** Whether Jump was pressed, and no jump from the ground will take the press: now, in coyote time or on landing. */
export function wantsAirJump(fsm: Machine): boolean {
  if (!fsm.WantsJump() || fsm.InCoyoteTime()) return false;
  const { controller, deltaTime } = fsm;
  if (controller.AcquiringGround() && controller.MaintainingGround()) return false;
  // A landing is noticed at the end of its step.
  const steps = deltaTime > 0 ? Math.floor((fsm.JumpBufferLeft() + TIME_TOLERANCE) / deltaTime) : 0;
  return steps === 0 || !landsWithin(fsm, steps * deltaTime);
}

function landsWithin({ controller, tuning }: Machine, seconds: number): boolean {
  const gravity = tuning.gravity * tuning.fallGravityScale;
  const drop = Math.min((gravity * seconds) / 2 - controller.verticalSpeed, tuning.maxFallSpeed) * seconds;
  if (controller.IsRising()) return false;
  if (controller.view !== 'side') return (controller.ground?.distance ?? controller.elevation) <= drop;

  const soles = -controller.height / 2;
  const end = { x: speedsOf(controller).x * seconds, y: soles - drop };
  const first = linecast(controller, { x: 0, y: soles }, end).find(
    ({ kind, enter }) => kind !== 'sensor' && enter >= 0,
  );
  return first !== undefined && isWalkable(controller, first);
}
