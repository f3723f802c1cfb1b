// How the character gets along a span.
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import { lengthOf, type Vector } from '../../geometry/Vector.js';
import type { MoveID } from '../../moves/shared/Move.js';
import { gripOf, precisionOf, pushAlong, speedToStopIn, type Player } from '../pace.js';

/** Upright, stooped, at the surface of water, or along its bed. */
export type Gait = 'walk' | 'crawl' | 'swim' | 'dive';

/** `slowness` multiplies distance, as a cost does. `lean` is the stick's y that keeps the character in the gait. */
export const GAITS: Readonly<Record<Gait, { slowness: number; lean: number; needs: readonly MoveID[] }>> = {
  walk: { slowness: 1, lean: 0, needs: [] },
  crawl: { slowness: 2.2, lean: -1, needs: ['Crouch'] },
  swim: { slowness: 1.5, lean: 0, needs: ['Swim'] },
  dive: { slowness: 2, lean: -1, needs: ['Swim'] },
};

/** Water gives about this share of the grip that the ground does. */
const GRIP_IN_WATER = 0.5;

/** A swimmer who sinks faster than this share of a walk has fallen in. */
const PLUNGING = 1 / 2;
/** The stick catches a ladder when it is more than half way up or down. */
export const GENTLY = 0.49;

/** The moving platforms, by their tags, as a player sees them. */
export interface Platforms {
  /** The one that it stands on. */
  readonly underfoot: number | null;
  positionOf(tag: number): Vector;
  /** Where one should be in some seconds. */
  forecast(tag: number, seconds: number): Vector;
}

/** A player in side view. */
export interface SidePlayer extends Player {
  /** Where its centre would be if it stood upright. */
  readonly centre: Vector;
  /** The id of its machine's state. */
  readonly state: unknown;
  readonly platforms?: Platforms;
}

export function centreOf({ position, height }: SuperCharacterController, uprightHeight: number): Vector {
  return { x: position.x, y: position.y - (uprightHeight - height) / 2 };
}

export function isStanding(controller: SuperCharacterController): boolean {
  return controller.AcquiringGround() && (controller.IsClamping() || controller.verticalSpeed <= 0);
}

/** Whether the ground or water bears it. One that is still plunging is not borne yet. */
export function isBorne({ controller, state, tuning }: SidePlayer): boolean {
  if (state === 'Swim') return controller.verticalSpeed >= -PLUNGING * tuning.walkSpeed;
  return state !== 'Ladder' && isStanding(controller);
}

export function brakingOf(player: SidePlayer): number {
  return player.state === 'Swim' ? GRIP_IN_WATER * player.tuning.walkAcceleration : gripOf(player);
}

/** Adds up, for 1, or down, for -1, or a share of either, to the stick, and keeps the sideways push that it gives. */
export function lean({ input }: Player, way: number): void {
  if (way === 0) return;
  const { x } = input.GetKey('inputV');
  const length = Math.max(1, lengthOf(x, way));
  input.Set('inputV', { x: x / length, y: way / length });
}

/** Heads for an x as fast as it can while able to stop there, but at no less than `least`. */
export function steerTo(x: number, player: SidePlayer, dt: number, least = 0, mayRun = false): void {
  const { controller, tuning } = player;
  const offset = x - controller.position.x;
  const isThere = Math.abs(offset) <= precisionOf(tuning.walkSpeed, controller.width, dt) / 2;
  const speed = isThere ? 0 : Math.max(least, speedToStopIn(Math.abs(offset), brakingOf(player), dt));
  pushAlong(player, Math.sign(offset) * speed, mayRun);
}
