import { InputController, MergedInput, type ReplayPlayer, VirtualInput } from 'matter-character';
import type { Inspector } from 'matter-character/inspector';
import type { Application } from 'pixi.js';
import { GatedInput } from '../level/GatedInput.js';
import type { Actor, Simulation } from '../level/Simulation.js';
import { type Action, actions, bindings, type PlayerInput } from '../player/actions.js';
import { createFlow, hasCard } from './flow.js';
import { Loop, STEP } from './Loop.js';
import { PADS } from './pads.js';
import { record } from './replays.js';
import { Run, type Tape } from './Run.js';
import type { Scene } from './Scene.js';
import type { Settings } from './settings.js';
import { Signal } from './Signal.js';
import { Stage } from './Stage.js';

/** Runs one scene at a time: reads the input, steps the simulation and draws it. */
export class Game {
  readonly touch = new VirtualInput({ actions });
  readonly input: PlayerInput = new MergedInput(
    new InputController({ actions: bindings, ...PADS }),
    this.touch,
  );
  readonly loop = new Loop((dt) => this.step(dt));
  private readonly menu = new VirtualInput({ actions: ['Pause'] });
  readonly flow = createFlow(this.menu, {
    isDecided: () => this.isDecided,
    restart: () => this.Load(this.scene),
  });

  readonly loaded = new Signal();
  /** Before the steps of each frame. */
  readonly polled = new Signal();
  readonly stepped = new Signal();
  readonly drawn = new Signal();
  /** A click or a tap on a character. */
  readonly picked = new Signal<Actor>();

  scene!: Scene;
  /** Every live run is recorded, so a replay can be saved after the fact. */
  run!: Run;
  stage!: Stage;
  /** They outlast restarts and changes of scene. */
  settings: Settings = {};
  /** While there is one, it decides which steps run. */
  inspector?: Inspector;
  debug = false;
  showsAllLinks = false;
  /** Whether the player has chosen to play on after a win. */
  playsOn = false;
  /** While a dialog is open the scene stands still, whichever screen it is on. */
  isInterrupted = false;
  /** Milliseconds that a step takes, smoothed: machines, controllers and Matter's own step. */
  tickTime = 0;
  /** Whether the inspector held the last step back, so that there is nothing to draw between. */
  private isHeld = false;

  constructor(private readonly app: Application) {
    // Presses made on a card, the one that closes it included, are not meant for the scene.
    this.flow.OnTransition((from) => hasCard(from) && this.input.ClearPresses());
    // The ticker's `elapsedMS` is the true gap, where its `deltaMS` is capped.
    app.ticker.add(({ elapsedMS }) => this.frame(elapsedMS / 1000));
  }

  get simulation(): Simulation {
    return this.run.simulation;
  }

  get tape(): Tape {
    return this.run.tape;
  }

  /** Whether it is time for the last card. That would be in the way of an inspector, which can go back. */
  private get isDecided(): boolean {
    const { outcome, hearts } = this.simulation.status;
    if (this.inspector || (this.playsOn && hearts !== 0)) return false;
    return this.run.replay?.done ?? outcome !== undefined;
  }

  /** Starts a scene afresh. */
  Load(scene: Scene, replay?: ReplayPlayer<Action>): void {
    this.stage?.Destroy();
    this.input.ClearPresses();
    this.scene = scene;
    // The scene runs behind the title, where the controls work the menu.
    const input = new GatedInput(this.input, () => this.flow.CurrentStateID !== 'title');
    this.run = new Run((tape, edition) => scene.createSimulation(tape, edition), replay ?? record(input));
    this.run.Configure(this.settings);
    this.stage = new Stage(this.app, this.simulation, scene.createView(this.simulation));
    this.tickTime = 0;
    this.playsOn = false;
    if (this.flow.CurrentStateID !== 'title') this.flow.Switch('play');
    this.loaded.Emit();
  }

  Configure(settings: Settings): void {
    this.settings = settings;
    this.run.Configure(settings);
  }

  /** Presses one of the flow's two buttons. Jump means "go on". */
  Command(name: 'Jump' | 'Pause'): void {
    for (const held of [true, false]) this.menu.Set(name, held);
    this.flow.Update(0);
    this.menu.ClearPresses();
  }

  /** One step of the scene. */
  Tick(dt: number): void {
    // A rewind takes the scene back to the settings that it had then.
    this.run.Configure(this.settings);
    const start = performance.now();
    this.run.Tick(dt);
    const took = performance.now() - start;
    this.tickTime += (took - this.tickTime) * 0.05;
    this.stepped.Emit();
  }

  private frame(elapsed: number): void {
    const { loop, flow } = this;
    this.polled.Emit();
    if (!this.isInterrupted) {
      flow.Update(elapsed);
      if (flow.CurrentStateID !== 'pause' && flow.CurrentStateID !== 'over') loop.Advance(elapsed);
    }

    this.fitView();
    const alpha = this.isHeld || this.inspector?.paused ? 1 : loop.alpha;
    this.stage.Draw(this.simulation.time - (1 - alpha) * STEP, alpha, elapsed, this);
    this.drawn.Emit();
  }

  private step(dt: number): void {
    this.stage.interpolator.Remember();
    this.isHeld = this.inspector ? !this.inspector.Update(dt) : this.run.replay?.done === true;
    if (this.inspector || this.isHeld) return;
    const size = this.run.replay?.dt ?? dt;
    this.Tick(size);
    this.run.EndStep(size);
  }

  /** Checked in every frame, as a move to another display changes the ratio with no resize event. */
  private fitView(): void {
    const { renderer, canvas } = this.app;
    const { clientWidth, clientHeight } = canvas.parentElement!;
    const size = `${clientWidth}×${clientHeight}@${devicePixelRatio}`;
    if (canvas.dataset.size === size) return;
    canvas.dataset.size = size;
    renderer.resize(clientWidth, clientHeight, devicePixelRatio);
    this.stage.Cut();
  }
}
