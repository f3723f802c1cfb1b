// A tween moves a body once a drawn frame, so a step may see none of its motion, or several frames of it.
// Only the timing is lost: the latest move gives the direction, and the recent ones together the speed.
import { fitSpeed } from '../geometry/fitSpeed.js';
import type { Pose } from '../geometry/Pose.js';
import { EPSILON, SAME_COURSE, STUTTER } from '../geometry/tolerances.js';
import type { Vec } from '../geometry/Vector.js';
import type { Collider } from './Collider.js';

/** Motion older than this many seconds is forgotten. */
export const MEMORY = 0.25;
/** A first move may be the motion of a drawn frame this long, however short the step. */
const FRAME = 1 / 60;
/** A body that has been still for less than this many seconds may be waiting for a late frame. */
const LEAST_PATIENCE = 0.05;
/** A turn counts as the distance that a point this far out goes. */
const ARM = 100;

/** The recent moves of one static body. */
export class Track {
  /** How many numbers `save` gives before the moves. */
  static readonly FIELDS = 7;

  /** The seconds of motion that its move in this step may stand for. */
  span = 0;
  /** The seconds since its latest move. */
  private idle = 0;
  // That move, and its speed.
  private x = 0;
  private y = 0;
  private turn = 0;
  private speed = 0;
  private hasStuttered = false;
  /** The seconds for which its latest stutter will still count as recent. */
  private unevenFor = 0;
  /** The seconds and the length of each move, oldest first. A first move is left out: it took an unknown time. */
  private moves: number[] = [];
  /** The speed that fits them, once it has been asked for. */
  private fitted: number | undefined = undefined;

  constructor(readonly collider: Collider) {}

  /** Whether one step's motion says little about its velocity. */
  get isUneven(): boolean {
    return this.moves.length > 0 && (this.unevenFor > 0 || (this.hasStuttered && this.idle > 0));
  }

  /** Whether its next move is overdue. */
  get hasStopped(): boolean {
    if (this.idle <= LEAST_PATIENCE + EPSILON) return false;
    return this.idle > (this.moves.length > 0 ? Math.min(2 * this.longestWait(), MEMORY) : MEMORY) + EPSILON;
  }

  /** Whether it has made one move, at least `ago` seconds back, and so has no known speed. */
  hasMovedOnlyOnce(ago: number): boolean {
    return this.moves.length === 0 && this.idle >= ago;
  }

  wait(dt: number): void {
    this.idle += dt;
    this.unevenFor = Math.max(this.unevenFor - dt, 0);
  }

  /** Notes the move of a step of `dt`, which takes `needed` seconds at the fastest that is no teleport. */
  add(from: Pose, to: Pose, dt: number, needed: number): void {
    const x = to.x - from.x;
    const y = to.y - from.y;
    const turn = ARM * (to.sin * from.cos - to.cos * from.sin);
    const length = Math.sqrt(x * x + y * y + turn * turn);
    const keepsCourse = x * this.x + y * this.y + turn * this.turn > SAME_COURSE * length * this.length;

    this.span = this.spanOf(dt, keepsCourse && length < 4 * this.length);
    if (this.idle > 0 && needed <= this.span && length > 0) this.extend(length, keepsCourse, this.idle > dt);
    else this.moves.length = this.speed = this.unevenFor = 0;
    this.x = x;
    this.y = y;
    this.turn = turn;
    this.idle = 0;
    this.fitted = undefined;
  }

  /** Replaces `point`, which is in the world, with the velocity of the body there. */
  estimateVelocity(point: Vec): void {
    const { pose } = this.collider;
    const turn = this.turn / ARM;
    point.set(this.x - (point.y - pose.y) * turn, this.y + (point.x - pose.x) * turn);
    point.scale((this.fitted ??= fitSpeed(this.moves)) / this.length);
  }

  save(): number[] {
    const { idle, x, y, turn, speed, hasStuttered, unevenFor, moves } = this;
    return [idle, x + 0, y + 0, turn + 0, speed, Number(hasStuttered), unevenFor, ...moves];
  }

  restore(saved: readonly number[]): void {
    [this.idle, this.x, this.y, this.turn, this.speed, , this.unevenFor, ...this.moves] = saved;
    this.hasStuttered = saved[5] === 1;
  }

  copy(): Track {
    return Object.assign(new Track(this.collider), this, { moves: [...this.moves] });
  }

  private get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.turn * this.turn);
  }

  /** A move stands for the time since the one before, but only once the body is seen to move in a rhythm. */
  private spanOf(dt: number, isLikeLast: boolean): number {
    if (this.idle === dt && this.unevenFor === 0) return dt;
    const hasRhythm = this.moves.length > 0 || isLikeLast;
    return Math.max(hasRhythm ? Math.max(this.idle, this.longestWait()) : dt, FRAME);
  }

  private extend(length: number, keepsCourse: boolean, hasSkipped: boolean): void {
    const { moves, idle } = this;
    const speed = length / idle;
    moves.push(idle, length);
    if (!keepsCourse) this.roundCorner(speed);
    else if (hasSkipped || this.hasJerked()) this.noteStutter();
    this.speed = speed;

    let seconds = 0;
    for (let i = 0; i < moves.length; i += 2) seconds += moves[i];
    for (; seconds > MEMORY + EPSILON && moves.length > 2; moves.shift()) seconds -= moves.shift()!;
  }

  private noteStutter(): void {
    this.hasStuttered = true;
    this.unevenFor = MEMORY;
  }

  /** Whether its speed has jumped and come back. A body that has stuttered before need not come back first. */
  private hasJerked(): boolean {
    const count = this.moves.length / 2;
    if (count < 3) return false;
    const peak = this.speedOf(count - 2);
    const out = peak - this.speedOf(count - 3);
    const back = peak - this.speedOf(count - 1);
    if (this.hasStuttered && Math.abs(back) > peak / 4) return true;
    // Smooth motion eases into its fastest and slowest.
    const before = count > 3 ? this.speedOf(count - 3) - this.speedOf(count - 4) : 0;
    return Math.abs(out) > STUTTER * peak && back / out > 1 / 3 && before / out < 1 / 2;
  }

  /** One of the last two moves has cut a corner, or doubled back, and so is shorter than the way that it went. */
  private roundCorner(speed: number): void {
    const { moves } = this;
    const earlier = moves.slice(0, -4);
    const usual = this.hasStuttered && earlier.length > 0 ? fitSpeed(earlier) : Infinity;
    const faster = Math.max(speed, this.speed);
    if (faster < usual / 2) {
      // It has eased to a stop, or is smooth: what came before the corner says nothing of what comes after.
      moves.splice(0, moves.length - 2);
    } else {
      const slower = moves.length - (speed < this.speed ? 2 : 4);
      moves[slower + 1] = Math.max(moves[slower + 1], moves[slower] * Math.min(usual, faster));
    }
  }

  private speedOf(index: number): number {
    return this.moves[2 * index + 1] / this.moves[2 * index];
  }

  private longestWait(): number {
    let longest = 0;
    for (let i = 0; i < this.moves.length; i += 2) longest = Math.max(longest, this.moves[i]);
    return longest;
  }
}
