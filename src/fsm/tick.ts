// The time step travels in `core.deltaTime`: V8 would box it if it were passed as an argument.

import { type Core, type Edge, idOf, isBusy, type Node, refuseInHook } from './Core.js';
import { checkSeconds, quote, refuse } from './errors.js';
import { shareTime, start } from './lifecycle.js';
import { request } from './requests.js';
import { take } from './transitions.js';

/** Runs the phases asked for. Only Reason moves the clock, so time is counted once. */
export function tick(core: Core, dt: number, reasons: boolean, acts: boolean): void {
  checkSeconds('tick', 'dt', dt);
  if (core.host) refuse(`tick ${quote(core.machine.name)}`, 'it is nested. Tick the outer machine');
  if (core.ticking || core.changing) refuseInHook(core, 'tick');
  core.deltaTime = dt;
  if (!core.running) request(core, start);
  if (reasons) core.clock += dt;
  core.ticking = true;
  try {
    if (reasons) reason(core);
    if (acts) act(core);
  } finally {
    core.ticking = false;
  }
}

/**
 * Makes `CurrentState.Reason()` and `CurrentState.Act()` tick the whole machine, so that the initial
 * state, guards, timers, coroutines and nested machines work under that loop as under `Update`.
 */
export function interceptBareLoop(node: Node): void {
  const state = node.state;
  node.intercepted = true;
  for (const phase of ['Reason', 'Act'] as const) {
    const own = state[phase];
    const reasons = phase === 'Reason';
    state[phase] = () => {
      const core = node.core;
      if (core?.current !== node || isBusy(core)) return own.call(state);
      // Whatever has wrapped the method since, such as a spy, has already had this call.
      const wrapper = state[phase];
      state[phase] = own;
      try {
        // There is no dt here, but a machine with a clock of its own can tell how much time has passed.
        const dt = reasons ? Math.max(0, core.machine.ReadClock() - core.clock) : core.deltaTime;
        tick(core, dt, reasons, !reasons);
      } finally {
        state[phase] = wrapper;
      }
    };
  }
}

function reason(core: Core): void {
  if (core.running && core.coroutines.length) resumeCoroutines(core);
  const node = core.current!;
  if (
    !core.running ||
    (core.any && poll(core, node, core.any.guarded)) ||
    (node.guarded.length && poll(core, node, node.guarded))
  )
    return;
  node.state.Reason();
  if (node.inner.length) tickInner(core, node, reason);
}

function act(core: Core): void {
  if (!core.running) return;
  const node = core.current!;
  node.state.Act();
  if (node.inner.length) tickInner(core, node, act);
}

function resumeCoroutines(core: Core): void {
  for (const coroutine of core.coroutines) coroutine.resume();
}

function tickInner(core: Core, node: Node, phase: (inner: Core) => void): void {
  for (const inner of node.inner) {
    shareTime(core, inner);
    phase(inner);
  }
}

/** Takes the first edge whose guard holds. Returns whether `node` was left. */
function poll(core: Core, node: Node, edges: readonly Edge[]): boolean {
  for (const edge of edges) {
    const holds = edge.guard!(node.state);
    if (core.current !== node || !core.running) return true;
    if (!holds) continue;
    // An any-state guard does not restart its own target, nor give way to those below it.
    if (edges === core.any?.guarded && edge.to === idOf(node)) break;
    if (request(core, take, edge)) return true;
  }
  return false;
}
