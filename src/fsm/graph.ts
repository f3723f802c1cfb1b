import { type Core, type Edge, findNode, idOf, type Node } from './Core.js';
import { quote } from './errors.js';
import type { FSMSystem } from './FSMSystem.js';

/** @internal */
export function edgesOf(node: Node): Edge[] {
  return node.named.concat(node.guarded);
}

/** @internal The states, then the any-state if there is one. */
export function sourcesOf(core: Core): Node[] {
  return core.nodes.concat(core.any ?? []);
}

/**
 * Lists the missing targets and unreachable states of a machine and those nested in it, one sentence each.
 * It cannot see calls to `Switch`, so a state reached only that way is listed too.
 */
export function validate<S, T>(machine: FSMSystem<S, T>): string[] {
  const core = machine.fsmCore;
  const problems = core.current ? [] : [`${quote(machine.name)} is empty.`];
  const reached = new Set([core.nodes[0], core.any]);
  for (const node of reached)
    if (node) for (const edge of edgesOf(node)) reached.add(findNode(core, edge.to));

  for (const node of sourcesOf(core)) {
    const where = `${quote(idOf(node))} in ${quote(machine.name)}`;
    if (!reached.has(node)) problems.push(`${where} is unreachable.`);
    for (const edge of edgesOf(node)) {
      if (!findNode(core, edge.to)) problems.push(`${where} leads to missing ${quote(edge.to)}.`);
    }
    for (const inner of node.inner) problems.push(...validate(inner.machine as unknown as FSMSystem));
  }
  return problems;
}
