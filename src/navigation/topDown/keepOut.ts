// A wall stops an agent that swings wide of its path, and a hazard does not. So each command is checked first.
import { clamp, wrapAngle } from '../../geometry/scalars.js';
import { atan2, cos, sin } from '../../geometry/trig.js';
import { lengthOf, type Vector } from '../../geometry/Vector.js';
import { brakingDistance, gripOf, type Player } from '../pace.js';
import { distance, dot, moved, toward, unit } from '../shapes/plane.js';
import { fan } from './avoid.js';
import type { Barrier } from '../shapes/Barrier.js';
import type { Barriers } from '../Barriers.js';
import { BERTH } from './Obstacle.js';

/** The share of a path's berth that the agent keeps, whatever happens. */
const KEPT = 1 / 2;
/** A command must also be safe if the next step is this many times as long as the last. */
const LONG_STEP = 3;
/** Enough directions on each side to turn by a right angle. */
const QUARTER_TURN = 8;
/** In a tight bend no way is open for far, so it looks less and less far ahead. */
const LOOKS = [1, 1 / 4, 1 / 16];
/** Each speed that is tried is this share of the one before. */
const SLOWER = 0.7;
const SPEEDS_TRIED = 16;
/** In pixels: what rounding may take from a gap that stays the same. */
const ROUNDING = 1e-9;

export interface Command {
  direction: Vector;
  speed: number;
}

export interface Surroundings {
  barriers: Barriers;
  /** The walls, crates and characters that it could meet within a distance. */
  solidsWithin(range: number): Barrier[];
  /** How far it means to go the way that it wants, and the length of a step. */
  toGo: number;
  step: number;
}

/**
 * The command nearest to one that is wanted after which it could still brake short of every hazard, even if
 * it glanced off something solid. A speed of 0 means that it may only turn.
 */
export function keepOut(wanted: Command, player: Player, around: Surroundings): Command {
  const { toGo, step } = around;
  const { position, velocity, width } = player.controller;
  const fastest = Math.max(wanted.speed, lengthOf(velocity.x, velocity.y));
  const range = fastest * LONG_STEP * step + brakingDistance(fastest, gripOf(player));
  const hazards = around.barriers.hazardsNear(position, range + width / 2);
  if (hazards.length === 0) return wanted;

  const kept = (KEPT * BERTH * width) / 2;
  const gaps = hazards.map((hazard) => Math.min(hazard.gapAlong(position, position), kept));
  if (gaps.some((gap) => gap < 0)) return wanted;
  const isClear = (from: Vector, to: Vector): boolean =>
    hazards.every((hazard, i) => hazard.gapAlong(from, to) >= gaps[i] - ROUNDING);

  let direction: Vector | undefined;
  for (const share of LOOKS) {
    const ahead = share * Math.min(toGo, width / 2);
    direction ??= nearestWay(wanted.direction, (way) => isClear(position, moved(position, way, ahead)));
  }
  if (!direction) return { direction: { x: 0, y: 0 }, speed: 0 };

  const solids = around.solidsWithin(range);
  const isSafe = (command: Command, dt: number): boolean => {
    const [then, rest] = forecast(command, dt, player);
    const glances = solids.flatMap((solid) => glanceOff(solid, position, rest) ?? []);
    return isClear(position, then) && isClear(then, rest) && glances.every((end) => isClear(position, end));
  };
  for (let i = 0, { speed } = wanted; i < SPEEDS_TRIED; i++, speed *= SLOWER) {
    const command = { direction, speed };
    if (isSafe(command, step) && isSafe(command, LONG_STEP * step)) return command;
  }
  return { direction, speed: 0 };
}

/** Where a move would end if it slid along a solid; undefined if it cannot meet that, even coming half way. */
function glanceOff(solid: Barrier, from: Vector, to: Vector): Vector | undefined {
  const normal = solid.normalAt(from);
  const approach = dot(from, normal) - dot(to, normal);
  return 2 * approach > Math.max(0, solid.gapAlong(from, from)) ? moved(to, normal, approach) : undefined;
}

/** Where it will be after one step, and where it would come to rest if it then let go. */
function forecast({ direction, speed }: Command, dt: number, player: Player): [Vector, Vector] {
  const { position, velocity } = player.controller;
  const grip = gripOf(player);
  const facing = facingAfter(dt, direction, player);
  const target = { x: facing.x * speed, y: facing.y * speed };
  const gain = Math.min(distance(velocity, target), grip * dt);
  const next = moved(velocity, toward(velocity, target), gain);
  const changing = gain > 0 ? gain / grip : 0;
  const then = moved(moved(position, velocity, changing / 2), next, dt - changing / 2);
  return [then, moved(then, unit(next.x, next.y), brakingDistance(lengthOf(next.x, next.y), grip))];
}

function nearestWay(wanted: Vector, isOpen: (way: Vector) => boolean): Vector | undefined {
  if (isOpen(wanted)) return wanted;
  const left = fan(wanted, -1, QUARTER_TURN);
  return fan(wanted, 1, QUARTER_TURN)
    .flatMap((right, i) => [right, left[i]])
    .find(isOpen);
}

/** The way that it will be walking, after it has turned toward a direction for one step. */
function facingAfter(step: number, direction: Vector, { controller, tuning }: Player): Vector {
  if (tuning.strafe) return direction;
  const most = tuning.turnSpeed * step;
  const turn = wrapAngle(atan2(direction.y, direction.x) - controller.heading);
  const heading = controller.heading + clamp(turn, -most, most);
  return { x: cos(heading), y: sin(heading) };
}
