// The parts of which the moves through the air are made.
import type { Vector } from '../../../geometry/Vector.js';
import { clamp } from '../../../geometry/scalars.js';
import type { VirtualInput } from '../../../input/VirtualInput.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { precisionOf, push, speedToStopIn } from '../../pace.js';
import { isBorne, lean, steerTo, type SidePlayer } from '../gaits.js';
import type { Move } from '../Move.js';
import type { Span } from '../terrain/Span.js';
import { timeToFall } from './ballistics.js';
import { passing, type Crossing } from './Traversal.js';

/** The same move with a run-up, unless it could be made with ease from rest. It is `seconds` in the air. */
export function withRunUp<M extends Move>(from: Span, move: M, seconds: number, settings: BakeSettings): M[] {
  const { walkSpeed, walkAcceleration, airAcceleration } = settings.tuning;
  const { takeOff, end } = move;
  const length = Math.abs(end.x - takeOff.x);
  const speeding = Math.min(seconds, walkSpeed / airAcceleration);
  const fromRest = Math.min(walkSpeed, airAcceleration * seconds) * (seconds - speeding / 2);
  if (length < 0.7 * fromRest) return [];
  const spare = speedToStopIn(length / 4, airAcceleration, 0);
  const speed = clamp(length / seconds + spare, 0, walkSpeed);
  const runUp = (speed * speed) / walkAcceleration + settings.width / 2;
  const start = from.safeAt(takeOff.x - Math.sign(end.x - takeOff.x) * runUp);
  return start.x === takeOff.x ? [] : [passing({ ...move, start, speed }, [start], settings)];
}

/** Drives the run-up. Returns false once the character is at its take-off. */
export function runsUp(
  { start, takeOff, speed }: Move,
  crossing: Crossing,
  player: SidePlayer,
  dt: number,
): boolean {
  if (crossing.stage !== 'run-up') return false;
  const way = Math.sign(takeOff.x - start.x);
  if (way !== 0 && (takeOff.x - player.centre.x) * way > (Math.abs(player.controller.velocity.x) * dt) / 2) {
    push(player, { x: way, y: 0 }, speed);
    return true;
  }
  crossing.stage = 'take-off';
  return false;
}

export function press(input: VirtualInput<string>, action = 'Jump'): void {
  input.Set(action, false);
  input.Set(action, true);
}

export function hasArrived({ end, leeway }: Move, player: SidePlayer, dt: number): boolean {
  const { controller, centre, tuning } = player;
  const reach = Math.max(leeway, precisionOf(tuning.walkSpeed, controller.width, dt));
  return isBorne(player) && Math.abs(end.x - centre.x) <= reach && Math.abs(end.y - centre.y) <= 1.5 * reach;
}

/** Steers so as to be over a point in `seconds`, or sooner if it can stop there. */
export function steerToLand({ x }: Vector, seconds: number, player: SidePlayer, dt: number): void {
  steerTo(x, player, dt, Math.abs(x - player.centre.x) / (seconds > dt ? seconds : dt));
}

/** The last part of any flight: it comes down at `end`, or makes its way there from where it was caught. */
export function comeDown(end: Vector, player: SidePlayer, dt: number, apexSpeed = 0): void {
  const { controller, centre, tuning, state } = player;
  if (isBorne(player)) steerTo(end.x, player, dt);
  else
    steerToLand(end, timeToFall(end.y - centre.y, controller.verticalSpeed, tuning, apexSpeed), player, dt);
  const isBelow = centre.y > end.y + controller.height / 8;
  if (state === 'LedgeGrab') lean(player, isBelow ? 1 : -1);
  else if (state === 'Swim' && isBelow) lean(player, 1);
}
