/** How a task stands. */
export enum TaskStatus {
  /** Not reached yet, or aborted. */
  Inactive = 'Inactive',
  Failure = 'Failure',
  Success = 'Success',
  Running = 'Running',
}
