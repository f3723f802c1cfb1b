export { garbagePerCall, liveBytes, retainedBytes } from './memory.js';
export { check, formatBytes, formatRatio, formatTime, report, type Row } from './report.js';
export { compare, median, time } from './timing.js';
