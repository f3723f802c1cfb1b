import type { Graphics } from 'pixi.js';
// Only types, so that this entry point bundles none of navigation's libraries.
import type { NavMesh } from '../navigation/NavMesh.js';
import type { NavMeshAgent } from '../navigation/NavMeshAgent.js';
import type { GizmoOptions } from './gizmos.js';
import { LINE_WIDTH, traceLine } from './lines.js';

const linkColours: Record<string, number> = { jump: 0xffe14d, drop: 0xff9d5c, 'drop-through': 0xd08bff, custom: 0xffffff };
const pathColours = { complete: 0xffffff, partial: 0xff9d5c, invalid: 0xff4d7e };

/** Draws where an agent's centre can be. Draw it again only when `mesh.revision` has changed. */
export function drawWalkableArea(
  graphics: Graphics,
  mesh: NavMesh,
  { color = 0x4de1ff }: GizmoOptions = {},
): void {
  for (const area of mesh.areas) {
    if (mesh.view === 'top-down') {
      graphics.poly(area).fill({ color, alpha: 0.25 }).stroke({ color, alpha: 0.5, pixelLine: true });
    } else {
      traceLine(graphics, area);
      graphics.stroke({ color, width: 2 * LINE_WIDTH, alpha: 0.7, cap: 'round', join: 'round' });
    }
  }
}

/**
 * Draws a side-view mesh's jumps (yellow), drops (orange) and drops through one-ways (violet), each with a dot
 * where it lands. Draw them again only when `mesh.revision` has changed.
 */
export function drawJumpArcs(graphics: Graphics, mesh: NavMesh, options: GizmoOptions = {}): void {
  for (const { kind, arc } of mesh.links) {
    if (kind === 'walk') continue;
    const color = options.color ?? linkColours[kind];
    const { x, y } = arc[arc.length - 1];
    traceLine(graphics, arc);
    graphics.stroke({ color, width: 1, alpha: 0.6 }).circle(x, y, 2).fill(color);
  }
}

/** Draws the way an agent has still to go: white if it reaches the destination, and orange if it falls short. */
export function drawPath(graphics: Graphics, agent: NavMeshAgent, options: GizmoOptions = {}): void {
  const { path, pathStatus, destination } = agent;
  const color = options.color ?? pathColours[pathStatus];
  if (path.length > 1) {
    traceLine(graphics, path);
    graphics.stroke({ color, width: 2 * LINE_WIDTH, cap: 'round', join: 'round' });
  }
  if (destination) graphics.circle(destination.x, destination.y, 5).stroke({ color, width: LINE_WIDTH });
}
