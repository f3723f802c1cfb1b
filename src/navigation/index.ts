export type { NavMeshOptions } from './BakeSettings.js';
export type { LinkOptions } from './CustomLinks.js';
export { NavMesh, type NavMeshLink, type NavMeshPath } from './NavMesh.js';
export { NavMeshAgent, type AgentSnapshot } from './NavMeshAgent.js';
export type { PathStatus } from './Route.js';
