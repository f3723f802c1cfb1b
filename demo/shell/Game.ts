import { InputController, MergedInput, type Vector, VirtualInput } from 'matter-character';
import type { Application } from 'pixi.js';
import type { Simulation } from '../level/Simulation.js';
import { actions, bindings, type PlayerInput } from '../player/actions.js';
import { createFlow } from './flow.js';
import { Loop, STEP } from './Loop.js';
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
  /** A click or a tap, in world coordinates. */
  readonly clicked = new Signal<Vector>();

  scene!: Scene;
  simulation!: Simulation;
  stage!: Stage;
  debug = false;
  /** Milliseconds that a step takes, smoothed: machines, controllers and Matter's own step. */
  tickTime = 0;

  constructor(private readonly app: Application) {
    // Presses made while the scene stood still must not fire when it goes on.
    this.flow.OnTransition((from) => from === 'pause' && this.input.ClearPresses());
    app.canvas.addEventListener('click', ({ offsetX, offsetY }) => {
      const point = this.stage.ToWorld({ x: offsetX, y: offsetY });
      this.stage.view.OnClick?.(point);
      this.clicked.Emit(point);
    });
    // The ticker's `elapsedMS` is the true gap, where its `deltaMS` is capped.
    app.ticker.add(({ elapsedMS }) => this.frame(elapsedMS / 1000));
  }

  /** Starts a scene afresh. */
  Load(scene: Scene, input = this.input): void {
    this.stage?.Destroy();
    this.input.ClearPresses();
    this.scene = scene;
    this.simulation = scene.createSimulation(input);
    this.stage = new Stage(this.app, this.simulation, scene.createView(this.simulation));
    this.tickTime = 0;
    if (this.flow.CurrentStateID !== 'title') this.flow.Switch('play');
    this.loaded.Emit();
  }

  private frame(elapsed: number): void {
    const { loop, flow } = this;
    if (this.menu.ConsumePress('Restart')) this.Load(this.scene);
    flow.Update(elapsed);
    this.menu.ClearPresses();
    if (flow.CurrentStateID !== 'pause' && flow.CurrentStateID !== 'over') loop.Advance(elapsed);

    this.fitWindow();
    this.stage.Draw(this.simulation.time - (1 - loop.alpha) * STEP, loop.alpha, elapsed, this.debug);
    this.drawn.Emit();
  }

  private step(dt: number): void {
    this.stage.interpolator.Remember();
    const start = performance.now();
    this.simulation.Step(dt);
    const took = performance.now() - start;
    this.tickTime += (took - this.tickTime) * 0.05;
    this.stepped.Emit();
  }

  /** Checked in every frame, as a move to another display changes the ratio with no resize event. */
  private fitWindow(): void {
    const { renderer, canvas } = this.app;
    const size = `${innerWidth}×${innerHeight}@${devicePixelRatio}`;
    if (canvas.dataset.size === size) return;
    canvas.dataset.size = size;
    renderer.resize(innerWidth, innerHeight, devicePixelRatio);
  }
}
