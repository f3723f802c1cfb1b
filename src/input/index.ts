export type { Binding, Direction } from './bindings.js';
export { InputController } from './InputController.js';
export type { InputControllerOptions } from './InputControllerOptions.js';
export type { InputSnapshot } from './InputSnapshot.js';
export type { ActionName, InputSource } from './InputSource.js';
export { MergedInput, type MergedInputSnapshot } from './MergedInput.js';
export { VirtualInput } from './VirtualInput.js';
