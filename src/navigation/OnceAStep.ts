import type { SuperCharacterController } from '../controller/SuperCharacterController.js';

/** Picks the first of a crowd to come on each step, to do a job for them all. */
export class OnceAStep {
  private timestamp = NaN;
  /** The time of each character that has come on this step. */
  private readonly times = new Map<SuperCharacterController, number>();

  isFirst(controller: SuperCharacterController): boolean {
    const { time, engine } = controller;
    // One that is stepped by hand goes on while its engine's clock stands still.
    const hasStepped = (this.times.get(controller) ?? time) !== time;
    const isFirst = hasStepped || engine.timing.timestamp !== this.timestamp;
    if (isFirst) this.times.clear();
    this.timestamp = engine.timing.timestamp;
    this.times.set(controller, time);
    return isFirst;
  }

  /** Makes the next to come the first. */
  reset(): void {
    this.timestamp = NaN;
  }
}
