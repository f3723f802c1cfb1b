// Within a tick, the time step travels in `core.deltaTime`: V8 would box it if it were passed as an argument.
// `tick` compares its flags with `===`: V8 is slow to coerce `true` and `undefined`.

import { type Core, type Edge, isBusy, type Node, refuseInHook } from './Core.js';
import { checkSeconds, quote, refuse } from './errors.js';
import { shareTime, start } from './lifecycle.js';
import { request } from './requests.js';
import { take } from './transitions.js';

/** Runs the phases asked for. Only Reason moves the clock, so time is counted once. */
export function tick(core: Core, dt: number, reasons: boolean, acts: boolean): void {
  checkSeconds('tick', 'dt', dt);
  if (core.host !== undefined)
    refuse(`tick ${quote(core.machine.name)}`, 'it is nested. Tick the outer machine');
  if (core.ticking || core.changing) refuseInHook(core, 'tick');
  core.deltaTime = dt;
  if (core.running === false) request(core, start);
  core.ticking = true;
  try {
    if (reasons) {
      core.clock += dt;
      if (core.plain === true) core.state!.Reason();
      else reason(core);
    }
    if (acts) {
      if (core.plain === true) core.state!.Act();
      else act(core);
    }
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
  node.wrapped = true;
  for (const phase of ['Reason', 'Act'] as const) {
    const own = state[phase];
    const reasons = phase === 'Reason';
    state[phase] = () => {
      const core = node.core;
      if (core?.current !== node || isBusy(core)) return own.call(state);
      // There is no dt here, but a machine with a clock of its own can tell how much time has passed.
      const dt = reasons ? Math.max(0, core.machine.ReadClock() - core.clock) : core.deltaTime;
      // This wrapper, and any put round it since, such as a spy, have already had this call.
      const outer = state[phase];
      state[phase] = own;
      try {
        tick(core, dt, reasons, !reasons);
      } finally {
        state[phase] = outer;
      }
    };
  }
}

function reason(core: Core): void {
  if (core.coroutines.length && core.running) for (const coroutine of core.coroutines) coroutine.resume();
  if (!core.running) return;
  if ((core.any && poll(core, core.any.guarded[0], true)) || poll(core, core.guard, false)) return;
  const inner = core.inner;
  core.state!.Reason();
  if (inner.length) tickInner(core, inner, reason);
}

function act(core: Core): void {
  if (!core.running) return;
  const inner = core.inner;
  core.state!.Act();
  if (inner.length) tickInner(core, inner, act);
  if (core.running) core.machine.DoAfterAct?.();
}

function tickInner(core: Core, machines: readonly Core[], phase: (inner: Core) => void): void {
  for (const inner of machines) {
    shareTime(core, inner);
    phase(inner);
  }
}

/** Takes the first edge whose guard holds. Returns whether the state was left. */
function poll(core: Core, edge: Edge | undefined, fromAny: boolean): boolean {
  const state = core.state!;
  for (; edge; edge = edge.next) {
    const holds = edge.guard!(state);
    if (core.state !== state || !core.running) return true;
    // An any-state guard does not restart its own target, nor give way to those below it.
    if (holds && fromAny && edge.to === state.stateID) break;
    if (holds && request(core, take, edge)) return true;
  }
  return false;
}
