import Matter from 'matter-js';
import { raycast } from 'matter-character';
import { drawBodies } from 'matter-character/pixi';
import '../support/index.js';

/** Scales a compound whose round part is on the right, and takes down how that part is drawn. */
function drawScaled(scaleX, scaleY) {
  const engine = Matter.Engine.create();
  const parts = [Matter.Bodies.rectangle(0, 0, 40, 40), Matter.Bodies.circle(60, 0, 20)];
  const body = Matter.Body.create({ parts, isStatic: true });
  Matter.Composite.add(engine.world, body);
  Matter.Body.scale(body, scaleX, scaleY);
  const drawn = [];
  const graphics = {
    circle: (x, _y, radius) => drawn.push({ radius, right: x + radius }),
    poly: (points) => drawn.push({ right: Math.max(...points.map(({ x }) => x)) }),
    stroke() {},
  };
  drawBodies(graphics, engine);
  return { ...drawn[1], hit: raycast(engine, { x: 500, y: 0 }, { x: 0, y: 0 }).point.x };
}

describe('drawBodies, on a scaled compound', () => {
  it('draws a round part at the radius that collides', () => {
    const { radius, right, hit } = drawScaled(2, 2);
    expect(radius).toBeNear(40, 0.01);
    expect(right).toBeNear(hit, 0.01);
  });

  it('draws one that is no longer round as its polygon', () => {
    const { radius, right, hit } = drawScaled(2, 1);
    expect(radius).toBeUndefined();
    expect(right).toBeNear(hit, 0.01);
  });
});
