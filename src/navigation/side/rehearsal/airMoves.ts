// Measures the moves that carry the character through the air. Each function takes a stage on which it is at rest.
import type { AirMove } from '../../../moves/shared/Move.js';
import type { Steps } from '../../steps.js';
import { press } from '../traversals/flight.js';
import type { Stage } from './Stage.js';

const DT = 1 / 60;
/** Seconds. What lasts longer is taken to last this long. */
const LONGEST = 3;
/** A link makes no more air jumps than this, and no more air dashes, though the game allows any number. */
const MOST_USES = 16;
/** About how many microseconds a step takes, while the code is cold. */
const STEPPING = 100;

/** Lengths are in pixels, and times in seconds. */
export interface AirMoves {
  doubleJump?: { uses: number; rise: number };
  /** `uses` are those in the air. It comes out at `exitSpeed`. */
  dash?: { uses: number; length: number; speed: number; exitSpeed: number; cooldown: number; action: string };
  /** A wall jump leaves the wall at `speed`, and cannot be steered for `time`. */
  kick?: { rise: number; speed: number; time: number };
}

export function* measureDoubleJump(stage: Stage): Steps<AirMoves['doubleJump']> {
  const uses = usesOf(stage, 'DoubleJump');
  yield* jumpToTheTop(stage);
  const rise = yield* jumpToTheTop(stage);
  return uses > 0 && rise > 0 ? { uses, rise } : undefined;
}

/** Undefined if that is not the dash's action. */
export function* measureDash(stage: Stage, action: string): Steps<AirMoves['dash']> {
  const { controller, input } = stage;
  const uses = usesOf(stage, 'Dash');
  const isDashing = (): boolean => stage.state === 'Dash';
  const start = stage.centre;
  press(input, action);
  const duration = yield* stepWhile(stage, isDashing);
  if (duration === DT) return undefined;
  const length = Math.abs(stage.centre.x - start.x);
  const exitSpeed = Math.abs(controller.velocity.x);
  const cooldown = yield* stepWhile(stage, () => {
    press(input, action);
    return !isDashing();
  });
  return { uses, length, speed: length / duration, exitSpeed, cooldown, action };
}

/** There must be a wall within its reach. */
export function* measureKick(stage: Stage): Steps<AirMoves['kick']> {
  const { controller, machine } = stage;
  yield* jumpToTheTop(stage);
  let [speed, time] = [0, 0];
  const rise = yield* jumpToTheTop(stage, () => {
    if (stage.state !== 'WallJump') return false;
    speed = Math.max(speed, Math.abs(controller.velocity.x));
    time = machine.timeInState;
    return true;
  });
  return time > 0 ? { rise, speed, time } : undefined;
}

/** Presses Jump, and goes on while it rises or `isBusy`. Returns how far it rose. */
function* jumpToTheTop(stage: Stage, isBusy = (): boolean => false): Steps<number> {
  const start = stage.centre.y;
  let top = start;
  press(stage.input);
  yield* stepWhile(stage, () => {
    top = Math.min(top, stage.centre.y);
    return isBusy() || stage.controller.IsRising();
  });
  return start - top;
}

/** Takes a step, and more while `goesOn`. Returns the seconds that passed. */
function* stepWhile(stage: Stage, goesOn: () => boolean): Steps<number> {
  let steps = 0;
  do {
    stage.step(DT);
    yield STEPPING;
  } while (++steps * DT < LONGEST && goesOn());
  return steps * DT;
}

function usesOf({ machine }: Stage, id: 'Dash' | 'DoubleJump'): number {
  const { usesLeft = 0 } = machine.GetState(id) as Partial<AirMove>;
  return Math.min(usesLeft, MOST_USES);
}
