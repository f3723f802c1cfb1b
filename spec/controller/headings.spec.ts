import Matter from 'matter-js';
import { drive, level } from '../support/index.js';

// The package has trigonometry of its own, so that runs agree between JavaScript engines.
const angles = Array.from({ length: 97 }, (_, i) => -7 + i * 0.147);

describe('angles', () => {
  it('give the forward that Math does', () => {
    const { controller } = drive(level(), { view: 'top-down' });
    for (const angle of angles) {
      controller.heading = angle;
      expect(controller.GetForward()).toBeNear({ x: Math.cos(angle), y: Math.sin(angle) }, 1e-14);
    }
  });

  it('turn the Matter body, and its axes, with up', () => {
    const game = drive(level());
    const { body } = game.controller;
    for (const angle of angles) {
      const up = Matter.Vector.rotate({ x: 0, y: -1 }, angle);
      game.controller.up = up;
      game.step();
      expect(Matter.Vector.rotate({ x: 0, y: -1 }, body.angle)).toBeNear(up, 1e-14);
      const unmatched = Matter.Axes.fromVertices(body.vertices).filter(
        (axis) => !body.axes.some((own) => Math.abs(Matter.Vector.cross(own, axis)) < 1e-9),
      );
      expect(unmatched).toEqual([]);
    }
  });
});
