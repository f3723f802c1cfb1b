export type { InputSnapshot } from './InputSnapshot.js';
export type { ActionName, InputSource } from './InputSource.js';
export { VirtualInput, type VirtualInputOptions } from './VirtualInput.js';
