// Adding states to a machine, and deleting them.

import { type AnyState, type Core, findNode, getNode, type Node } from './Core.js';
import { quote, refuse } from './errors.js';
import { stop } from './lifecycle.js';
import { request } from './requests.js';

export function addState(core: Core, state: AnyState): void {
  const id = state?.stateID;
  if (id == null || !state.fsmNode) refuse('add a state', 'it must be an FSMState with a stateID');
  const node = state.fsmNode;
  const doing = `add ${quote(id)}`;
  if (node.core || findNode(core, id)) refuse(doing, 'it is already in a machine. Use a new one');
  if (contains(node, core.machine)) refuse(doing, `${quote(core.machine.name)} would be nested in itself`);
  node.inner.forEach((inner, index) => {
    if (inner.host || node.inner.indexOf(inner) !== index) {
      refuse(doing, `${quote(inner.machine.name)} is already in a machine. Use a new one`);
    }
  });

  for (const inner of node.inner) if (inner.running) request(inner, stop);
  for (const inner of node.inner) inner.host = node;
  node.core = core;
  core.nodes = core.nodes.concat(node);
  core.current ??= node;
}

export function deleteState(core: Core, id: unknown): void {
  const doing = `delete ${quote(id)}`;
  const node = getNode(core, doing, id);
  if (node === core.current || node === core.next) {
    refuse(doing, 'it is the current state. Use Switch');
  }
  for (const inner of node.inner) inner.host = undefined;
  node.core = undefined;
  core.nodes = core.nodes.filter((each) => each !== node);
}

export function contains(node: Node, target: object): boolean {
  return node.state.Contains?.(target) || node.inner.some((inner) => inner.machine.Contains(target));
}
