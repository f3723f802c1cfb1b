export { type Inspector, mountInspector } from './mountInspector.js';
export type { InspectorOptions } from './options.js';
