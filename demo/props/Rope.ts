import Matter from 'matter-js';
import type { SuperCharacterController, Vector } from 'matter-character';
import type { Simulation } from '../level/Simulation.js';

/** How near a character's centre must pass to catch it. */
const REACH = 22;
/** The highest that it can be caught, as a share of its length. */
const HIGHEST_GRIP = 0.5;
/** Of its swing when nobody holds it, per second. */
const DAMPING = 1.1;

interface Hold {
  readonly climber: SuperCharacterController;
  readonly tie: Matter.Constraint;
}

/** Hangs from `anchor`. A Matter constraint ties one climber at a time to it, which must be `pushable` to swing. */
export class Rope {
  /** `angle` is from straight down, toward +x. `grip` is how far down it is held, and 0 if it is not. */
  readonly swing: { angle: number; spin: number; grip: number };
  private hold?: Hold;

  constructor(
    private readonly simulation: Simulation,
    readonly anchor: Vector,
    readonly length: number,
  ) {
    this.swing = simulation.Remember({ angle: 0, spin: 0, grip: 0 });
    simulation.Add({
      Update: (dt) => this.sway(dt),
      Save: () => this.hold,
      Restore: (hold: Hold | undefined) => (this.hold = hold),
    });
  }

  get holder(): SuperCharacterController | undefined {
    return this.hold?.climber;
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
    this.untie();
    const tie = Matter.Constraint.create({ pointA: { ...this.anchor }, bodyB: climber.body, stiffness: 1 });
    Matter.Composite.add(this.simulation.engine.world, tie);
    this.hold = { climber, tie };
    this.setGrip(Matter.Vector.magnitude(this.offsetOf(climber)));
  }

  /** Lets the grip slip toward the rope's end. */
  Slip(distance: number): void {
    const { grip } = this.swing;
    if (grip < this.length) this.setGrip(Math.min(grip + distance, this.length));
  }

  LetGo(climber: SuperCharacterController): void {
    if (climber === this.holder) this.untie();
  }

  private offsetOf(climber: SuperCharacterController): Vector {
    return Matter.Vector.sub(climber.position, this.anchor);
  }

  private setGrip(grip: number): void {
    this.swing.grip = grip;
    if (this.hold) this.hold.tie.length = grip;
  }

  private untie(): void {
    if (this.hold) Matter.Composite.remove(this.simulation.engine.world, this.hold.tie);
    this.hold = undefined;
    this.swing.grip = 0;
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
