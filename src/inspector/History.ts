import type { Vector } from '../geometry/Vector.js';
import type { Change } from './changes.js';
import type { Statuses } from './Chart.js';

const SECONDS_KEPT = 10;
/** Ten seconds at 500 steps a second. It bounds a history whose clock stands still. */
const MOST_MOMENTS = 5001;
const MOST_ENTRIES = 200;
/** Lets a sum of steps such as 1 / 60 count as ten seconds. */
const ROUNDING = 1e-6;

/** @internal How things stood after one step. */
export interface Moment {
  readonly step: number;
  readonly time: number;
  readonly statuses: Statuses;
  readonly motion?: { position: Vector; speed: number; height: number };
  snapshot?: unknown[];
  /** Why there is no snapshot, if one was asked for. */
  refusal?: string;
}

/** @internal A change, and the step that it happened in. */
export interface Entry extends Change {
  readonly step: number;
}

/** @internal The last ten seconds, and the last transitions. Whatever is added replaces all after the head. */
export class History {
  readonly moments: Moment[] = [];
  entries: Entry[] = [];
  /** The index of the moment on show. */
  head = -1;

  get current(): Moment {
    return this.moments[this.head];
  }

  get isRewound(): boolean {
    return this.head < this.moments.length - 1;
  }

  private get nextStep(): number {
    return this.head < 0 ? 0 : this.current.step + 1;
  }

  addMoment(moment: Omit<Moment, 'step'>): void {
    this.dropFuture();
    const { moments } = this;
    moments.push({ ...moment, step: this.nextStep });
    while (moments.length > MOST_MOMENTS || moment.time - moments[0].time > SECONDS_KEPT + ROUNDING) {
      moments.shift();
    }
    this.head = moments.length - 1;
  }

  addChange(change: Change): void {
    this.dropFuture();
    this.entries.push({ ...change, step: this.nextStep });
    if (this.entries.length > MOST_ENTRIES) this.entries.shift();
  }

  /** Follows a game that has gone back by itself. */
  forgetAfter(time: number): void {
    while (this.head >= 0 && this.current.time > time) this.head--;
    this.dropFuture();
  }

  /** The index of a step's moment. It is negative if that has been forgotten. */
  indexOf(step: number): number {
    return step - this.moments[0].step;
  }

  /** Whether an entry lies ahead of a head that has been moved back. */
  isAhead(entry: Entry): boolean {
    return this.isRewound && entry.step > this.current.step;
  }

  private dropFuture(): void {
    if (!this.isRewound) return;
    const { nextStep } = this;
    this.entries = this.entries.filter((entry) => entry.step < nextStep);
    this.moments.length = this.head + 1;
  }
}
