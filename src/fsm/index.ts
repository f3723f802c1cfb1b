export { FSMState } from './FSMState.js';
export { FSMSystem } from './FSMSystem.js';
export { StateID, Transition } from './ids.js';
export type { MachineSnapshot } from './FSMSystem.js';
