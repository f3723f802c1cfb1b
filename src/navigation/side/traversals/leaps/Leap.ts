// A flight with moves made in the air, and how it is played.
import { apexSpeedOf } from '../../../../character/gravity.js';
import type { Vector } from '../../../../geometry/Vector.js';
import { wallOn } from '../../../../moves/shared/walls.js';
import type { BakeSettings } from '../../../BakeSettings.js';
import { pushAlong } from '../../../pace.js';
import { isBorne, steerTo, type SidePlayer } from '../../gaits.js';
import type { Move } from '../../Move.js';
import { timeToFall } from '../ballistics.js';
import { comeDown, hasArrived, keepOffWalls, press, runsUp, steerToLand } from '../flight.js';
import { costOfFlight, type Crossing, type Outcome } from '../Traversal.js';

/** Each move in the air costs as much as walking this many character heights. */
const MOVE_PENALTY = 1;

/** A move to be made on the way. The character steers for its x, and makes it on coming to its y. */
export interface Cue extends Vector {
  move: 'DoubleJump' | 'Dash' | 'WallJump';
  /** The button. */
  action: string;
  /** Where it sends the character: 1 is right. */
  way: number;
  /** For a wall jump, the heights between which the wall gives a grip. */
  grip?: [top: number, bottom: number];
}

export interface Leap extends Move {
  /** Whether it leaves the ground by a jump. */
  jumps: boolean;
  /** The button that makes a dash of its run-up, if it is one. */
  dashesUp?: string;
  cues: Cue[];
}

export function driveLeap(move: Leap, crossing: Crossing, player: SidePlayer, dt: number): Outcome {
  const isSettingOff = crossing.stage === 'run-up';
  if (move.dashesUp && crossing.time === 0) press(player.input, move.dashesUp);
  if (runsUp(move, crossing, player, dt)) return 'going';
  if (player.state !== 'Dash' && hasArrived(move, player, dt)) return 'done';
  if (crossing.stage === 'take-off' && !isSettingOff && !isBorne(player)) crossing.stage = 'fly';
  const isJumping = move.jumps && crossing.stage === 'take-off';
  if (isJumping) press(player.input);

  const cue = nextCue(move, crossing, player);
  if (!cue) finish(move, crossing, player, dt);
  else if (isJumping || !isDue(cue, player, dt)) approach(cue, move, player, dt);
  else {
    if (cue.move === 'DoubleJump') approach(cue, move, player, dt);
    else pushAlong(player, cue.way * Infinity, move.runs);
    press(player.input, cue.action);
    crossing.notes.pressed = 1;
  }
  return 'going';
}

export function costOfLeap(move: Leap, settings: BakeSettings): number {
  const moves = move.cues.length + (move.dashesUp ? 1 : 0) + (move.needs.includes('LedgeGrab') ? 1 : 0);
  return costOfFlight(move, settings) + moves * MOVE_PENALTY * settings.height;
}

/** Counts off the cues as their moves begin. Once the character has come down, there are no more. */
function nextCue({ cues }: Leap, crossing: Crossing, player: SidePlayer): Cue | undefined {
  const { notes } = crossing;
  const { state, controller } = player;
  notes.cue ??= 0;
  const cue: Cue | undefined = cues[notes.cue];
  const hasBegun = state === cue?.move || (cue?.move === 'DoubleJump' && controller.IsRising());
  if (notes.pressed && (hasBegun || state === 'CharacterJump')) notes.cue++;
  notes.pressed = 0;
  const isHeld = isBorne(player) ? state !== 'Dash' : state === 'LedgeGrab' && cue?.move !== 'WallJump';
  if (crossing.stage === 'fly' && isHeld) notes.cue = cues.length;
  return cues[notes.cue];
}

function isDue({ y, way, grip }: Cue, { controller, centre, state }: SidePlayer, dt: number): boolean {
  const rising = controller.IsRising() ? controller.verticalSpeed : 0;
  if (state === 'Dash') return false;
  if (!grip) return rising === 0 && centre.y - (controller.verticalSpeed * dt) / 2 >= y;
  const [top, bottom] = grip;
  const isAsHighAsItGets = rising === 0 || centre.y - rising * dt <= Math.max(y, top);
  return isAsHighAsItGets && centre.y >= top && centre.y <= bottom && wallOn(controller, -way) !== undefined;
}

function approach(cue: Cue, { runs }: Leap, player: SidePlayer, dt: number): void {
  const { controller, centre, tuning } = player;
  if (cue.move === 'WallJump') {
    steerToLand(cue, timeToFall(cue.y - centre.y, controller.verticalSpeed, tuning), player, dt, runs);
  } else steerTo(cue.x, player, dt, 0, runs);
  keepOffWalls(player);
}

/** It stays out from the edge while it rises toward it, and then turns in: to land, or to catch the ledge. */
function finish({ via, end, runs }: Leap, crossing: Crossing, player: SidePlayer, dt: number): void {
  const { controller, input, centre, tuning } = player;
  const apexSpeed = apexSpeedOf(tuning.jumpHeight, tuning);
  const isTakingOff = crossing.stage === 'take-off';
  if (!isTakingOff && controller.verticalSpeed <= -apexSpeed) input.Set('Jump', false);
  if (via && centre.y > via.y && (isTakingOff || controller.IsRising())) {
    const isComingIn = (via.x - centre.x) * (end.x - via.x) > 0 && !isTakingOff;
    steerToLand(via, isComingIn ? controller.verticalSpeed / tuning.gravity : Infinity, player, dt, runs);
  } else comeDown(end, player, dt, input.GetKey('Jump') ? apexSpeed : 0, runs);
}
