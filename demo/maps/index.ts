// The page fetches all this, and the loaders with it, only when it is first given a map.

export { mapScene } from '../scenes/map/index.js';
export { MapImporter } from './MapImporter.js';
