// Changes of state run one at a time, and each runs to its end even if a hook throws.

import { type Core, type Job, rootOf } from './Core.js';
import { refuse } from './errors.js';

/** A chain of changes that is longer than this is taken to be endless. */
const longestChain = 1000;

/** Runs part of a change. The first error is kept until the change has ended. */
export function attempt<A>(core: Core, job: Job<A>, argument?: A): boolean | void {
  try {
    return job(core, argument as A);
  } catch (error) {
    rootOf(core).errors ??= [error];
  }
}

/** Runs a change now or, if one is in progress, after it. Returns false if the job declined. */
export function request<A>(core: Core, job: Job<A>, argument?: A): boolean {
  const root = rootOf(core);
  if (root.changing) {
    (root.queue ??= []).push([core, job, argument]);
    return true;
  }
  root.changing = true;
  const accepted = attempt(core, job, argument);
  if (root.queue) attempt(root, drain);
  const errors = root.errors;
  root.changing = false;
  root.queue = root.errors = undefined;
  if (errors) throw errors[0];
  return !!accepted;
}

function drain(root: Core): void {
  const trail = [];
  for (const [core, job, argument] of root.queue!) {
    attempt(core, job, argument as never);
    if (trail.push(core.state?.stateID) > longestChain) {
      // The start of the trail may only lead up to the cycle.
      const cycle = [...new Set(trail.slice(-100))];
      refuse('change state', `${[...cycle, cycle[0]].join(' → ')} is an endless cycle of hooks. Use Reason`);
    }
  }
}
