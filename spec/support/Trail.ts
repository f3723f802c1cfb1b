import { distance } from './shapes.js';

/** What a character did over a stretch of time, in level units: where it began, then one frame a step. */
export class Trail {
  constructor(frames) {
    this.frames = frames;
  }

  get xs() {
    return this.frames.map(({ x }) => x);
  }

  get heights() {
    return this.frames.map(({ y }) => y);
  }

  get apex() {
    return Math.max(...this.heights);
  }

  /** The speed over each step, from the distance really covered. */
  get speeds() {
    return this.frames.slice(1).map((frame, i) => distance(frame, this.frames[i]) / frame.dt);
  }

  /** The farthest it got from where it began. */
  get drift() {
    return Math.max(...this.frames.map((frame) => distance(frame, this.frames[0])));
  }

  /** The longest move to the left in one step. */
  get backslide() {
    return Math.max(0, ...this.frames.slice(1).map((frame, i) => this.frames[i].x - frame.x));
  }

  /** The deepest overlap with a solid body, in world pixels. */
  get deepest() {
    return Math.max(...this.frames.map(({ depth }) => depth));
  }

  get alwaysGrounded() {
    return this.frames.every(({ state }) => state === 'Idle' || state === 'Walk');
  }
}
