import type Matter from 'matter-js';
import { InputController } from '../input/InputController.js';
import type { InputSource } from '../input/InputSource.js';
import { MergedInput } from '../input/MergedInput.js';
import { ReplayPlayer } from '../replay/ReplayPlayer.js';
import { ReplayRecorder } from '../replay/ReplayRecorder.js';
import type { Options, Saveable } from './options.js';
import { runStep } from './runStep.js';
import { messageOf, Transport } from './Transport.js';
import type { Watcher } from './Watcher.js';

/** @internal Ticks the game, saves it after each step, and takes it back. */
export class GameTransport extends Transport {
  /** Below 1, steps keep their size and come less often, so that the run is the same. */
  speed = 1;
  private stepsOwed = 0;
  /** The size of a single step: the game's latest. */
  private dt = 1 / 60;
  private readonly parts: readonly Saveable[];

  constructor(
    watcher: Watcher,
    private readonly tick: (dt: number) => void,
    private readonly options: Options,
  ) {
    super(watcher);
    const { parts = [], replay } = options;
    const controllers = watcher.characters.map(({ controller }) => controller);
    const all = [...parts, watcher.controller, ...controllers, ...watcher.subjects, replay?.input];
    this.parts = [...new Set(all)].filter((part) => part !== undefined);
    this.save();
  }

  override get notice(): string {
    const { history, controller } = this.watcher;
    const { refusal } = history.current;
    if (refusal) return `This step cannot be returned to. ${refusal}`;
    const isInexact = history.isRewound && controller && hasDynamicBodies(controller.engine.world);
    return isInexact ? 'This world has dynamic bodies, which do not rewind exactly.' : '';
  }

  /** Moments are added by steps, not by pictures. */
  override poll(): void {}

  /** Returns whether it ran the step. */
  update(dt: number): boolean {
    this.dt = dt;
    if (this.paused) return false;
    this.stepsOwed += this.speed;
    if (this.stepsOwed < 1) return false;
    this.stepsOwed--;
    return this.step();
  }

  override stepForward(): void {
    const { moments, head } = this.watcher.history;
    this.setPaused(true);
    if (moments.slice(head + 1).some(({ snapshot }) => snapshot)) super.stepForward();
    else this.step();
  }

  protected override onPauseOrPlay(): void {
    if (this.paused) return;
    // Presses made while the game stood still must not fire when it goes on.
    for (const input of [this.options.replay?.input, ...this.watcher.characters.map(({ input }) => input)]) {
      if (isLive(input)) input.ClearPresses();
    }
  }

  protected override moveTo(index: number): void {
    const { history } = this.watcher;
    const target = this.findSaved(index);
    const { refusal } = history.moments[index];
    this.problem = refusal && target !== index ? `Hatched steps cannot be returned to. ${refusal}` : '';
    if (target === history.head) return;

    // The way back: to scrub forward again, or if a part refuses its snapshot after others have taken theirs.
    if (!history.current.snapshot) this.save();
    try {
      this.restore(history.moments[target].snapshot!);
      history.head = target;
    } catch (error) {
      this.problem = messageOf(error);
      if (history.current.snapshot) this.putBack(history.current.snapshot);
    }
    this.watcher.readClocks();
  }

  private step(): boolean {
    const { watcher, options } = this;
    const input = options.replay?.input;
    if (input instanceof ReplayPlayer && input.done) {
      this.setPaused(true);
      return false;
    }
    const { time } = watcher.history.current;
    watcher.refresh();
    watcher.sample(time + runStep(this.tick, options.replay, this.dt));
    if (watcher.history.current.step % (options.saveEvery ?? 1) === 0) this.save();
    return true;
  }

  /** The first moment with a snapshot from `index` on, away from the head; failing that, back toward it. */
  private findSaved(index: number): number {
    const { moments, head } = this.watcher.history;
    const direction = Math.sign(index - head);
    if (direction === 0) return head;
    for (let at = index; moments[at]; at += direction) if (moments[at].snapshot) return at;
    for (let at = index; at !== head; at -= direction) if (moments[at].snapshot) return at;
    return head;
  }

  private save(): void {
    const moment = this.watcher.history.current;
    try {
      moment.snapshot = this.parts.map((part) => part.Save());
      moment.refusal = undefined;
    } catch (error) {
      moment.refusal = messageOf(error);
    }
  }

  private restore(snapshot: readonly unknown[]): void {
    this.parts.forEach((part, index) => part.Restore(snapshot[index] as never));
  }

  /** A part that refuses this too has refused both, and so has not moved. */
  private putBack(snapshot: readonly unknown[]): void {
    this.parts.forEach((part, index) => {
      try {
        part.Restore(snapshot[index] as never);
      } catch (error) {
        this.problem = messageOf(error);
      }
    });
  }
}

/** Whether a person's presses reach it. Those set by code are part of the run, and are kept. */
function isLive(input: unknown): input is InputSource {
  return input instanceof InputController || input instanceof MergedInput || input instanceof ReplayRecorder;
}

function hasDynamicBodies({ bodies, composites }: Matter.Composite): boolean {
  return bodies.some(({ isStatic }) => !isStatic) || composites.some(hasDynamicBodies);
}
