import Matter from 'matter-js';
import decomp from 'poly-decomp';

Matter.Common.setDecomp(decomp);
// Matter warns about every step longer than 1/60 s, and the specs take such steps on purpose.
Matter.Common.logLevel = 0;

/** A body whose outline, convex or not, lies exactly on `points`. Static unless `options` say otherwise. */
export function polygonBody(points, options = {}) {
  // Built beside the origin, since Matter's centroid loses digits far from it.
  const local = points.map((point) => Matter.Vector.sub(point, points[0]));
  const body = Matter.Bodies.fromVertices(0, 0, [local], { isStatic: true, ...options }, false, false, 0);
  const least = (vertices, axis) => Math.min(...vertices.map((vertex) => vertex[axis]));
  Matter.Body.translate(body, {
    x: least(points, 'x') - least(body.vertices, 'x'),
    y: least(points, 'y') - least(body.vertices, 'y'),
  });
  return body;
}

/** The ways in which games put a static body in a new pose. */
export const movers = {
  setPosition(body, position, angle) {
    Matter.Body.setPosition(body, position);
    Matter.Body.setAngle(body, angle);
  },
  'setPosition with velocity'(body, position, angle) {
    Matter.Body.setPosition(body, position, true);
    Matter.Body.setAngle(body, angle, true);
  },
  translate(body, position, angle) {
    Matter.Body.translate(body, Matter.Vector.sub(position, body.position));
    Matter.Body.rotate(body, angle - body.angle);
  },
};

export const radians = (degrees) => (degrees * Math.PI) / 180;
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
