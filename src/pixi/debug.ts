import type Matter from 'matter-js';
import type { Graphics } from 'pixi.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import type { Vector } from '../geometry/Vector.js';
import { circleOf, partsOf } from '../world/matter/BodyCollider.js';
import { isCharacterBody } from '../world/matter/copies.js';
import { allBodies } from '../world/matter/engine.js';
import type { AnyEngine } from '../world/matter/types.js';

const colours = {
  grounded: 0x5dff9d,
  airborne: 0xffe14d,
  groundNormal: 0x4de1ff,
  contact: 0xff4d7e,
  velocity: 0xffffff,
  solid: 0xffffff,
  dynamic: 0xffb14d,
  sensor: 0xd08bff,
};
const LINE_WIDTH = 2;
// prettier-ignore
const CORNERS = [[1, -1], [-1, -1], [-1, 1], [1, 1]];
/** The velocity arrow reaches where the character would be after this long. */
const VELOCITY_SECONDS = 0.12;

function drawArrow(graphics: Graphics, from: Vector, direction: Vector, scale: number, color: number): void {
  const x = from.x + direction.x * scale;
  const y = from.y + direction.y * scale;
  const angle = Math.atan2(direction.y, direction.x);
  graphics.moveTo(from.x, from.y).lineTo(x, y);
  for (const barb of [angle - 0.5, angle + 0.5]) {
    graphics.moveTo(x, y).lineTo(x - 5 * Math.cos(barb), y - 5 * Math.sin(barb));
  }
  graphics.stroke({ color, width: LINE_WIDTH, cap: 'round' });
}

function traceShape(graphics: Graphics, controller: SuperCharacterController, centre: Vector): void {
  const { width, cornerRadius: radius, up } = controller;
  const coreX = width / 2 - radius;
  const coreY = (controller.view === 'side' ? controller.height : width) / 2 - radius;
  const angle = Math.atan2(up.x, -up.y);
  graphics.beginPath();
  // Clockwise from the foot on its right, a quarter turn for each corner.
  CORNERS.forEach(([right, above], i) => {
    const x = centre.x + above * coreY * up.x - right * coreX * up.y;
    const y = centre.y + above * coreY * up.y + right * coreX * up.x;
    const from = angle + (i * Math.PI) / 2;
    if (radius > 0) graphics.arc(x, y, radius, from, from + Math.PI / 2);
    else if (i === 0) graphics.moveTo(x, y);
    else graphics.lineTo(x, y);
  });
  graphics.closePath();
}

function isInView({ bounds: { min, max } }: Matter.Body, view: Matter.Bounds): boolean {
  return min.x <= view.max.x && max.x >= view.min.x && min.y <= view.max.y && max.y >= view.min.y;
}

/**
 * Draws a controller's shape (green on the ground, yellow in the air), its ground normal (blue), contacts
 * (red) and velocity (white), in world coordinates. Clear `graphics` before each frame.
 * @param position Where to draw it, if the game interpolates between steps.
 */
export function drawController(
  graphics: Graphics,
  controller: SuperCharacterController,
  position: Readonly<Vector> = controller.position,
): void {
  const { ground, velocity } = controller;
  const actual = controller.position;
  const shifted = ({ x, y }: Vector): Vector => ({
    x: x + position.x - actual.x,
    y: y + position.y - actual.y,
  });
  const color = controller.AcquiringGround() ? colours.grounded : colours.airborne;
  traceShape(graphics, controller, position);
  graphics.fill({ color, alpha: 0.2 }).stroke({ color, width: LINE_WIDTH });

  if (Math.hypot(velocity.x, velocity.y) > 1) {
    drawArrow(graphics, position, velocity, VELOCITY_SECONDS, colours.velocity);
  }
  // Seen from above, the ground's normal points at the viewer.
  if (ground && controller.view === 'side') {
    const foot = shifted(ground.point);
    drawArrow(graphics, foot, ground.normal, controller.height * 1.4, colours.groundNormal);
  }
  for (const contact of controller.contacts) {
    const point = shifted(contact.point);
    drawArrow(graphics, point, contact.normal, controller.width * 0.6, colours.contact);
    graphics.circle(point.x, point.y, 2.5).fill(colours.contact);
  }
}

/**
 * Outlines an engine's bodies: static ones white, dynamic ones orange and sensors violet.
 * @param bounds Skips the bodies outside this box, which matters in a large level.
 */
export function drawBodies(graphics: Graphics, engine: AnyEngine, bounds?: Matter.Bounds): void {
  for (const body of allBodies(engine as Matter.Engine)) {
    if (isCharacterBody(body) || (bounds && !isInView(body, bounds))) continue;
    for (const part of partsOf(body)) {
      const circle = circleOf(part);
      if (circle) graphics.circle(circle.centre.x, circle.centre.y, circle.radius);
      else graphics.poly(part.vertices.map(({ x, y }) => ({ x, y })));
    }
    const color = body.isSensor ? colours.sensor : body.isStatic ? colours.solid : colours.dynamic;
    graphics.stroke({ color, alpha: 0.5, pixelLine: true });
  }
}
