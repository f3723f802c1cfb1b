// Which state a request leads to, and whether it may go there.

import {
  type Core,
  currentOf,
  type Edge,
  findEdge,
  findNode,
  getNode,
  idOf,
  type Node,
  rootOf,
} from './Core.js';
import { quote } from './errors.js';
import { canStart, change, start } from './lifecycle.js';
import { request } from './requests.js';

export function performTransition(core: Core, trans: unknown): boolean {
  if (rootOf(core).changing) {
    // Behind other requests, nobody can tell yet which state this one will meet.
    if (!rootOf(core).queue && !mayAccept(core, trans)) return false;
  } else if (!core.running) {
    // A machine that has not started stays quiet unless the transition leads somewhere.
    const edge = edgeFor(core, trans);
    if (edge && targetOf(core, edge)) request(core, start);
  }
  return request(core, perform, trans);
}

export function take(core: Core, edge: Edge): boolean {
  if (!edge.force && !canExit(core)) return false;
  change(core, targetOf(core, edge), edge);
  return true;
}

export function switchTo(core: Core, id: unknown): void {
  const to = getNode(core, 'switch', id);
  if (core.running || canStart(core)) change(core, to);
}

export function switchBy(core: Core, step: 1 | -1): void {
  const index = core.nodes.indexOf(currentOf(core));
  const next = core.running || step < 0 ? index + step : index;
  switchTo(core, idOf(core.nodes.at(next % core.nodes.length)!));
}

/** The state's own transition comes first, then the one from any state, then the outer machine's. */
function perform(core: Core, trans: unknown): boolean | undefined {
  if (!core.running) return false;
  const edge = edgeFor(core, trans);
  return edge ? take(core, edge) : core.host && perform(core.host.core!, trans);
}

/** Whether `perform` could find an edge once the change in progress has ended. */
function mayAccept(core: Core, trans: unknown): boolean | undefined {
  if (!core.running) return !core.disabled;
  return edgeFor(core, trans) ? true : core.host && mayAccept(core.host.core!, trans);
}

/** Looks in the state about to be entered, if there is one, as that is what a request will meet. */
function edgeFor(core: Core, trans: unknown): Edge | undefined {
  return findEdge(core.next ?? currentOf(core), trans) ?? findEdge(core.any, trans);
}

/** `findNode` goes first so that the error's words are put together only if they are needed. */
function targetOf(core: Core, edge: Edge): Node {
  return (
    findNode(core, edge.to) ??
    getNode(core, `perform ${quote(edge.on)} from ${quote(idOf(core.current!))}`, edge.to)
  );
}

function canExit(core: Core): boolean {
  return !core.running || (core.state!.CanExit() && core.inner.every(canExit));
}
