export type { Kind, Level, LevelOptions, Marker, Piece, Properties } from './Level.js';
export { loadLDtk, type LDtkOptions } from './ldtk/loadLDtk.js';
export { loadTiled } from './tiled/loadTiled.js';
