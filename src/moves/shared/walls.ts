import type Matter from 'matter-js';
import { linecast } from '../../controller/linecast.js';
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import { TOUCH } from '../../geometry/tolerances.js';
import { least, type BodyTest } from './spans.js';

/** A wall is within reach up to this share of the character's width away, so that a near miss counts. */
export const REACH = 1 / 8;
/** A wall's normal has at most this much along up: it leans by under 12°. */
export const MAX_LEAN = 0.2;

export interface Wall {
  body: Matter.Body;
  /** 1 on the character's right, and -1 on its left. */
  side: number;
  /** How far the character could still move toward it. */
  gap: number;
}

/** The nearest wall beside the character's middle; of two, the one on the `preferred` side. */
export function findWall(
  controller: SuperCharacterController,
  preferred: number,
  accepts: BodyTest = () => true,
): Wall | undefined {
  const walls = [1, -1].flatMap((side) => wallOn(controller, side) ?? []).filter(({ body }) => accepts(body));
  return walls.find(({ side }) => side === preferred) ?? least(walls, ({ gap }) => gap);
}

/** The wall within reach on one side of the character's middle. */
export function wallOn(controller: SuperCharacterController, side: number): Wall | undefined {
  const { width, height, cornerRadius } = controller;
  // A leaning wall is touched by a corner, and so is further from the middle.
  const slackFor = (lean: number): number => (height / 2 - cornerRadius) * lean;
  const end = { x: side * (width / 2 + width * REACH + slackFor(MAX_LEAN)), y: 0 };
  const face = linecast(controller, { x: 0, y: 0 }, end).find(({ kind }) => kind === 'solid');
  if (!face || Math.abs(face.normal.y) > MAX_LEAN) return undefined;
  const gap = face.enter - width / 2 - slackFor(Math.abs(face.normal.y));
  return gap <= width * REACH ? { body: face.body, side, gap: gap > TOUCH ? gap : 0 } : undefined;
}
