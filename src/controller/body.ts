import Matter from 'matter-js';
import type { Capsule } from '../geometry/Capsule.js';
import { cos, sin, toAngle } from '../geometry/trig.js';
import type { Vec } from '../geometry/Vector.js';
import type { Build } from './Build.js';
import type { Mover } from './Mover.js';

/** The ends are cut flat, by this much at most, so that a crate can rest on the head. */
const CROWN_CUT = 0.2;
const CIRCLE_SIDES = 16;

/** The polygon that stands for the capsule in Matter: pairs of offsets to the right and along up, clockwise. */
export function outlineOf({ radius, half }: Capsule, topDown: boolean): number[] {
  const onArc = (degrees: number, end: number): [number, number] => {
    const angle = (degrees * Math.PI) / 180;
    return [radius * sin(angle), end + radius * cos(angle)];
  };
  if (topDown)
    return Array.from({ length: CIRCLE_SIDES }, (_, i) => onArc((360 * i) / CIRCLE_SIDES, 0)).flat();

  const crown = radius - Math.min(CROWN_CUT, radius / 32);
  const topRight = [
    [Math.sqrt(radius * radius - crown * crown), half + crown],
    onArc(50, half),
    [radius, half],
  ];
  const bottomRight = topRight.map(([right, up]) => [right, -up]).reverse();
  const rightSide = [...topRight, ...bottomRight.slice(half > 0 ? 0 : 1)];
  return [...rightSide, ...rightSide.map(([right, up]) => [-right, -up])].flat();
}

export function createBody(
  { capsule, outline, topDown }: Build,
  collisionFilter: Matter.ICollisionFilter,
): Matter.Body {
  const vertices: Matter.Vector[] = [];
  for (let i = 0; i < outline.length; i += 2) vertices.push({ x: outline[i], y: -outline[i + 1] });
  const body = Matter.Body.create({
    label: 'Character',
    vertices,
    isStatic: true,
    sleepThreshold: 0,
    ...(topDown && { circleRadius: capsule.radius }),
    collisionFilter,
    plugin: { isCharacter: true },
  });
  // Matter builds these by pushing, which leaves each with room for 17.
  body.vertices = body.vertices.slice();
  body.axes = body.axes!.slice();
  body.parts = body.parts.slice();
  return body;
}

/** As `Body.setPosition`, without its garbage, and without rounding that builds up in the vertices. */
export function moveBody(body: Matter.Body, { x, y, up: { x: upX, y: upY }, build }: Mover): void {
  const { capsule, outline } = build;
  const { vertices, bounds, position } = body;

  const { positionPrev } = body as Matter.Body & { positionPrev: Matter.Vector };
  position.x = positionPrev.x = x;
  position.y = positionPrev.y = y;
  for (let i = 0; i < vertices.length; i++) {
    const right = outline[2 * i];
    const up = outline[2 * i + 1];
    vertices[i].x = x + up * upX - right * upY;
    vertices[i].y = y + up * upY + right * upX;
  }
  const reachX = capsule.radius + capsule.half * Math.abs(upX);
  const reachY = capsule.radius + capsule.half * Math.abs(upY);
  bounds.min.x = x - reachX;
  bounds.max.x = x + reachX;
  bounds.min.y = y - reachY;
  bounds.max.y = y + reachY;
}

/** Turns the rest of the body, once `moveBody` has written the vertices. The outline's first half has all its axes. */
export function turnBody(body: Matter.Body, up: Vec, turning: Vec): void {
  turning.x = -up.y;
  turning.y = up.x;
  toAngle(turning);
  const angle = turning.x;
  // As `Axes.rotate`, but from the vertices, so that no rounding builds up.
  const { vertices, axes } = body;
  for (let i = 0; i < axes!.length; i++) {
    const x = vertices[i + 1].y - vertices[i].y;
    const y = vertices[i].x - vertices[i + 1].x;
    const length = Math.sqrt(x * x + y * y);
    axes![i].x = x / length;
    axes![i].y = y / length;
  }
  body.angle = (body as Matter.Body & { anglePrev: number }).anglePrev = angle;
}
