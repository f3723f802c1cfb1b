import { adopt, freeNodes, type Child } from './children.js';
import { Task, type TaskOptions } from './Task.js';
import { TaskStatus } from './TaskStatus.js';
import { Timer, type Duration } from './Timer.js';

/** Once its child has succeeded, fails without running it until the time is up, whatever runs meanwhile. */
export class Cooldown<B = unknown> extends Task<B> {
  /** @internal */
  static override readonly builtInName: string = 'Cooldown';
  private readonly timer: Timer;

  constructor(child: Child<B>, seconds: Duration, options: TaskOptions = {}) {
    super(options);
    this.timer = new Timer(`create ${this.name}`, seconds);
    const [node] = freeNodes(`create ${this.name}`, [child]);
    this.treeNode.watchable = true;
    this.treeNode.abortsLowerPriority = node.abortsLowerPriority;
    adopt(this.treeNode, [node]);
  }

  /** @internal */
  RunTask(): TaskStatus {
    const { tree, children } = this.treeNode;
    if (!this.timer.IsOver(tree!)) return TaskStatus.Failure;
    const status = children[0].Tick();
    if (status === TaskStatus.Success) this.timer.Start(tree!);
    return status;
  }

  /** @internal */
  override ReplayTask(): TaskStatus {
    const { tree, children, status } = this.treeNode;
    // The cooling that a run began does not take back that run's success.
    if (status === TaskStatus.Success) return children[0].Recheck();
    if (!this.timer.IsOver(tree!)) return TaskStatus.Failure;
    // A new success has to be run for real, to start the timer.
    const answer = children[0].Recheck();
    return answer === TaskStatus.Success ? TaskStatus.Inactive : answer;
  }

  override OnSave(): unknown {
    return this.timer.endsAt;
  }

  override OnRestore(saved: unknown): void {
    this.timer.endsAt = saved as number;
  }
}
