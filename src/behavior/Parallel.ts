import { Composite } from './Composite.js';
import { TaskStatus } from './TaskStatus.js';

/** Runs all its children on each tick, until all have given `goOn` or one gives the opposite. */
export abstract class Concurrent<B> extends Composite<B> {
  /** @internal */
  protected abstract readonly goOn: TaskStatus;

  /** @internal */
  RunTask(): TaskStatus {
    const { children } = this.treeNode;
    let result = this.goOn;
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      let { status } = child;
      if (status === this.goOn && (this.abortsSelf || child.abortsLowerPriority)) status = child.Recheck();
      if (status === TaskStatus.Inactive || status === TaskStatus.Running) status = child.Tick();
      if (status === TaskStatus.Running) result = status;
      else if (status !== this.goOn) return this.finishEarly(status);
    }
    return result;
  }

  /** @internal */
  override ReplayTask(): TaskStatus {
    const { treeNode: node } = this;
    let result = this.goOn;
    for (let i = 0; i < node.children.length; i++) {
      const status = node.children[i].Recheck();
      if (status === TaskStatus.Inactive) result = status;
      else if (status !== this.goOn) return status;
    }
    return result;
  }

  private finishEarly(status: TaskStatus): TaskStatus {
    const { children } = this.treeNode;
    for (let i = children.length - 1; i >= 0; i--) {
      if (children[i].status === TaskStatus.Running) children[i].Reset();
    }
    return status;
  }
}

/** Runs its children side by side. Succeeds when all have; fails as soon as one does, and aborts the rest. */
export class Parallel<B = unknown> extends Concurrent<B> {
  /** @internal */
  static override readonly builtInName: string = 'Parallel';
  /** @internal */
  protected readonly goOn = TaskStatus.Success;
}

/** Runs its children side by side. Fails when all have; succeeds as soon as one does, and aborts the rest. */
export class ParallelSelector<B = unknown> extends Concurrent<B> {
  /** @internal */
  static override readonly builtInName: string = 'ParallelSelector';
  /** @internal */
  protected readonly goOn = TaskStatus.Failure;
}
