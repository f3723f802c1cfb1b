// Puts what a machine or a tree has just done into words.

import type { BehaviorTree } from '../behavior/BehaviorTree.js';
import type { TaskNode } from '../behavior/TaskNode.js';
import { TaskStatus } from '../behavior/TaskStatus.js';
import { type Core, type Edge, idOf } from '../fsm/Core.js';
import { edgesOf } from '../fsm/graph.js';
import type { Box, Diagram, Statuses } from './Chart.js';

/** @internal */
export interface Change {
  readonly diagram: Diagram;
  /** On the clock of that machine or tree. */
  readonly time: number;
  readonly from: string;
  readonly to: string;
  readonly cause: string;
  readonly entered: readonly Box[];
  readonly edge?: Edge;
}

/** @internal Call it from the machine's `OnTransition`. */
export function describeTransition(core: Core): Change {
  const edge = core.cause;
  const isFromAny = edge && core.any && edgesOf(core.any).includes(edge);
  return {
    diagram: core,
    time: core.machine.ReadClock(),
    from: String(core.previous),
    to: String(idOf(core.current!)),
    cause: edge ? String(edge.on) + (isFromAny ? ' (any state)' : '') : 'Switch',
    entered: [core.current!],
    edge,
  };
}

/** @internal A tree's transition is a change in its leaves: from those that ran, to those that run. */
export function describeTreeChange(tree: BehaviorTree, before: Statuses): Change | undefined {
  const leaves = tree.nodes.filter((node) => node.children.length === 0);
  const was = (node: TaskNode): TaskStatus => before.get(node) ?? TaskStatus.Inactive;
  const changed = leaves.filter((node) => node.status !== was(node));
  const causes = changed.flatMap((node) => {
    const outcome = outcomeOf(was(node), node.status);
    return outcome ? [`${node.task.name} ${outcome}`] : [];
  });
  const entered = changed.filter((node) => node.status === TaskStatus.Running);
  if (causes.length === 0 && entered.length === 0) return undefined;

  const running = (statusOf: (node: TaskNode) => TaskStatus): string => {
    const names = leaves.filter((node) => statusOf(node) === TaskStatus.Running).map(({ task }) => task.name);
    return names.join(' + ') || `(${statusOf(tree.nodes[0])})`;
  };
  return {
    diagram: tree,
    time: tree.time,
    from: running(was),
    to: running((node) => node.status),
    cause: causes.join(', ') || 'started',
    entered,
  };
}

function outcomeOf(before: TaskStatus, now: TaskStatus): string | undefined {
  if (now === TaskStatus.Success) return 'succeeded';
  if (now === TaskStatus.Failure) return 'failed';
  return before === TaskStatus.Running ? 'ended' : undefined;
}
