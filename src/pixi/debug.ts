import Matter from 'matter-js';
import type { Graphics } from 'pixi.js';
import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import type { Vector } from '../geometry/Vector.js';
import { isCharacterBody } from '../world/Collider.js';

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

function traceCapsule(graphics: Graphics, controller: SuperCharacterController, { x, y }: Vector): void {
  const { width, height, up } = controller;
  const reach = controller.view === 'side' ? (height - width) / 2 : 0;
  const angle = Math.atan2(up.x, -up.y);
  graphics.beginPath();
  if (reach === 0) graphics.circle(x, y, width / 2);
  else {
    graphics.arc(x + up.x * reach, y + up.y * reach, width / 2, angle - Math.PI, angle);
    graphics.arc(x - up.x * reach, y - up.y * reach, width / 2, angle, angle + Math.PI).closePath();
  }
}

/**
 * Draws a controller's capsule (green on the ground, yellow in the air), its ground normal (blue), contacts
 * (red) and velocity (white), in world coordinates. Clear `graphics` before each frame.
 * @param position Where to draw it, if the game interpolates between steps.
 */
export function drawController(
  graphics: Graphics,
  controller: SuperCharacterController,
  position: Readonly<Vector> = controller.position,
): void {
  const { ground, velocity } = controller;
  const shift = Matter.Vector.sub(position, controller.position);
  const color = controller.AcquiringGround() ? colours.grounded : colours.airborne;
  traceCapsule(graphics, controller, position);
  graphics.fill({ color, alpha: 0.2 }).stroke({ color, width: LINE_WIDTH });

  if (Math.hypot(velocity.x, velocity.y) > 1) {
    drawArrow(graphics, position, velocity, VELOCITY_SECONDS, colours.velocity);
  }
  // Seen from above, the ground's normal points at the viewer.
  if (ground && controller.view === 'side') {
    const foot = Matter.Vector.add(ground.point, shift);
    drawArrow(graphics, foot, ground.normal, controller.height * 1.4, colours.groundNormal);
  }
  for (const contact of controller.contacts) {
    const point = Matter.Vector.add(contact.point, shift);
    drawArrow(graphics, point, contact.normal, controller.width * 0.6, colours.contact);
    graphics.circle(point.x, point.y, 2.5).fill(colours.contact);
  }
}

/**
 * Outlines an engine's bodies: static ones white, dynamic ones orange and sensors violet.
 * @param bounds Skips the bodies outside this box, which matters in a large level.
 */
export function drawBodies(graphics: Graphics, engine: Matter.Engine, bounds?: Matter.Bounds): void {
  for (const body of Matter.Composite.allBodies(engine.world)) {
    if (isCharacterBody(body) || (bounds && !Matter.Bounds.overlaps(body.bounds, bounds))) continue;
    // The first part of a compound body is only its hull.
    for (const part of body.parts.length > 1 ? body.parts.slice(1) : body.parts) {
      if (part.circleRadius) graphics.circle(part.position.x, part.position.y, part.circleRadius);
      else graphics.poly(part.vertices.map(({ x, y }) => ({ x, y })));
    }
    const color = body.isSensor ? colours.sensor : body.isStatic ? colours.solid : colours.dynamic;
    graphics.stroke({ color, alpha: 0.5, pixelLine: true });
  }
}
