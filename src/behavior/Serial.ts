import { Composite } from './Composite.js';
import { TaskStatus } from './TaskStatus.js';

/** Runs its children one after another, for as long as each gives `goOn`. */
export abstract class Serial<B> extends Composite<B> {
  /** @internal */
  protected abstract readonly goOn: TaskStatus;

  /** @internal */
  RunTask(): TaskStatus {
    const { treeNode: node, goOn, abortsSelf } = this;
    const { children } = node;
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      let { status } = child;
      if (status === goOn) {
        // It finished on an earlier tick, and matters again only if it is watched and has changed.
        if (!(abortsSelf || child.abortsLowerPriority)) continue;
        status = child.Recheck();
        if (status === goOn) continue;
        if (status === TaskStatus.Running) return status;
        node.ResetChildren(i + 1);
        if (status !== TaskStatus.Inactive) return status;
      }
      status = child.Tick();
      if (status !== goOn) return status;
    }
    return goOn;
  }

  /** @internal */
  override ReplayTask(): TaskStatus {
    const { treeNode: node, goOn } = this;
    for (let i = 0; i < node.children.length; i++) {
      const status = node.children[i].Recheck();
      if (status === goOn) continue;
      // What lies beyond is forgotten, so that it counts as new when the way opens again.
      node.ResetChildren(i + 1);
      return status;
    }
    return goOn;
  }
}

/** Runs its children in order. Fails with the first that fails; succeeds if all do. */
export class Sequence<B = unknown> extends Serial<B> {
  /** @internal */
  static override readonly builtInName: string = 'Sequence';
  /** @internal */
  protected readonly goOn = TaskStatus.Success;
}

/** Tries its children in order. Succeeds with the first that succeeds; fails if all do. */
export class Selector<B = unknown> extends Serial<B> {
  /** @internal */
  static override readonly builtInName: string = 'Selector';
  /** @internal */
  protected readonly goOn = TaskStatus.Failure;
}
