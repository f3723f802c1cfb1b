import Matter from 'matter-js';
import { setSurface } from 'matter-character';
import { Course } from '../../level/Course.js';
import { boxBody, surfaceBody } from '../../level/terrain.js';
import type { PlayerInput } from '../../player/actions.js';
import { type Mover, plan } from './plan.js';

export class MachineRoom extends Course {
  readonly crates = plan.crates.map(({ density, ...area }) => {
    return this.AddBody(boxBody(area, { isStatic: false, density }));
  });
  readonly lifts = plan.lifts.map((lift) => this.addMover(lift));
  readonly press = this.addMover(plan.press);
  readonly seesaw = this.addSeesaw();

  constructor(input: PlayerInput) {
    super(input, plan);
    // Matter's gravity is in thousands of pixels a second squared. This makes crates fall like the player.
    this.engine.gravity.y = this.player.fsm.tuning.gravity / 1000;
    for (const floor of plan.floors) this.AddBody(boxBody(floor));
    for (const belt of plan.conveyors) this.AddBody(surfaceBody(belt, { conveyorSpeed: belt.speed }));
    for (const oneWay of plan.oneWays) this.AddBody(surfaceBody(oneWay, { oneWay: true }));
    this.AddBody(surfaceBody(plan.ice, { traction: 0.08 })).friction = 0.002;
  }

  /** Moving the body is all it takes: the controller sees the motion, and rides or is pushed. */
  private addMover({ travel, period, oneWay = false, ...area }: Mover): Matter.Body {
    const body = boxBody(area);
    const { x, y } = body.position;
    setSurface(body, { oneWay });
    return this.Drive(body, (time) => {
      const share = (1 - Math.cos((time / period) * 2 * Math.PI)) / 2;
      return { x: x + travel.x * share, y: y + travel.y * share };
    });
  }

  private addSeesaw(): Matter.Body {
    const { pivot, length } = plan.seesaw;
    const plank = Matter.Bodies.rectangle(pivot.x, pivot.y, length, 10, {
      density: 0.002,
      frictionAir: 0.04,
    });
    const hinge = Matter.Constraint.create({ pointA: { ...pivot }, bodyB: plank, length: 0, stiffness: 1 });
    Matter.Composite.add(this.engine.world, hinge);
    return this.AddBody(plank);
  }
}
