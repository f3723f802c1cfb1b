export { ReplayPlayer, type ReplayPlayerSnapshot } from './ReplayPlayer.js';
export { ReplayRecorder, type ReplayRecorderSnapshot } from './ReplayRecorder.js';
