import type { ColorSource, Graphics } from 'pixi.js';
import { checkNotNegative, checkVector } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import type { Vector } from '../geometry/Vector.js';
import type { AnyEngine } from '../world/matter/types.js';
import { canSee, type Sight } from '../world/perception.js';
import { raycast } from '../world/raycast.js';
import { traceNumber } from './digits.js';
import { LINE_WIDTH, traceLine } from './lines.js';

export interface GizmoOptions {
  color?: ColorSource;
}

/** @inline */
export interface WaypointOptions extends GizmoOptions {
  /** The index of the waypoint to fill in. */
  current?: number;
  /** Whether the last leads back to the first. The default is true. */
  loop?: boolean;
}

const WAYPOINT_RADIUS = 9;
const DARK = 0x1c1c28;
/** The angle between two of a cone's rays, in radians. */
const RAY_SPACING = 0.04;

/** Draws a route's waypoints, labelled from 1 and joined in order. */
export function drawWaypoints(
  graphics: Graphics,
  waypoints: readonly Readonly<Vector>[],
  { color = 0xffffff, current, loop = true }: WaypointOptions = {},
): void {
  waypoints.forEach((point, index) => checkVector('draw waypoints', `waypoints[${index}]`, point));
  if (waypoints.length > 1) {
    traceLine(graphics, loop ? [...waypoints, waypoints[0]] : waypoints);
    graphics.stroke({ color, width: LINE_WIDTH, alpha: 0.6 });
  }
  waypoints.forEach((point, index) => {
    const [fill, ink] = index === current ? [color, DARK] : [DARK, color];
    graphics.circle(point.x, point.y, WAYPOINT_RADIUS).fill(fill).stroke({ color, width: LINE_WIDTH });
    traceNumber(graphics, index + 1, point);
    graphics.stroke({ color: ink, width: LINE_WIDTH, cap: 'round', join: 'round' });
  });
}

/** Draws a range, such as the one within which an enemy notices the player, or keeps up a chase. */
export function drawRing(
  graphics: Graphics,
  centre: Readonly<Vector>,
  radius: number,
  { color = 0xffe14d }: GizmoOptions = {},
): void {
  checkVector('draw a ring', 'centre', centre);
  checkNotNegative('draw a ring', 'radius', radius);
  graphics.circle(centre.x, centre.y, radius).stroke({ color, width: LINE_WIDTH, alpha: 0.8 });
}

/** Draws what `canSee` sees with the same `sight`: its cone, cut short by whatever blocks the view. */
export function drawVisionCone(
  graphics: Graphics,
  engine: AnyEngine,
  from: Readonly<Vector>,
  sight: Sight & { range: number },
  { color = 0xffe14d }: GizmoOptions = {},
): void {
  if (!Number.isFinite(sight?.range)) refuse('draw a vision cone', 'range', 'a finite number', sight?.range);
  // It refuses the same sights as `canSee`, in the same words.
  canSee(engine, from, from, sight);

  const { range, direction = { x: 1, y: 0 }, coneAngle = 2 * Math.PI, filter } = sight;
  const first = Math.atan2(direction.y, direction.x) - coneAngle / 2;
  const gaps = Math.max(1, Math.ceil(coneAngle / RAY_SPACING));
  const outline = coneAngle < 2 * Math.PI ? [{ x: from.x, y: from.y }] : [];
  for (let ray = 0; ray <= gaps; ray++) {
    const angle = first + (coneAngle * ray) / gaps;
    const end = { x: from.x + range * Math.cos(angle), y: from.y + range * Math.sin(angle) };
    outline.push(raycast(engine, from, end, filter)?.point ?? end);
  }
  graphics.poly(outline).fill({ color, alpha: 0.2 }).stroke({ color, width: 1, alpha: 0.5, join: 'round' });
}
