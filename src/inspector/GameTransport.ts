import type Matter from 'matter-js';
import { clearLivePresses } from '../replay/clearLivePresses.js';
import { ReplayPlayer } from '../replay/ReplayPlayer.js';
import type { Cast } from './Cast.js';
import { GameSnapshot } from './GameSnapshot.js';
import type { Options, Saveable } from './options.js';
import { runStep } from './runStep.js';
import { messageOf, Transport } from './Transport.js';
import type { Sample } from './Watcher.js';

/** @internal Ticks the game, saves it after each step, and takes it back. */
export class GameTransport extends Transport {
  /** Below 1, steps keep their size and come less often, so that the run is the same. */
  speed = 1;
  private stepsOwed = 0;
  /** The size of a single step: the game's latest. */
  private dt = 1 / 60;

  constructor(
    cast: Cast,
    private readonly tick: (dt: number) => void,
    private readonly options: Options,
  ) {
    super(cast);
    this.save();
  }

  /** A game can change between steps, so the graph shows it as it is. */
  override get sample(): Sample {
    const { shown } = this.cast;
    return shown.read(shown.sample);
  }

  override get notice(): string {
    const { refusal } = this.cast.history.current;
    return refusal ? `This step cannot be returned to. ${refusal}` : '';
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

  /** At the end of a replay there is nothing to play on to, so it plays what the history has of it again. */
  override toggle(): void {
    if (this.paused && this.hasReplayEnded) this.seek(0);
    super.toggle();
  }

  override stepForward(): void {
    const { moments, head } = this.cast.history;
    this.setPaused(true);
    if (moments.slice(head + 1).some(({ snapshot }) => snapshot)) super.stepForward();
    else this.step();
  }

  protected override onPauseOrPlay(): void {
    if (this.paused) return;
    // Presses made while the game stood still must not fire when it goes on.
    const characters = this.cast.watchers.flatMap(({ characters }) => characters);
    for (const input of [this.options.replay?.input, ...characters.map(({ input }) => input)]) {
      clearLivePresses(input);
    }
  }

  protected override moveTo(index: number): void {
    const { history } = this.cast;
    const target = this.findSaved(index);
    const { refusal } = history.moments[index];
    this.problem = refusal && target !== index ? `Hatched steps cannot be returned to. ${refusal}` : '';
    if (target === history.head) return;

    // The way back: to scrub forward again, or if a part refuses its snapshot after others have taken theirs.
    if (!history.current.snapshot) this.save();
    if (this.restore(history.moments[target].snapshot!)) history.head = target;
    else if (history.current.snapshot) this.restore(history.current.snapshot);
    for (const watcher of this.cast.watchers) watcher.readClocks();
  }

  private get hasReplayEnded(): boolean {
    const input = this.options.replay?.input;
    return input instanceof ReplayPlayer && input.done;
  }

  private step(): boolean {
    const { cast, options } = this;
    if (this.hasReplayEnded) {
      this.setPaused(true);
      return false;
    }
    const { time, step } = cast.history.current;
    // A game may build its level after mounting, and must not lose it in a rewind to the start.
    if (step === 0) this.save();
    for (const watcher of cast.watchers) watcher.refresh();
    cast.record(time + runStep(this.tick, options.replay, this.dt));
    if (cast.history.current.step % (options.saveEvery ?? 1) === 0) this.save();
    return true;
  }

  /** The first moment with a snapshot from `index` on, away from the head; failing that, back toward it. */
  private findSaved(index: number): number {
    const { moments, head } = this.cast.history;
    const direction = Math.sign(index - head);
    if (direction === 0) return head;
    for (let at = index; moments[at]; at += direction) if (moments[at].snapshot) return at;
    for (let at = index; at !== head; at -= direction) if (moments[at].snapshot) return at;
    return head;
  }

  private listEngines(): Set<Matter.Engine> {
    const owners = this.cast.watchers.flatMap((watcher) => [watcher, ...watcher.characters]);
    return new Set(owners.flatMap(({ controller }) => controller?.engine ?? []));
  }

  /** In the order to restore them. */
  private listParts(): Set<Saveable> {
    const { parts = [], replay } = this.options;
    const subjects = this.cast.watchers.flatMap(({ subjects }) => subjects);
    return new Set([...parts, ...subjects, ...(replay ? [replay.input] : [])]);
  }

  private save(): void {
    const moment = this.cast.history.current;
    try {
      moment.snapshot = new GameSnapshot(this.listEngines(), this.listParts());
      moment.refusal = undefined;
    } catch (error) {
      moment.refusal = messageOf(error);
    }
  }

  /** Returns whether every part took it. */
  private restore(snapshot: GameSnapshot): boolean {
    try {
      snapshot.restore();
      return true;
    } catch (error) {
      this.problem = messageOf(error);
      return false;
    }
  }
}
