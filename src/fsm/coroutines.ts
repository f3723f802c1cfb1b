import { type Core, timeTolerance } from './Core.js';
import { checkFunction, checkSeconds, quote, refuse } from './errors.js';

/** What a coroutine yields to pause. One can be yielded any number of times. */
export interface YieldInstruction {
  readonly seconds: number;
  readonly until?: () => boolean;
}

/** A generator that runs across ticks. A bare `yield` waits for the next one. */
export type Coroutine = Generator<YieldInstruction | null | void, unknown, undefined>;

/** Works with `new`, as in Unity, or without. */
interface Wait<A> {
  (argument: A): YieldInstruction;
  new (argument: A): YieldInstruction;
}

/** Pauses a coroutine for that long on its machine's clock. */
export const WaitForSeconds = function (seconds: number): YieldInstruction {
  return { seconds: checkSeconds('wait', 'seconds', seconds) };
} as Wait<number>;

/** Pauses a coroutine until a tick on which the condition holds. */
export const WaitUntil = function (condition: () => boolean): YieldInstruction {
  return { seconds: 0, until: checkFunction('wait on a condition', condition) };
} as Wait<() => boolean>;

export interface RunningCoroutine {
  readonly generator: Coroutine;
  /** Whether it belongs to the machine rather than to the current state. */
  readonly keep: boolean;
  wakeAt: number;
  until: (() => boolean) | undefined;
  executing: boolean;
}

export function startCoroutine(core: Core, routine: Coroutine | (() => Coroutine), keep: boolean): Coroutine {
  const generator = typeof routine === 'function' ? routine() : routine;
  if (!generator?.next || Symbol.asyncIterator in generator || findCoroutine(core, generator)) {
    refuse('start a coroutine', 'it must be a new generator, from a function*');
  }
  if (keep ? core.disabled : !core.running)
    refuse('start a coroutine', 'the machine is stopped. Enable it first');
  const coroutine = { generator, keep, wakeAt: 0, until: undefined, executing: false };
  core.coroutines = core.coroutines.concat(coroutine);
  resume(core, coroutine);
  return generator;
}

export function findCoroutine(core: Core, generator: Coroutine): RunningCoroutine | undefined {
  return core.coroutines.find((each) => each.generator === generator);
}

export function stopCoroutine(core: Core, coroutine: RunningCoroutine): void {
  core.coroutines = core.coroutines.filter((each) => each !== coroutine);
  // A generator cannot be closed from inside itself: `resume` does it at the next yield.
  if (!coroutine.executing) coroutine.generator.return(undefined);
}

export function resumeCoroutines(core: Core): void {
  const coroutines = core.coroutines;
  for (let index = 0; index < coroutines.length; index++) {
    if (core.machine.ReadClock() + timeTolerance >= coroutines[index].wakeAt) resume(core, coroutines[index]);
  }
}

function resume(core: Core, coroutine: RunningCoroutine): void {
  if (coroutine.executing || !core.coroutines.includes(coroutine)) return;
  let goesOn = false;
  coroutine.executing = true;
  try {
    const waiting = coroutine.until && !coroutine.until();
    goesOn = core.coroutines.includes(coroutine) && (waiting || advance(core, coroutine));
  } finally {
    coroutine.executing = false;
    if (!goesOn) stopCoroutine(core, coroutine);
  }
}

/** Runs to the next yield. Returns whether there is more to run. */
function advance(core: Core, coroutine: RunningCoroutine): boolean {
  const step = coroutine.generator.next();
  if (step.done) return false;
  const wait = step.value as YieldInstruction | null | undefined;
  if (wait != null && !(wait.seconds >= 0)) {
    refuse(`yield ${quote(wait)}`, 'use WaitForSeconds, WaitUntil, or yield* for a generator');
  }
  coroutine.wakeAt = core.machine.ReadClock() + (wait?.seconds ?? 0);
  coroutine.until = wait?.until;
  return core.coroutines.includes(coroutine);
}
