import Matter from 'matter-js';
import { accelerate, CHARACTER, type Contender, type Course, DT } from './course.js';
import { CROWD_FILTER, matterLevel } from './matterLevel.js';

/** The usual Matter recipe: a rounded dynamic body that cannot turn, with its velocity set each step. */
export function dynamicBodies(course: Course): Contender {
  const engine = matterLevel(course);
  engine.gravity.scale = 0;
  const { width, height } = CHARACTER;
  const bodies = course.starts.map(({ x, y }) =>
    Matter.Bodies.rectangle(x, y, width, height, {
      chamfer: { radius: width / 2 - 1 },
      inertia: Infinity,
      friction: 0,
      frictionAir: 0,
      collisionFilter: CROWD_FILTER,
    }),
  );
  Matter.Composite.add(engine.world, bodies);
  const grounded = new Set<Matter.Body>();
  Matter.Events.on(engine, 'collisionActive', ({ pairs }) => {
    for (const { bodyA, bodyB, collision } of pairs) {
      if (Math.abs(collision.normal.y) > 0.6) grounded.add(bodyA.isStatic ? bodyB : bodyA);
    }
  });
  let step = 0;
  return {
    tick() {
      bodies.forEach((body, i) => {
        const velocity = Matter.Vector.div(body.velocity, DT);
        accelerate(velocity, grounded.has(body), i, step);
        Matter.Body.setVelocity(body, Matter.Vector.mult(velocity, DT));
      });
      grounded.clear();
      step++;
      Matter.Engine.update(engine, DT * 1000);
    },
    positions: () => bodies.map(({ position }) => ({ ...position })),
  };
}
