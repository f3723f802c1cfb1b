export { bindAnimator } from './bindAnimator.js';
export { drawBodies, drawController } from './debug.js';
export { drawRing, drawVisionCone, drawWaypoints, type GizmoOptions } from './gizmos.js';
export {
  costColor,
  drawJumpArcs,
  drawLinks,
  drawPath,
  drawWalkableArea,
  linkColors,
  type LinkGizmoOptions,
} from './navigationGizmos.js';
