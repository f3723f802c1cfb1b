import Matter from 'matter-js';
import type { SuperCharacterController, Vector } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';

/** How near a character's centre must pass to catch it. */
const REACH = 22;
/** The highest that it can be caught, as a share of its length. */
const HIGHEST_GRIP = 0.5;
/** Of its swing when nobody holds it, per second. */
const DAMPING = 1.1;

/** Hangs from `anchor`. A Matter constraint ties the climber to it, which must be `pushable` to swing. */
export class Rope {
  /** `angle` is from straight down, toward +x. `grip` is how far down it is held, and 0 if it is not. */
  readonly swing: { angle: number; spin: number; grip: number };
  private readonly tie: Matter.Constraint;

  constructor(
    private readonly simulation: Simulation,
    private readonly climber: SuperCharacterController,
    readonly anchor: Vector,
    readonly length: number,
  ) {
    this.tie = Matter.Constraint.create({ pointA: { ...anchor }, bodyB: climber.body, length, stiffness: 1 });
    this.swing = simulation.Remember({ angle: 0, spin: 0, grip: 0 });
    simulation.Add({ Update: (dt) => this.sway(dt), Restore: () => this.setGrip(this.swing.grip) });
  }

  IsInReach(): boolean {
    const { x, y } = Matter.Vector.rotate(this.toClimber(), this.swing.angle);
    return Math.abs(x) < REACH && y > this.length * HIGHEST_GRIP && y < this.length + REACH;
  }

  Catch(): void {
    this.setGrip(Matter.Vector.magnitude(this.toClimber()));
  }

  /** Lets the grip slip toward the rope's end. */
  Slip(distance: number): void {
    const { grip } = this.swing;
    if (grip < this.length) this.setGrip(Math.min(grip + distance, this.length));
  }

  LetGo(): void {
    this.setGrip(0);
  }

  private toClimber(): Vector {
    return Matter.Vector.sub(this.climber.position, this.anchor);
  }

  private setGrip(grip: number): void {
    const { world } = this.simulation.engine;
    const isTied = world.constraints.includes(this.tie);
    this.swing.grip = this.tie.length = grip;
    if (grip > 0 && !isTied) Matter.Composite.add(world, this.tie);
    if (grip === 0 && isTied) Matter.Composite.remove(world, this.tie);
  }

  /** It follows the climber, and alone it is a pendulum. */
  private sway(dt: number): void {
    const { swing } = this;
    if (swing.grip > 0) {
      const offset = this.toClimber();
      swing.angle = Math.atan2(offset.x, offset.y);
      swing.spin = Matter.Vector.cross(this.climber.velocity, offset) / swing.grip ** 2;
      return;
    }
    const gravity = this.simulation.engine.gravity.y * 1000;
    swing.spin -= ((gravity / this.length) * Math.sin(swing.angle) + DAMPING * swing.spin) * dt;
    swing.angle += swing.spin * dt;
  }
}
