import { adopt, freeNodes, type Child } from './children.js';
import { Task, type TaskOptions } from './Task.js';
import { TaskStatus } from './TaskStatus.js';

/** Turns its child's Success into Failure, and Failure into Success. */
export class Inverter<B = unknown> extends Task<B> {
  /** @internal */
  static override readonly builtInName: string = 'Inverter';
  constructor(child: Child<B>, options: TaskOptions = {}) {
    super(options);
    const [node] = freeNodes(`create ${this.name}`, [child]);
    this.treeNode.watchable = node.watchable;
    this.treeNode.abortsLowerPriority = node.abortsLowerPriority;
    adopt(this.treeNode, [node]);
  }

  /** @internal */
  RunTask(): TaskStatus {
    return invert(this.treeNode.children[0].Tick());
  }

  /** @internal */
  override ReplayTask(): TaskStatus {
    return invert(this.treeNode.children[0].Recheck());
  }
}

function invert(status: TaskStatus): TaskStatus {
  if (status === TaskStatus.Success) return TaskStatus.Failure;
  return status === TaskStatus.Failure ? TaskStatus.Success : status;
}
