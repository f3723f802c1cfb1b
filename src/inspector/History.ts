import { Emitter } from '../core/Emitter.js';
import type { GameSnapshot } from './GameSnapshot.js';

const SECONDS_KEPT = 10;
/** Ten seconds at 500 steps a second. It bounds a history whose clock stands still. */
const MOST_MOMENTS = 5001;
/** Lets a sum of steps such as 1 / 60 count as ten seconds. */
const ROUNDING = 1e-6;

/** @internal The end of one step. */
export interface Moment {
  readonly step: number;
  readonly time: number;
  snapshot?: GameSnapshot;
  /** Why there is no snapshot, if one was asked for. */
  refusal?: string;
}

/** @internal The last ten seconds. Whatever is added replaces all after the head. */
export class History {
  readonly moments: Moment[] = [];
  /** The index of the moment on show. */
  head = -1;
  /** Tells the first step that was dropped. */
  readonly futureDropped = new Emitter<[step: number]>();

  get current(): Moment {
    return this.moments[this.head];
  }

  get isRewound(): boolean {
    return this.head < this.moments.length - 1;
  }

  get nextStep(): number {
    return this.head < 0 ? 0 : this.current.step + 1;
  }

  addMoment(time: number): void {
    this.dropFuture();
    const { moments } = this;
    moments.push({ time, step: this.nextStep });
    while (moments.length > MOST_MOMENTS || time - moments[0].time > SECONDS_KEPT + ROUNDING) moments.shift();
    this.head = moments.length - 1;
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

  /** Whether a step lies ahead of a head that has been moved back. */
  isAhead(step: number): boolean {
    return this.isRewound && step > this.current.step;
  }

  dropFuture(): void {
    if (!this.isRewound) return;
    this.moments.length = this.head + 1;
    this.futureDropped.emit(this.nextStep);
  }
}
