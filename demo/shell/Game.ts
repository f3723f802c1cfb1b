import {
  InputController,
  MergedInput,
  type ReplayPlayer,
  ReplayRecorder,
  VirtualInput,
} from 'matter-character';
import type { Inspector } from 'matter-character/inspector';
import type { Application } from 'pixi.js';
import type { Actor, Simulation } from '../level/Simulation.js';
import { type Action, actions, bindings, type PlayerInput } from '../player/actions.js';
import { createFlow } from './flow.js';
import { Loop, STEP } from './Loop.js';
import { record, stateOf } from './replays.js';
import type { Scene } from './Scene.js';
import { Signal } from './Signal.js';
import { Stage } from './Stage.js';

/** Runs one scene at a time: reads the input, steps the simulation and draws it. */
export class Game {
  readonly touch = new VirtualInput({ actions });
  readonly input: PlayerInput = new MergedInput(new InputController({ actions: bindings }), this.touch);
  readonly loop = new Loop((dt) => this.step(dt));
  private readonly menu = new InputController({
    actions: {
      Jump: { keys: ['Space', 'Enter'] },
      Pause: { keys: ['KeyP', 'Escape'], buttons: [9] },
      Restart: { keys: ['KeyR'], buttons: [8] },
    },
  });
  readonly flow = createFlow(this.menu, {
    isDecided: () => this.simulation.status.outcome !== undefined,
    restart: () => this.Load(this.scene),
  });

  readonly loaded = new Signal();
  readonly stepped = new Signal();
  readonly drawn = new Signal();
  /** A click or a tap on a character. */
  readonly picked = new Signal<Actor>();

  scene!: Scene;
  simulation!: Simulation;
  stage!: Stage;
  /** What the scene reads its input from. Every run is recorded, so a replay can be saved after the fact. */
  tape!: ReplayRecorder<Action> | ReplayPlayer<Action>;
  /** While there is one, it decides which steps run. */
  inspector?: Inspector;
  debug = false;
  /** Milliseconds that a step takes, smoothed: machines, controllers and Matter's own step. */
  tickTime = 0;
  /** Whether the inspector held the last step back, so that there is nothing to draw between. */
  private isHeld = false;

  constructor(private readonly app: Application) {
    // Presses made while the scene stood still must not fire when it goes on.
    this.flow.OnTransition((from) => from === 'pause' && this.input.ClearPresses());
    app.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
      const point = { x: offsetX, y: offsetY };
      const actor = this.stage.Pick(point);
      if (actor) this.picked.Emit(actor);
      else this.stage.view.OnClick?.(this.stage.ToWorld(point));
    });
    // The ticker's `elapsedMS` is the true gap, where its `deltaMS` is capped.
    app.ticker.add(({ elapsedMS }) => this.frame(elapsedMS / 1000));
  }

  /** Starts a scene afresh. */
  Load(scene: Scene, replay?: ReplayPlayer<Action>): void {
    this.stage?.Destroy();
    this.input.ClearPresses();
    this.scene = scene;
    this.tape = replay ?? record(this.input);
    this.simulation = scene.createSimulation(this.tape);
    this.stage = new Stage(this.app, this.simulation, scene.createView(this.simulation));
    this.tickTime = 0;
    if (this.flow.CurrentStateID !== 'title') this.flow.Switch('play');
    this.loaded.Emit();
  }

  /** One step of the scene. */
  Tick(dt: number): void {
    const start = performance.now();
    this.simulation.Step(dt);
    const took = performance.now() - start;
    this.tickTime += (took - this.tickTime) * 0.05;
    this.stepped.Emit();
  }

  private frame(elapsed: number): void {
    const { loop, flow } = this;
    if (this.menu.ConsumePress('Restart')) this.Load(this.scene);
    flow.Update(elapsed);
    this.menu.ClearPresses();
    if (flow.CurrentStateID !== 'pause' && flow.CurrentStateID !== 'over') loop.Advance(elapsed);

    this.fitWindow();
    const alpha = this.isHeld || this.inspector?.paused ? 1 : loop.alpha;
    this.stage.Draw(this.simulation.time - (1 - alpha) * STEP, alpha, elapsed, this.debug);
    this.drawn.Emit();
  }

  private step(dt: number): void {
    this.stage.interpolator.Remember();
    this.isHeld = this.inspector?.Update(dt) === false;
    if (this.inspector) return;
    this.Tick(dt);
    if (this.tape instanceof ReplayRecorder) this.tape.EndStep(dt, stateOf(this.simulation));
  }

  /** Checked in every frame, as a move to another display changes the ratio with no resize event. */
  private fitWindow(): void {
    const { renderer, canvas } = this.app;
    const { clientWidth, clientHeight } = document.body;
    const size = `${clientWidth}×${clientHeight}@${devicePixelRatio}`;
    if (canvas.dataset.size === size) return;
    canvas.dataset.size = size;
    renderer.resize(clientWidth, clientHeight, devicePixelRatio);
  }
}
