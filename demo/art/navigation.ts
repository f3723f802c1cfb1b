import type { NavMeshAgent } from 'matter-character/navigation';
import { drawJumpArcs, drawLinks, drawPath, drawWalkableArea } from 'matter-character/pixi';
import { Graphics } from 'pixi.js';
import type { Drawn } from '../shell/Scene.js';
import { animated, Layer } from './Layer.js';

/** The walkable area, as the package's gizmo draws it. `color` is that of plain ground. */
export function meshView({ mesh }: NavMeshAgent, color?: number): Drawn {
  return onEachRevision(mesh, (graphics) => drawWalkableArea(graphics, mesh, { color }));
}

/** An agent's path, with the links near it, or all of them if that is asked for. */
export function pathView(agent: NavMeshAgent): Drawn {
  const { mesh } = agent;
  const allLinks = onEachRevision(mesh, (graphics) => drawJumpArcs(graphics, mesh));
  const plans = new Graphics();
  return new Layer(
    allLinks,
    animated(plans, ({ showsAllLinks }) => {
      allLinks.visible = showsAllLinks;
      drawPath(plans.clear(), agent);
      if (!showsAllLinks) drawLinks(plans, agent);
    }),
  );
}

function onEachRevision(mesh: NavMeshAgent['mesh'], draw: (graphics: Graphics) => void): Drawn {
  const graphics = new Graphics();
  let shownRevision: number | undefined;
  return animated(graphics, () => {
    if (mesh.revision === shownRevision) return;
    shownRevision = mesh.revision;
    draw(graphics.clear());
  });
}
