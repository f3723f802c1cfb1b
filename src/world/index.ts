export type { BodyFilter } from './filters.js';
export { bodiesInRadius, canSee, type Sight } from './perception.js';
export { raycast, type RaycastHit } from './raycast.js';
export { setSurface, type Surface } from './surfaces.js';
