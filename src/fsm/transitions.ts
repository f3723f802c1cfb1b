// Which state a request leads to, and whether it may go there.

import {
  type Core,
  currentOf,
  type Edge,
  findEdge,
  findNode,
  getNode,
  idOf,
  refuseMissing,
  rootOf,
} from './Core.js';
import { quote } from './errors.js';
import { canStart, change, start } from './lifecycle.js';
import { request } from './requests.js';

export function performTransition(core: Core, trans: unknown): boolean {
  const root = rootOf(core);
  if (!root.changing && !core.running) request(core, start);
  // Behind other requests, nobody can tell yet which state this one will meet.
  const hopeless = root.changing && !root.queue && !mayAccept(core, trans);
  return !hopeless && request(core, perform, trans);
}

export function take(core: Core, edge: Edge): boolean {
  if (!core.running || !(edge.force || canExit(core))) return false;
  const to =
    findNode(core, edge.to) ??
    refuseMissing(core, `perform ${quote(edge.on)} from ${quote(idOf(core.current!))}`, edge.to);
  change(core, to, edge);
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
function perform(core: Core, trans: unknown): boolean {
  if (!core.running) return false;
  const edge = findEdge(core.current, trans) ?? findEdge(core.any, trans);
  return edge ? take(core, edge) : !!core.host && perform(core.host.core!, trans);
}

/** Whether `perform` could find an edge once the change in progress has ended. */
function mayAccept(core: Core, trans: unknown): boolean {
  if (!core.running) return !core.disabled;
  const edge = findEdge(core.next ?? core.current, trans) ?? findEdge(core.any, trans);
  return edge ? true : !!core.host && mayAccept(core.host.core!, trans);
}

function canExit(core: Core): boolean {
  return !core.running || (core.state!.CanExit() && core.inner.every(canExit));
}
