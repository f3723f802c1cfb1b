// What lies along a line near the character, with tiles joined up. Places are offsets from its centre: x to its
// right, and y along its up.
import type Matter from 'matter-js';
import { linecast, type Crossing } from '../../controller/linecast.js';
import type { SuperCharacterController } from '../../controller/SuperCharacterController.js';
import { SEAM } from '../../geometry/tolerances.js';
import { cos } from '../../geometry/trig.js';

/** A stretch of one axis, from `min` to `max`, that lies in a body. */
export interface Span extends Omit<Crossing, 'enter' | 'exit'> {
  min: number;
  max: number;
}

/** Says which bodies a move may use. */
export type BodyTest = (body: Matter.Body) => boolean;

/** What the upright line at `x` crosses, highest first. The normals are those of the tops. */
export function column(controller: SuperCharacterController, x: number, min: number, max: number): Span[] {
  return linecast(controller, { x, y: max }, { x, y: min }).map((crossing) => spanOf(crossing, max));
}

/** What the level line at `y` crosses, rightmost first. */
export function row(controller: SuperCharacterController, y: number, min: number, max: number): Span[] {
  return linecast(controller, { x: max, y }, { x: min, y }).map((crossing) => spanOf(crossing, max));
}

/** Makes one span of those that overlap or are within `gap`. All but its `min` is from the first of them. */
export function join(spans: readonly Span[], gap = SEAM): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (last && span.max >= last.min - gap) last.min = Math.min(last.min, span.min);
    else joined.push({ ...span });
  }
  return joined;
}

/** How far a place is outside a span; 0 within it. */
export function distanceTo({ min, max }: Span, place: number): number {
  return Math.max(min - place, place - max, 0);
}

/** The item with the least measure. Of equals, the first. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>((a, b) => (a && measure(a) <= measure(b) ? a : b), undefined);
}

export function isWalkable(controller: SuperCharacterController, { normal }: Pick<Span, 'normal'>): boolean {
  return normal.y >= cos(controller.slopeLimit);
}

/** How much higher the soles must be to clear a sloping top for `distance` either way. */
export function clearanceOver({ normal }: Span, distance: number): number {
  return (distance * Math.abs(normal.x)) / normal.y;
}

function spanOf({ body, surface, kind, normal, enter, exit }: Crossing, start: number): Span {
  return { body, surface, kind, normal, min: start - exit, max: start - enter };
}
