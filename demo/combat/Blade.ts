import Matter from 'matter-js';
import type { SuperCharacterController } from 'matter-character';
import { ONLY_CHARACTERS } from './Fighter.js';

/** A sensor that a character holds in front of it. Matter's events say whom it touches. */
export class Blade {
  readonly body: Matter.Body;
  /** The ids of the bodies that it overlapped in the last step. */
  private touched: number[] = [];

  constructor(holder: SuperCharacterController, reach: number) {
    const { engine, position } = holder;
    const options = { label: 'Blade', isSensor: true, collisionFilter: ONLY_CHARACTERS };
    this.body = Matter.Bodies.circle(position.x, position.y, reach / 2, options);
    Matter.Composite.add(engine.world, this.body);
    holder.Hold(this.body, { x: reach / 2, y: 0 });

    const note = ({ pairs }: Matter.IEventCollision<Matter.Engine>): void => {
      for (const { bodyA, bodyB } of pairs) {
        if (bodyA === this.body) this.touched.push(bodyB.id);
        if (bodyB === this.body) this.touched.push(bodyA.id);
      }
    };
    Matter.Events.on(engine, 'beforeUpdate', () => (this.touched = []));
    Matter.Events.on(engine, 'collisionStart', note);
    Matter.Events.on(engine, 'collisionActive', note);
  }

  Touches({ body }: SuperCharacterController): boolean {
    return this.touched.includes(body.id);
  }

  Save(): number[] {
    return [...this.touched];
  }

  Restore(touched: number[]): void {
    this.touched = [...touched];
  }
}
