// Entering and leaving states. Everything here runs inside a `request`.

import {
  type Core,
  currentOf,
  type Edge,
  idOf,
  isActive,
  type Listener,
  type Node,
  setCurrent,
} from './Core.js';

import { attempt } from './requests.js';

/** A nested machine keeps the time of the one around it, so its cooldowns run on while it is out. */
export function shareTime(outer: Core, inner: Core): void {
  inner.clock = outer.machine.ReadClock();
  inner.deltaTime = outer.deltaTime;
}

export function canStart(core: Core): boolean {
  return !core.running && !core.disabled && (!core.host || isActive(core.host));
}

export function start(core: Core): void {
  if (!canStart(core)) return;
  core.previous = undefined;
  currentOf(core); // Refuses an empty machine.
  enter(core, core.host?.remember ? core.current! : core.nodes[0]);
}

export function stop(core: Core): void {
  if (core.running) leave(core);
  for (const coroutine of core.coroutines) attempt(core, coroutine.stop);
}

export function enable(core: Core): void {
  if (core.running) return;
  core.disabled = false;
  forget(core);
  start(core);
}

export function disable(core: Core): void {
  core.disabled = true;
  stop(core);
}

export function change(core: Core, to: Node, cause?: Edge): void {
  // A machine that is started by a switch to its initial state has come from nowhere.
  const moved = core.running || core.current !== to;
  core.next = to;
  if (core.running) leave(core);
  core.next = undefined;
  core.cause = cause;
  if (moved) core.previous = idOf(core.current!);
  enter(core, to);
  if (moved) for (const listener of core.listeners) attempt(core, tell, listener);
}

function enter(core: Core, node: Node): void {
  core.running = true;
  setCurrent(core, node);
  core.waits = undefined;
  core.enteredAt = core.machine.ReadClock();

  attempt(core, callEnterHook);
  for (const inner of node.inner) {
    shareTime(core, inner);
    attempt(inner, start);
  }
}

function leave(core: Core): void {
  for (let index = core.inner.length; index--;) stop(core.inner[index]);
  attempt(core, callLeaveHook);
  core.running = core.plain = false;
  for (const coroutine of core.coroutines) if (!coroutine.keep) attempt(core, coroutine.stop);
  attempt(core, callBetweenHook);
}

/** A reused machine must not resume where its last life ended. */
function forget(core: Core): void {
  core.current = core.nodes[0];
  for (const node of core.nodes) node.inner.forEach(forget);
}

const callEnterHook = (core: Core): void => core.state!.DoBeforeEntering();
const callLeaveHook = (core: Core): void => core.state!.DoBeforeLeaving();
const callBetweenHook = (core: Core): void => core.machine.DoBetweenStates();

function tell(core: Core, listener: Listener): void {
  if (!core.listeners.includes(listener)) return;
  listener(core.previous, idOf(core.current!), core.cause?.guard ? undefined : core.cause?.on);
}
