import Matter from 'matter-js';
import type { SuperCharacterController, Vector } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';

/** How near a character's centre must pass to catch it. */
const REACH = 22;
/** The highest that it can be caught, as a share of its length. */
const HIGHEST_GRIP = 0.5;
/** Of its swing when nobody holds it, per second. */
const DAMPING = 1.1;

/** Hangs from `anchor`. A Matter constraint ties one climber at a time to it, which must be `pushable` to swing. */
export class Rope {
  /** `angle` is from straight down, toward +x. `grip` is how far down it is held, and 0 if it is not. */
  readonly swing: { angle: number; spin: number; grip: number };
  private climber?: SuperCharacterController;
  private tie?: Matter.Constraint;

  constructor(
    private readonly simulation: Simulation,
    readonly anchor: Vector,
    readonly length: number,
  ) {
    this.swing = simulation.Remember({ angle: 0, spin: 0, grip: 0 });
    simulation.Add({
      Update: (dt) => this.sway(dt),
      Save: () => simulation.actors.findIndex(({ controller }) => controller === this.climber),
      Restore: (index: number) => {
        this.climber = simulation.actors[index]?.controller;
        this.setGrip(this.swing.grip);
      },
    });
  }

  get holder(): SuperCharacterController | undefined {
    return this.swing.grip > 0 ? this.climber : undefined;
  }

  /** The angle that it would swing out to, if left alone. */
  get amplitude(): number {
    const { angle, spin } = this.swing;
    return Math.hypot(angle, spin * Math.sqrt(this.length / this.gravity));
  }

  private get gravity(): number {
    return this.simulation.engine.gravity.y * 1000;
  }

  /** The player may take it from another, and nobody else may. */
  CanCatch(climber: SuperCharacterController): boolean {
    if (this.holder && climber !== this.simulation.player?.controller) return false;
    const { x, y } = Matter.Vector.rotate(this.offsetOf(climber), this.swing.angle);
    return Math.abs(x) < REACH && y > this.length * HIGHEST_GRIP && y < this.length + REACH;
  }

  Catch(climber: SuperCharacterController): void {
    this.climber = climber;
    this.setGrip(Matter.Vector.magnitude(this.offsetOf(climber)));
  }

  /** Lets the grip slip toward the rope's end. */
  Slip(distance: number): void {
    const { grip } = this.swing;
    if (grip < this.length) this.setGrip(Math.min(grip + distance, this.length));
  }

  LetGo(climber: SuperCharacterController): void {
    if (climber === this.holder) this.setGrip(0);
  }

  private offsetOf(climber: SuperCharacterController): Vector {
    return Matter.Vector.sub(climber.position, this.anchor);
  }

  private setGrip(grip: number): void {
    const { world } = this.simulation.engine;
    this.swing.grip = grip;
    const bodyB = this.holder?.body;
    if (this.tie?.bodyB !== bodyB) {
      if (this.tie) Matter.Composite.remove(world, this.tie);
      this.tie = bodyB && Matter.Constraint.create({ pointA: { ...this.anchor }, bodyB, stiffness: 1 });
      if (this.tie) Matter.Composite.add(world, this.tie);
    }
    if (this.tie) this.tie.length = grip;
  }

  /** It follows the climber, and alone it is a pendulum. */
  private sway(dt: number): void {
    const { swing, holder, gravity } = this;
    if (holder) {
      const offset = this.offsetOf(holder);
      swing.angle = Math.atan2(offset.x, offset.y);
      swing.spin = Matter.Vector.cross(holder.velocity, offset) / swing.grip ** 2;
      return;
    }
    swing.spin -= ((gravity / this.length) * Math.sin(swing.angle) + DAMPING * swing.spin) * dt;
    swing.angle += swing.spin * dt;
  }
}
