// The parts of which the moves through the air are made.
import type { Vector } from '../../../geometry/Vector.js';
import { clamp } from '../../../geometry/scalars.js';
import type { VirtualInput } from '../../../input/VirtualInput.js';
import { LEAN } from '../../../moves/shared/MoveState.js';
import { wallOn } from '../../../moves/shared/walls.js';
import type { BakeSettings } from '../../BakeSettings.js';
import { precisionOf, push, speedToStopIn } from '../../pace.js';
import { brakingOf, isBorne, lean, steerTo, type SidePlayer } from '../gaits.js';
import type { Move } from '../Move.js';
import type { Span } from '../terrain/Span.js';
import { timeToFall } from './ballistics.js';
import { passing, type Crossing } from './Traversal.js';

/** A flight that needs no more than this share of its range is made with ease. */
export const EASY = 0.7;
/** A late jump uses no more than this share of the coyote time, since the next step may be longer than the last. */
const LATEST = 0.85;

/** The greatest speed at which a link may be taken. */
export function topSpeedOf({ tuning }: BakeSettings, runs: boolean | undefined): number {
  return runs ? Math.max(tuning.walkSpeed, tuning.runSpeed) : tuning.walkSpeed;
}

/** The same move with Run held, if the mesh allows that and it would help. It is `seconds` in the air. */
export function withRun<M extends Move>(move: M, seconds: number, settings: BakeSettings): M[] {
  const { walkSpeed, runSpeed } = settings.tuning;
  const isLong = Math.abs(move.end.x - move.takeOff.x) > EASY * walkSpeed * seconds;
  return settings.run && runSpeed > walkSpeed && isLong ? [{ ...move, runs: true }] : [];
}

/** The same move with a run-up, unless it could be made with ease from rest. It is `seconds` in the air. */
export function withRunUp<M extends Move>(from: Span, move: M, seconds: number, settings: BakeSettings): M[] {
  const { airAcceleration } = settings.tuning;
  const topSpeed = topSpeedOf(settings, move.runs);
  const { takeOff, end } = move;
  const length = Math.abs(end.x - takeOff.x);
  const speeding = Math.min(seconds, topSpeed / airAcceleration);
  const fromRest = Math.min(topSpeed, airAcceleration * seconds) * (seconds - speeding / 2);
  if (length < EASY * fromRest) return [];
  const spare = speedToStopIn(length / 4, airAcceleration, 0);
  const speed = clamp(length / seconds + spare, 0, topSpeed);
  const running = runningUp(from, move, Math.sign(end.x - takeOff.x), speed, settings);
  return running.start.x === takeOff.x ? [] : [running];
}

/** The move, begun far enough back to reach a speed by its take-off, or as far back as there is room. */
export function runningUp<M extends Move>(
  from: Span,
  move: M,
  way: number,
  speed: number,
  settings: BakeSettings,
): M {
  const length = (speed * speed) / settings.tuning.walkAcceleration + settings.width / 2;
  const start = from.safeAt(from.safeAt(move.takeOff.x).x - way * length);
  return passing({ ...move, start, speed }, [start], settings);
}

/** Drives the run-up. Returns false at the take-off, or at the last moment for one that is past an edge. */
export function runsUp(
  { start, takeOff, speed, runs }: Move,
  crossing: Crossing,
  player: SidePlayer,
  dt: number,
): boolean {
  if (crossing.stage !== 'run-up') return false;
  const way = Math.sign(takeOff.x - start.x);
  const aloft = (crossing.notes.aloft = player.controller.MaintainingGround()
    ? 0
    : (crossing.notes.aloft ?? 0) + dt);
  const isLastChance = aloft > 0 && aloft >= LATEST * player.tuning.coyoteTime;
  if (
    way !== 0 &&
    !isLastChance &&
    (takeOff.x - player.centre.x) * way > (Math.abs(player.controller.velocity.x) * dt) / 2
  ) {
    push(player, { x: way, y: 0 }, speed, runs);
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
export function steerToLand(
  { x }: Vector,
  seconds: number,
  player: SidePlayer,
  dt: number,
  runs = false,
): void {
  steerTo(x, player, dt, Math.abs(x - player.centre.x) / (seconds > dt ? seconds : dt), runs);
}

/** Eases the stick beside a wall, so that a fall does not turn into a wall slide or a ledge grab. */
export function keepOffWalls({ controller, input }: SidePlayer): void {
  const { x } = input.GetKey('inputV');
  if (Math.abs(x) <= LEAN || controller.IsRising() || controller.AcquiringGround()) return;
  if (wallOn(controller, Math.sign(x))) input.Set('inputV', { x: Math.sign(x) * LEAN, y: 0 });
}

/** The last part of any flight: it comes down at `end`, or makes its way there from where it was caught. */
export function comeDown(end: Vector, player: SidePlayer, dt: number, apexSpeed = 0, runs = false): void {
  const { controller, centre, tuning, state } = player;
  if (isBorne(player)) steerTo(end.x, player, dt);
  else
    steerToLand(
      end,
      timeToFall(end.y - centre.y, controller.verticalSpeed, tuning, apexSpeed),
      player,
      dt,
      runs,
    );
  if (centre.y < end.y) keepOffWalls(player);
  const isBelow = centre.y > end.y + controller.height / 8;
  if (state === 'LedgeGrab') lean(player, isBelow ? 1 : -1);
  else if (state === 'Swim' && isBelow && maySwimUp(end, player, dt)) lean(player, 1);
}

/** Whether a swimmer could still stop at the height of a point. One that rises faster shoots out of the water. */
export function maySwimUp({ y }: Vector, player: SidePlayer, dt: number): boolean {
  return player.controller.verticalSpeed < speedToStopIn(player.centre.y - y, brakingOf(player), 2 * dt);
}
