/** Seconds in one step. Every scene runs at this rate, whatever the display's. */
export const STEP = 1 / 60;

/** A slow frame is made up for with at most this much game time, so slowness cannot snowball. */
const LONGEST_FRAME = 0.1;
/** A gap this long is a hidden tab, not a slow frame, and counts as a single step. */
const ABSENCE = 1;

/** Turns frames of any length into steps of one length. */
export class Loop {
  paused = false;
  private owed = 0;

  constructor(private readonly step: (dt: number) => void) {}

  /** How far the picture should be from the last step but one (0) to the last (1). */
  get alpha(): number {
    return this.paused ? 1 : this.owed / STEP;
  }

  /** Runs the steps that `elapsed` real seconds are worth. */
  Advance(elapsed: number): void {
    if (this.paused) return;
    this.owed += elapsed > ABSENCE ? STEP : Math.min(elapsed, LONGEST_FRAME);
    while (this.owed >= STEP && !this.paused) {
      this.owed -= STEP;
      this.step(STEP);
    }
  }

  /** Runs one step, even while paused. */
  StepOnce(): void {
    this.step(STEP);
  }
}
