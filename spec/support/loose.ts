import Matter from 'matter-js';

/** Where a body's centre is, in level units. */
export const placeOf = (game, body) => game.level.locate(body.position);

/** How fast Matter says that a body moves, in level units a second. */
export const velocityOf = (game, body) =>
  game.level.measure(Matter.Vector.mult(Matter.Body.getVelocity(body), 60));

export const fling = (game, body, velocity) =>
  Matter.Body.setVelocity(body, Matter.Vector.div(game.level.vector(velocity), 60));

/** What a character of the default size weighs. */
export const massOf = ({ shape, scale }) => (shape.radius === 12 ? 1.0283893 : 1) * scale ** 2;

/** Gives the body added last `times` the mass of a character, and returns it. */
export function weighing(stage, times) {
  Matter.Body.setMass(stage.last, times * massOf(stage));
  return stage.last;
}

/** Joins a character to a level point, and returns the constraint. */
export function rope(game, anchor, options) {
  const { body } = game.controller;
  const constraint = Matter.Constraint.create({ pointA: game.level.point(anchor), bodyB: body, ...options });
  Matter.Composite.add(game.engine.world, constraint);
  return constraint;
}
