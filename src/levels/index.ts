export type { Kind, Level, LevelOptions, Marker, Piece, Properties } from './Level.js';
