import { Task, type TaskOptions } from './Task.js';
import { TaskStatus } from './TaskStatus.js';
import { Timer, type Duration } from './Timer.js';

/** Runs for a time, then succeeds. A range is rolled once for each wait. */
export class Wait extends Task {
  /** @internal */
  static override readonly builtInName: string = 'Wait';
  private readonly timer: Timer;

  constructor(seconds: Duration, options: TaskOptions = {}) {
    super(options);
    this.timer = new Timer(`create ${this.name}`, seconds);
  }

  override OnStart(): void {
    this.timer.Start(this.treeNode.tree!);
  }

  /** @internal */
  RunTask(): TaskStatus {
    return this.timer.IsOver(this.treeNode.tree!) ? TaskStatus.Success : TaskStatus.Running;
  }

  override OnSave(): unknown {
    return this.timer.endsAt;
  }

  override OnRestore(saved: unknown): void {
    this.timer.endsAt = saved as number;
  }
}
