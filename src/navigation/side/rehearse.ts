import Matter from 'matter-js';
import { CharacterStateMachine } from '../../character/CharacterStateMachine.js';
import { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import type { Vector } from '../../geometry/Vector.js';
import { VirtualInput } from '../../input/VirtualInput.js';
import { bodyLike, type Outline } from '../../world/outlines.js';
import type { Build } from '../Build.js';
import { pushAlong } from '../pace.js';
import { compareShapes } from '../shapes/grow.js';
import { boxAround, distance, distanceToBox, widened, type Box } from '../shapes/plane.js';
import { beginCrossing, cross, isStanding } from './Crossing.js';
import { timeToFall, type Move } from './Move.js';

/** A move must work with coarse steps and with fine ones, to be trusted at any rate. */
const COARSE_STEP = 1 / 20;
const FINE_STEP = 1 / 90;
/** Seconds allowed for a move, beyond its walking and falling. */
const SPARE_TIME = 3;

/** The box that the character's centre must keep to during a move. */
export function courseOf({ kind, start, takeOff, via, end }: Move, { width, height, tuning }: Build): Box {
  const top = { x: via?.x ?? takeOff.x, y: takeOff.y - (kind === 'jump' ? tuning.jumpHeight : 0) };
  return widened(boxAround([start, takeOff, top, end]), width + height / 2);
}

/** Has the real character try a move among copies of the outlines, in an engine of its own. */
export function rehearse(
  move: Move,
  outlines: Outline[],
  build: Build,
): { arc: Vector[]; flows: boolean } | undefined {
  return leavingMatterAsItIs(() => {
    const bodies = outlines.sort((a, b) => compareShapes(a, b) || a.hash - b.hash).map(bodyLike);
    const engine = Matter.Engine.create();
    Matter.Composite.add(engine.world, bodies);
    const attempt = (dt: number, speed: number): Vector[] | undefined =>
      perform(move, engine, build, dt, speed);

    const arc = attempt(COARSE_STEP, 0) && attempt(FINE_STEP, 0);
    if (!arc) return undefined;
    const way = move.kind === 'walk' ? 0 : wayOf(move);
    return { arc, flows: way !== 0 && attempt(COARSE_STEP, way * build.tuning.walkSpeed) !== undefined };
  });
}

/** The direction in which a move sets off: 1 for right, -1 for left, 0 for neither. */
export function wayOf({ start, via, end }: Move): number {
  return Math.sign((via ?? end).x - start.x);
}

function perform(
  move: Move,
  engine: Matter.Engine,
  build: Build,
  dt: number,
  speed: number,
): Vector[] | undefined {
  const { width, height, slopeLimit, stepHeight, tuning } = build;
  const course = courseOf(move, build);
  const controller = new SuperCharacterController(engine, {
    position: move.start,
    width,
    height,
    slopeLimit,
    stepHeight,
  });
  const player = { controller, input: new VirtualInput(), tuning };
  const machine = new CharacterStateMachine(controller, player.input, tuning);
  const arc = [move.start];
  let timeLeft =
    SPARE_TIME +
    (course.maxX - course.minX) / tuning.walkSpeed +
    2 * timeToFall(course.maxY - course.minY, 0, tuning);
  const step = (): boolean => {
    machine.Update(dt);
    Matter.Engine.update(engine, dt * 1000);
    player.input.ClearPresses();
    const { position } = controller;
    if (distance(position, arc[arc.length - 1]) > width / 2) arc.push(position);
    return (timeLeft -= dt) > 0 && distanceToBox(course, position) === 0;
  };

  const play = (): boolean => {
    do if (!step()) return false;
    while (!isStanding(controller));
    controller.velocity = { x: speed, y: 0 };
    const crossing = beginCrossing(move);
    for (let result; (result = cross(move, crossing, player, dt)) !== 'done';) {
      if (result === 'failed' || !step()) return false;
      if (move.kind === 'walk' && !controller.MaintainingGround()) return false;
    }
    // Arriving is not enough: it must be able to stay.
    for (
      pushAlong(player, 0);
      move.kind !== 'walk' && isSliding(controller, player.input, tuning.walkSpeed);
    ) {
      if (!step() || !controller.MaintainingGround()) return false;
    }
    return true;
  };
  const succeeded = play();
  controller.Destroy();
  return succeeded ? [...arc, move.end] : undefined;
}

/** Whether it is still far from the speed that the stick asks for. */
function isSliding(controller: SuperCharacterController, input: VirtualInput, walkSpeed: number): boolean {
  return Math.abs(controller.velocity.x / walkSpeed - input.GetKey('inputV').x) > 0.1;
}

/**
 * Matter numbers bodies and draws random numbers from counters that all its engines share, and warns once
 * about long steps. A game must see none of that change because a link was tried.
 */
function leavingMatterAsItIs<Result>(act: () => Result): Result {
  const common = Matter.Common as unknown as Record<string, unknown>;
  const { _nextId, _seed, warnOnce } = common;
  common.warnOnce = () => {};
  try {
    return act();
  } finally {
    Object.assign(common, { _nextId, _seed, warnOnce });
  }
}
