import type { Vector } from 'matter-character';
import { drawBodies, drawController } from 'matter-character/pixi';
import { type Application, Container, Graphics } from 'pixi.js';
import type { Actor, Simulation } from '../level/Simulation.js';
import { Camera } from './Camera.js';
import { Interpolator } from './Interpolator.js';
import type { Frame, SceneView } from './Scene.js';

/** CSS pixels by which a click may miss a character. */
const CLICK_MARGIN = 6;

/** One scene on the canvas. */
export class Stage {
  readonly camera = new Camera();
  readonly interpolator = new Interpolator();
  private readonly distance = new Container();
  private readonly debugLines = new Graphics();
  private readonly overlay: Container = new Container({ children: [this.debugLines] });
  private shownTime?: number;
  private isCut = true;

  constructor(
    private readonly app: Application,
    private readonly simulation: Simulation,
    readonly view: SceneView,
  ) {
    if (view.backdrop) this.distance.addChild(view.backdrop);
    app.stage.addChild(this.distance, view.world, this.overlay);
    if (view.gizmos) this.overlay.addChild(view.gizmos);
  }

  /** `time` is scene time, and `elapsed` real time since the last picture. */
  Draw(
    time: number,
    alpha: number,
    elapsed: number,
    { debug, showsAllLinks }: Pick<Frame, 'debug' | 'showsAllLinks'>,
  ): void {
    const { camera, view } = this;
    const dt = Math.max(0, time - (this.shownTime ?? time));
    const frame: Frame = {
      time,
      dt,
      camera,
      debug,
      showsAllLinks,
      place: (subject) => this.interpolator.Place(subject, alpha),
    };
    camera.Follow(view.Aim(frame), this.app.screen, this.isCut ? Infinity : elapsed);
    this.isCut = false;
    this.shownTime = time;

    this.distance.scale.set(camera.zoom);
    view.backdrop?.Draw(frame);
    camera.Frame(view.world);
    view.world.Draw(frame);
    // Dimming the art lets the debug lines stand out.
    view.world.tint = this.distance.tint = debug ? 0x8888a0 : 0xffffff;
    this.overlay.visible = debug;
    if (!debug) return;
    camera.Frame(this.overlay);
    this.drawDebugLines(frame);
    view.gizmos?.Draw(frame);
  }

  /** Puts the camera straight on its shot in the next picture. */
  Cut(): void {
    this.isCut = true;
  }

  /** From CSS pixels on the canvas to the world. */
  ToWorld(point: Vector): Vector {
    const { x, y } = this.view.world.toLocal(point);
    return { x, y };
  }

  /** The circle on the canvas that a character's picture fills, in CSS pixels. */
  Outline({ controller, offset = { x: 0, y: 0 } }: Actor): { centre: Vector; radius: number } {
    const { position, view, width, height, elevation } = controller;
    const { zoom } = this.camera;
    const { x, y } = this.view.world.toGlobal({ x: position.x + offset.x, y: position.y + offset.y });
    if (view === 'side') return { centre: { x, y }, radius: height * 0.7 * zoom };
    // Seen from above, it stands upright on its position.
    return { centre: { x, y: y - (elevation + width * 0.8) * zoom }, radius: width * 1.2 * zoom };
  }

  /** The character nearest to a point on the canvas, if the point is on its body or, to be generous, near it. */
  Pick(point: Vector, aim: 'body' | 'generous'): Actor | undefined {
    let nearest: { actor: Actor; distance: number } | undefined;
    for (const actor of this.simulation.actors) {
      const { centre, radius } = this.Outline(actor);
      const distance = Math.hypot(point.x - centre.x, point.y - centre.y);
      const reach = aim === 'body' ? (actor.controller.width / 2) * this.camera.zoom : radius + CLICK_MARGIN;
      if (distance < Math.min(reach, nearest?.distance ?? Infinity)) nearest = { actor, distance };
    }
    return nearest?.actor;
  }

  Destroy(): void {
    for (const layer of this.app.stage.removeChildren()) layer.destroy({ children: true, context: true });
  }

  private drawDebugLines({ camera, place }: Frame): void {
    const lines = this.debugLines.clear();
    const reach = Math.hypot(camera.width, camera.height) / 2;
    drawBodies(lines, this.simulation.engine, {
      min: { x: camera.x - reach, y: camera.y - reach },
      max: { x: camera.x + reach, y: camera.y + reach },
    });
    for (const { controller, offset } of this.simulation.actors) {
      // One that is drawn elsewhere belongs to another engine than the one outlined here.
      if (offset) continue;
      const position = place(controller);
      const isNear = Math.hypot(position.x - camera.x, position.y - camera.y) < reach;
      if (isNear && !controller.destroyed) drawController(lines, controller, position);
    }
  }
}
