import { Action, TaskStatus } from 'matter-character/behavior';

export const { Success, Failure, Running, Inactive } = TaskStatus;

/** Makes actions that log `+name` on start, `name` on update, and `-name` on end (`!name` if aborted). */
export function recorder() {
  const log = [];

  /** Each run gives `results` in turn, then repeats the last. A function among them is called. */
  function action(name, ...results) {
    let updates;
    return new Action(
      {
        OnStart() {
          updates = 0;
          log.push(`+${name}`);
        },
        OnUpdate(blackboard, task) {
          log.push(name);
          const result = results[Math.min(updates++, results.length - 1)];
          return typeof result === 'function' ? result(blackboard, task) : result;
        },
        OnEnd: (_, task) => log.push(`${task.status === Inactive ? '!' : '-'}${name}`),
      },
      { name },
    );
  }

  /** What has been logged since the last look. */
  const seen = () => log.splice(0).join(' ');

  /** What one update logs. */
  function tick(ticked, dt = 0.1) {
    ticked.Update(dt);
    return seen();
  }

  return { log, action, seen, tick };
}

export function statuses(tree, count, dt = 0.1) {
  return Array.from({ length: count }, () => tree.Update(dt));
}

export function fail(message) {
  return () => {
    throw new Error(message);
  };
}
