export { addCrouch, type CrouchOptions } from './crouch.js';
export { addDash, type DashOptions } from './dash.js';
export { addDoubleJump, type DoubleJumpOptions } from './doubleJump.js';
export { addLadders, type LadderOptions } from './ladders.js';
export { addLedgeGrab, type LedgeGrab, type LedgeGrabOptions } from './ledgeGrab.js';
export type { AirMove, Move, MoveID } from './shared/Move.js';
export { addSwimming, type SwimmingOptions } from './swimming.js';
export { addWallJump, type WallJumpOptions } from './wallJump.js';
