import { type Core, timeTolerance } from './Core.js';
import { checkFunction, checkSeconds, quote, refuse, refuseValue } from './errors.js';

/**
 * What a coroutine yields to pause. One can be yielded any number of times.
 * @inline
 */
export interface YieldInstruction {
  readonly seconds: number;
  readonly guard?: () => boolean;
}

/** A generator that runs across ticks. A bare `yield` waits for the next one. */
export type Coroutine = Generator<YieldInstruction | null | void, void, undefined>;

/**
 * Works with `new`, as in Unity, or without.
 * @inline
 */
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
  return { seconds: 0, guard: checkFunction('wait', condition) };
} as Wait<() => boolean>;

export interface RunningCoroutine {
  readonly source: Coroutine;
  /** Whether it belongs to the machine rather than to the current state. */
  readonly keep: boolean;
  readonly resume: () => void;
  readonly stop: () => void;
}

export function findCoroutine(core: Core, source: Coroutine): RunningCoroutine | undefined {
  return core.coroutines.find((each) => each.source === source);
}

export function startCoroutine(core: Core, routine: Coroutine | (() => Coroutine), keep: boolean): Coroutine {
  const source = typeof routine === 'function' ? routine() : routine;
  if (!source?.return || !source[Symbol.iterator] || findCoroutine(core, source)) {
    refuseValue('start a coroutine', 'it', 'a new generator', source);
  }
  if (keep ? core.disabled : !core.running)
    refuse('start a coroutine', `${quote(core.machine.name)} is not running`);

  let wait: YieldInstruction | null | void;
  let wakeAt = 0;
  let executing = false;
  const isAlive = (): boolean => core.coroutines.includes(coroutine);

  function stop(): void {
    core.coroutines = core.coroutines.filter((each) => each !== coroutine);
    // A generator cannot be closed from inside itself: `resume` does it at the next yield.
    if (!executing) source.return();
  }

  function resume(): void {
    if (executing || !isAlive() || core.machine.ReadClock() + timeTolerance < wakeAt) return;
    let goesOn = false;
    executing = true;
    try {
      goesOn = (wait?.guard && !wait.guard()) || (isAlive() && advance());
    } finally {
      executing = false;
      if (!goesOn || !isAlive()) stop();
    }
  }

  /** Runs to the next yield. Returns whether there is more to run. */
  function advance(): boolean {
    const step = source.next();
    if (step.done) return false;
    wait = step.value;
    if (wait != null && !(wait.seconds >= 0)) refuseValue('yield', 'it', 'WaitForSeconds or WaitUntil', wait);
    wakeAt = core.machine.ReadClock() + (wait?.seconds ?? 0);
    return true;
  }

  const coroutine = { source, keep, resume, stop };
  core.coroutines = core.coroutines.concat(coroutine);
  core.plain = false;
  resume();
  return source;
}
