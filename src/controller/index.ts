export type {
  Contact,
  ContactEndEvent,
  ContactEvent,
  CrushEvent,
  Ground,
  TriggerEvent,
} from './interact/events/reports.js';
export { linecast, pathIsClear, type Crossing } from './linecast.js';
export type { ControllerOptions, View } from './options.js';
export { ledgeAhead, wallAhead } from './probes.js';
export { restoreWorld, saveWorld, type WorldSnapshot } from './rewind/saveWorld.js';
export type { ControllerSnapshot } from './snapshot.js';
export { SuperCharacterController, type Size } from './SuperCharacterController.js';
