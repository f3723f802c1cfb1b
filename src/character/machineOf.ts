import type { SuperCharacterController } from '../controller/SuperCharacterController.js';
import type { CharacterStateMachine } from './CharacterStateMachine.js';

/** The newest machine made for each controller. An agent finds it here, whatever input source it is wrapped in. */
export const machineOf = /* @__PURE__ */ new WeakMap<
  SuperCharacterController,
  CharacterStateMachine<unknown, unknown>
>();
