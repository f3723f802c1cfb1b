// Changes of state run one at a time, and each runs to its end even if a hook throws.

import { type Core, rootOf } from './Core.js';
import { refuse } from './errors.js';

type Job<A> = (core: Core, argument: A) => boolean | void;

/** A chain of changes that is longer than this is taken to be endless. */
const longestChain = 1000;
/** Its states are noted from here on, to name the cycle. */
const suspectChain = 900;

/** Runs part of a change. An error is kept until the change has ended. */
export function attempt<A>(core: Core, job: Job<A>, argument?: A): boolean | void {
  try {
    return job(core, argument as A);
  } catch (error) {
    (rootOf(core).errors ??= []).push(error);
  }
}

/** Runs a change now or, if one is in progress, after it. Returns false if the job declined. */
export function request<A>(core: Core, job: Job<A>, argument?: A): boolean {
  const root = rootOf(core);
  if (root.changing) {
    (root.queue ??= []).push((attempt<A>).bind(undefined, core, job, argument));
    return true;
  }
  root.changing = true;
  const accepted = attempt(core, job, argument);
  if (root.queue) attempt(root, drain);
  const errors = root.errors;
  root.changing = false;
  root.queue = root.errors = root.cycle = undefined;
  if (errors) throw errors[0];
  return !!accepted;
}

function drain(root: Core): void {
  const queue = root.queue!;
  for (let count = 0; queue.length; count++) {
    if (count === suspectChain) root.cycle = new Set();
    if (count === longestChain) {
      const cycle = [...root.cycle!];
      refuse('change state', `${[...cycle, cycle[0]].join(' → ')} is an endless cycle of hooks. Use Reason`);
    }
    queue.shift()!();
  }
}
