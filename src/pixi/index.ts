export { bindAnimator } from './bindAnimator.js';
export { drawBodies, drawController } from './debug.js';
export { drawRing, drawVisionCone, drawWaypoints, type GizmoOptions } from './gizmos.js';
export { drawJumpArcs, drawPath, drawWalkableArea } from './navigationGizmos.js';
