export { ReplayPlayer, type ReplayPlayerSnapshot } from './ReplayPlayer.js';
export { ReplayRecorder, type ReplayRecorderOptions, type ReplayRecorderSnapshot } from './ReplayRecorder.js';
