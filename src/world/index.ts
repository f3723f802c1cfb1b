export type { BodyFilter } from './filters.js';
export { setKey } from './keys.js';
export { useMatter, type MatterLibrary } from './matter/copies.js';
export { bodiesInRadius, canSee, type Sight } from './perception.js';
export { raycast, type RaycastHit } from './raycast.js';
export { setSurface, type Surface } from './surfaces.js';
export { tileBodies, type TileGrid, type TileOptions } from './tileBodies.js';
export type { SlopeTile, Tile } from './tileLegend.js';
