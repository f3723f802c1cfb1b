export { CharacterFallState } from './CharacterFallState.js';
export { CharacterIdleState } from './CharacterIdleState.js';
export { CharacterJumpState } from './CharacterJumpState.js';
export { CharacterState } from './CharacterState.js';
export { CharacterStateMachine } from './CharacterStateMachine.js';
export { CharacterWalkState } from './CharacterWalkState.js';
export type { CharacterTuning } from './tuning.js';
