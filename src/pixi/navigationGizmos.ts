import type { Graphics } from 'pixi.js';
import { checkRate } from '../core/checks.js';
// Only types and plain geometry, so that this entry point bundles none of navigation's libraries.
import type { NavMesh, NavMeshLink } from '../navigation/NavMesh.js';
import type { NavMeshAgent } from '../navigation/NavMeshAgent.js';
import { distanceToSegment } from '../navigation/shapes/plane.js';
import type { GizmoOptions } from './gizmos.js';
import { LINE_WIDTH, traceLine } from './lines.js';

/** The options of `drawLinks`. */
export interface LinkGizmoOptions extends GizmoOptions {
  /** How near to the path a link must begin. The default is twice the agent's width; `Infinity` draws them all. */
  range?: number;
}

/** The colour of each kind of link. A walk is not drawn. */
export const linkColors: Readonly<Record<Exclude<NavMeshLink['kind'], 'walk'>, number>> = {
  jump: 0xffe14d,
  drop: 0xff9d5c,
  'drop-through': 0xd08bff,
  crawl: 0xbfbfbf,
  swim: 0x5c9dff,
  ladder: 0xc98f5a,
  'double-jump': 0x7dff6b,
  dash: 0xff6b6b,
  'ledge-grab': 0xffc2e2,
  'wall-jump': 0x1fc79a,
  ride: 0xb8fff4,
  custom: 0xff4df0,
};

/** Listing the links of a mesh is too slow for every frame. */
const knownLinks = new WeakMap<NavMesh, { revision: number; links: NavMeshLink[] }>();

/** A few links can be as bold as the path, and so show their colours over it. */
const BOLD = { width: LINE_WIDTH, alpha: 1 };
const FAINT = { width: 1, alpha: 0.6 };

const pathColours = { complete: 0xffffff, partial: 0xff9d5c, invalid: 0xff4d7e };

/** The colour of ground of a cost: blue at 1, from yellow to orange as it rises, and red for a hazard. */
export function costColor(cost: number): number {
  if (cost === Infinity) return 0xff1f4b;
  return cost > 1 ? 0xff6600 + (Math.round(0x99 / cost) << 8) : 0x4de1ff;
}

/**
 * Draws where an agent's centre can be, and the hazards. `color` is for plain ground; the rest is in its
 * `costColor`. Draw it again only when `mesh.revision` has changed.
 */
export function drawWalkableArea(graphics: Graphics, mesh: NavMesh, { color }: GizmoOptions = {}): void {
  for (const { points, cost } of mesh.areasAndCosts) {
    const shade = cost > 1 ? costColor(cost) : (color ?? costColor(cost));
    if (mesh.view === 'top-down') {
      graphics
        .poly(points)
        .fill({ color: shade, alpha: 0.25 })
        .stroke({ color: shade, alpha: 0.5, pixelLine: true });
    } else {
      traceLine(graphics, points);
      graphics.stroke({ color: shade, width: 2 * LINE_WIDTH, alpha: 0.7, cap: 'round', join: 'round' });
    }
  }
}

/** Draws the links that begin near an agent or its path, and its rides, in `linkColors`, each with a dot where it ends. */
export function drawLinks(graphics: Graphics, agent: NavMeshAgent, options: LinkGizmoOptions = {}): void {
  const { mesh, controller, path } = agent;
  const { range = 2 * controller.width } = options;
  checkRate('draw links', 'range', range);
  const line = path.length > 0 ? path : [controller.position];
  const isNear = ({ arc: [start] }: NavMeshLink): boolean =>
    line.some((point, i) => distanceToSegment(point, line[i + 1] ?? point, start) <= range);
  drawArcs(graphics, [...linksOf(mesh).filter(isNear), ...agent.rides], options, BOLD);
}

/** Draws every link of a mesh, faintly. Draw them again only when `mesh.revision` has changed. */
export function drawJumpArcs(graphics: Graphics, mesh: NavMesh, options: GizmoOptions = {}): void {
  drawArcs(graphics, mesh.links, options, FAINT);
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

function linksOf(mesh: NavMesh): NavMeshLink[] {
  const { revision } = mesh;
  if (knownLinks.get(mesh)?.revision !== revision) knownLinks.set(mesh, { revision, links: mesh.links });
  return knownLinks.get(mesh)!.links;
}

function drawArcs(
  graphics: Graphics,
  links: readonly NavMeshLink[],
  options: GizmoOptions,
  pen: typeof BOLD,
): void {
  for (const { kind, arc } of links) {
    if (kind === 'walk') continue;
    const color = options.color ?? linkColors[kind];
    const { x, y } = arc[arc.length - 1];
    traceLine(graphics, arc);
    graphics
      .stroke({ color, ...pen })
      .circle(x, y, 2)
      .fill(color);
  }
}
